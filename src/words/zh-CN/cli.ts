import type { cli as english } from "../en/cli.ts";

const someOf = (ids: readonly string[]): string =>
  `${ids.slice(0, 5).join("、")} ${ids.length > 5 ? `等 ${ids.length} 人` : ""}`;

export const cli: typeof english = {
  diskFull: (message) => `磁盘已满，没有保存任何新内容（${message}）。`,
  ourFault: (stack) => `这是评分程序自身的故障，与任何人的程序无关。\n${stack}`,
  starterUnreadable: (cause) => `无法读取起始代码：${cause}`,
  noSuchCommand: (path) => `${path} 不是命令、文件夹或压缩包。请看 \`grade --help\`。`,
  holdsWholeClass: (out) => `${out} 里是整个班级的结果。请给分片单独指定 --out，或加上 --replace。`,
  noSubmissions: (path) => `${path} 里没有作业。其中每个文件或文件夹应是一名学生的作业。`,
  columnNeedsGradebook: "使用 --column 时，--roster 须是教学平台的成绩册。",
  keptEditedReport: (path) => `有一份报告被改动过，已另存为 ${path}`,
  keptStudents: (ids) => `${someOf(ids)}不在这批作业中，已保留其先前的结果。加 --replace 可将其删除。`,
  shardsDiffer: (first, second, how) => `${first} 和 ${second} ${how}。请用相同的设置重新评各分片。`,
  shardsDifferIn: {
    build: "由不同版本的 grade 评分",
    assignment: "的作业、种子或权重不同",
    sandbox: "使用了不同的沙箱",
    class: "来自不同的班级",
  },
  splitDifferently: (first, second) => `的分片数不同，分别是 ${first} 和 ${second}`,
  shardRepeated: (index, count, first, second) => `分片 ${index}/${count} 重复了：${first} 和 ${second}。`,
  shardsMissing: (shards) => `缺少分片：${shards.join("、")}。`,
  outIsShard: (outDir) => `--out ${outDir} 本身是一个分片。请换一个文件夹。`,
  mergeNeedsRoster: (outDir) => `${outDir} 是带名单评分的。请在评各分片时加上 --roster，或加上 --replace。`,
  notResults: (path) => `${path} 不是评分程序的结果文件。请恢复它，或把它移走。`,
  newerVersion: (path) => `${path} 由更新版本的 grade 写入。请升级，或另选一个 --out。`,
  manifestDamaged: (path) => `${path} 已损坏，评分程序分不清哪些文件是它写的。请另选一个 --out。`,
  inTheWay: (path) => `${path} 已存在，且不是评分程序写的。请把它移走，或另选一个 --out。`,
  folderBusy: (folder, path) =>
    `另一次评分正在写入 ${folder}。请等它结束，或另选一个 --out。如果没有评分在运行，请删除 ${path}。`,
  shardUnfinished: (folder, file) => `${folder} 里没有 ${file}，这个分片没有评完。`,
  notShard: (folder) => `${folder} 不是分片：评分时没有加 --shard。`,
  shardIncomplete: (path) => `${path} 里的学生与该分片应有的不符。请重新评这个分片。`,
  noColumn: (title, headers) => `成绩册里没有名为“${title}”的列。请用 --column 给出下列之一的标题或编号：${headers}。`,
  severalColumns: (title, headers) =>
    `成绩册里有多个名为“${title}”的列。请用 --column 给出下列之一的标题或编号：${headers}。`,
  noJobSummary: (cause) => `未能写入作业摘要：${cause}`,
  shardsNeedCi: "--shards 须与 --ci 同用，例如：grade init --ci github --shards 4",
  wholeNumber: (option, max) => `${option}：须是 1 到 ${max} 之间的整数。`,
  badWorkflowFolder: (course) => `工作流里无法写文件夹名 ${course}。请改名，不要含引号、$ 或 \\。`,
  wrote: (file) => `已写入 ${file}。`,
  keptDifferent: (file) => `你的 ${file} 内容不同，已保留。如需新版，请把它移走后再运行一次。`,
  submitSlurm: "请在该文件夹中提交：bash grade-slurm.sh submissions/",
  commitAssignment: (studentRepo) => `请把作业提交到私有仓库。${studentRepo} 是学生仓库的模板。`,
  moveWorkflow: (file, repository) => `请把 ${file} 移到 ${repository} 下的相同路径，CI 只在那里查找。`,
  outputUnreadable: (file, cause) => `无法读取输出 ${file}：${cause}。`,
  outputTooLarge: (file, maxMb) => `无法读取输出 ${file}：它超过了 ${maxMb} MB 的上限。`,
  mazesNeedFolder: "--count：生成多个迷宫需要一个文件夹。请加上 --out DIR。",
  alreadyExists: (path) => `${path} 已存在。请删除它，或另选一个 --out。`,
  sameAgain: (seed) => `要再次得到相同的结果，请加上 --seed ${seed}`,
  allHidden: "所有分组都是隐藏的，学生工具包里将没有迷宫。请添加一个可见的分组。",
  holdsReports: (out) => `${out} 里是班级的报告。请另选一个 --out。`,
  keptEditedFile: (path) => `有一个文件被改动过，已另存为 ${path}`,
  wroteKit: (out, mazes, page) =>
    `已把学生工具包写入 ${out}，含 ${mazes} 个可见迷宫。可以发整个文件夹，也可以只发 ${page}。`,
  configExists: (configFile) => `${configFile} 已存在，未作改动。请指定一个新文件夹，例如：grade init lab2`,
  wroteAssignment: (preset, configFile, mazes) => `已写入 ${preset} 作业：${configFile}，迷宫在 ${mazes}。`,
  keptYours: (path) => `已保留你的 ${path}。`,
  keepSeed: "配置里有隐藏迷宫的种子，请勿发给学生。\n\n下一步：",
  nextCommands: (withSample) => `\
  grade submissions/   ${withSample ? "给示例评分；之后把它换成学生的作业，每人一个文件夹或文件" : "给全班评分"}
  grade verify         检查迷宫能否查出常见错误
  grade handout        生成可以发给学生的材料`,
  noBuiltInMaze: "未能识别程序内置的迷宫。",
  noSuchMaze: (name, mazes) => `没有名为 ${name} 的迷宫。现有的迷宫：${mazes}。`,
  noSuchStudent: (path, id) => `${path} 里没有学生 ${id}。grades.csv 列出了所有学号。`,
  nothingHandedIn: "没有提交任何内容",
  cannotRun: (id, cause) => `无法运行 ${id} 的程序：${cause}。`,
  diagonalOrder: (diagonal) => `--order：${diagonal} 是斜向，而这个迷宫只能走四个方向。`,
  repeatedOrder: (text) => `--order：${text} 里有重复的方向。`,
  noSamples: (folder) => `${folder} 里没有样例。其中每个文件或文件夹应是一个样例。`,
  noSampleFolder: (path) => `${path} 处没有样例文件夹。`,
  holdsOtherAssignment: (out, name) =>
    `${out} 中保存的是另一份作业“${name}”的成绩。请换一个 --out，或加上 --replace 以丢弃其中的内容。`,
  holdsOlderMarks: (out, ids) =>
    `${out} 中有作业修改之前的成绩，而这些学生不在本次提交中（${someOf(ids)}）。请把所有人一起评测、换一个 --out，或加上 --replace 以丢弃其中的内容。`,
  mustRegrade: (id) => `${id} 的成绩有变动，请把其作业与其他人的一起重新评测。`,
  damagedRecord: (path) => `${path} 缺失或已损坏。请恢复它，或把这些学生评测到另一个 --out。`,
};
