import type { help as english } from "../en/help.ts";

export const help: typeof english = {
  config: "作业的配置文件",
  optionalConfig: "采用这份作业的规则（默认：grader.config.yaml，如果存在）",
  out: "输出位置",
  roster: "CSV 或 xlsx 名单，或教学平台导出的表格",
  replace: "删除 --out 中本次未评分的学生",
  locale: "en 或 zh-CN",
  sandbox: "隔离程序的方式",
  jobs: "同时运行的程序数（默认：核数加一）",
  shard: "只评 n 份中的第 i 份，之后用 `grade merge` 合并",
  badShard: "请给出第几份和总份数，如 1/4。从 1 开始计数。",
  minScore: "有学生低于此分数时，退出码为 1",
  badPercent: "请给出 0 到 100 之间的百分数。",
  badJobs: (max) => `请给出 1 到 ${max} 之间的整数。`,
  examples: "示例：",
  overview: `
示例：
  grade init --preset lab           在当前文件夹新建作业
  grade submissions/                给全班评分，结果写入 reports/
  grade download.zip --roster r.csv 给教学平台下载的作业评分
  grade test maze.c                 测试自己的程序
  grade check maze.yaml out.txt     判定一份保存的输出
  grade class --help                查看给全班评分的选项

退出码：
  0  已完成，即使有学生未通过
  1  检查未通过，或有分数低于 --min-score
  2  命令、配置或环境有误
  3  有学生未能评分`,
  grade: "迷宫实验评分：编译每名学生的程序，在沙箱中运行并检查路径。",
  afterError: "加上 --help 可查看选项。",
  class: "给全班评分（默认命令）",
  submissions: "文件夹或压缩包，其中每一项是一名学生",
  column: "成绩册中填分数的列（默认：与作业同名的列）",
  noCache: "重新编译并运行每份作业",
  test: "在可见迷宫上运行自己的程序，不使用沙箱",
  testPath: "你的源文件或项目文件夹",
  watch: "文件一有改动就重新运行",
  check: "判定一份保存的输出",
  maze: "迷宫文件",
  output: "程序的输出；- 表示标准输入",
  checkJson: "输出 {verdict, fault, path, message}",
  solve: "用参考解法求解迷宫",
  algorithm: "stack、recursive、queue、labels 或 all",
  order: "尝试各方向的顺序，如 E,S,W,N",
  solveJson: "输出 {paths}",
  init: "生成一份可直接使用的作业",
  initFrom: "根据教师的参考程序推断输入格式",
  initDir: "写到哪个文件夹",
  preset: "lab、border 或 classic",
  ci: "为新的或已有的作业添加 github、gitlab 或 slurm 所需的文件",
  shards: "与 --ci 同用，把全班分成这么多个任务评分",
  generate: "用种子生成迷宫",
  family: "simple、exits、loops、rooms、unsolvable、diagonal 或 serpentine",
  size: "如 15 或 10x20",
  seed: "任意文本；相同的种子生成相同的迷宫",
  count: "数量",
  moves: "4 或 8",
  wall: "表示墙的符号",
  goal: "any、shortest 或 all",
  exit: "corner、random 或 border",
  generateOut: "把文件写到这里，而不是标准输出",
  verify: "发布前检验作业",
  samples: "样例作业的文件夹，各样例注明了应得的结果",
  handout: "生成学生工具包，不含任何隐藏内容",
  review: "在浏览器中复核学生并人工评分",
  reviewConfig: "作业配置（默认：在本目录上一次评测全班时所用的配置）",
  reviewOut: "全班报告所在的目录（默认：在本目录上一次评测全班时所用的目录）",
  noOpen: "只显示地址，不打开浏览器",
  port: "在 127.0.0.1 的这个端口上监听（默认：任一空闲端口）",
  rerun: "显示一名学生在一个迷宫上的运行情况，用于复核",
  rerunSubmissions: "全班作业的文件夹或压缩包",
  student: "学生的学号或姓名",
  mazeName: "迷宫名，写法同报告",
  merge: "合并一个班级的各分片",
  shardDirs: "各分片的输出文件夹",
  gradescope: "生成 Gradescope 自动评分包",
  zip: "要写入的 zip 文件",
  run: "给这个 /autograder 文件夹中的作业评分",
  setup: "安装沙箱和编译器，并测试每种语言",
  checkOnly: "只测试，不安装",
};
