import type { verify as english } from "../en/verify.ts";

export const verify: typeof english = {
  reference: "参考程序",
  layout: (number, template) => `输入格式 ${number}，${template}`,
  builtIn: (maze) => `内置迷宫 ${maze}`,
  passes: (passed, total) => `${total} 个迷宫中通过 ${passed} 个`,
  unreadable: (complaint) => `无法读入：${complaint}。`,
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
  remedy: "把下面的内容存为迷宫文件并加入某一组，即可查出：",
  sound: "作业通过了全部检查。",
  problems: (problems) => `发布前还有 ${problems} 个问题需要解决。`,
};
