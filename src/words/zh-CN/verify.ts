import type { verify as english } from "../en/verify.ts";

export const verify: typeof english = {
  reference: "参考程序",
  layout: (number, template) => `输入格式 ${number}，${template}`,
  builtIn: (maze) => `内置迷宫 ${maze}`,
  passes: (passed, total) => `${total} 个迷宫中通过 ${passed} 个`,
  unreadable: (readError) => `无法读入：${readError}。`,
  nothingSwapped: "无法把这个迷宫换成其他迷宫，使用它的学生将无法评分。",
  samples: "样例提交",
  noSamples: "没有检查样例提交。可以指定样例文件夹，例如：grade verify samples/",
  asDeclared: "与声明一致",
  mismatch: (key, declared, found) => `${key}：声明为 ${declared}，实际为 ${found}`,
  bugs: "常见错误",
  caught: (caught, tried) => `适用的 ${tried} 种错误中，现有迷宫能查出 ${caught} 种。`,
  survives: (bug) => `查不出：${bug}`,
  always: "带有这种错误的程序能通过全部迷宫。",
  partly: "带有这种错误的程序，有些能通过全部迷宫，取决于错误的写法或方向的顺序。",
  addMaze: "把下面的内容存为迷宫文件并加入某一组，即可查出：",
  walkEarns: (percent, limit) => `从不回溯的走法最多能得到 ${percent}% 的分数，上限为 ${limit}%。`,
  walkAdvice:
    "请加入有死路的迷宫，例如 generate: { family: forks, size: 12, count: 4 }，或降低无解迷宫的权重。内置迷宫则需要更大一些。",
  overruled: ({ key, value, files }) =>
    `配置中的规则“${key}: ${value}”被 ${files.length} 个迷宫文件覆盖，例如 ${files[0]}。` +
    (key === "wall"
      ? "要以配置为准，请把这些文件中的 wall 改为 gridWall。"
      : `要以配置为准，请删除这些文件中的“${key}:”一行。`),
  sound: "作业通过了全部检查。",
  problems: (problems) => `发布前还有 ${problems} 个问题需要解决。`,
  referenceFails: (error) => `参考程序（C 语言）编译失败：${error}`,
};
