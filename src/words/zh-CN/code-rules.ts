import type { codeRules as english } from "../en/code-rules.ts";

export const codeRules: typeof english = {
  title: "代码要求",
  practice: { recursion: "递归", "memory-errors": "内存错误", leaks: "内存泄漏" },
  broken: (forbidden) => `违反代码要求（${forbidden}）`,
  rule: (forbidden, percent) => `不允许：${forbidden}。违反则扣 ${percent}%。`,
  finding: {
    recursion: (name) => `这次调用会再次进入${name ? ` ${name}` : "它所在的函数"}，属于递归。请改用循环。`,
    "memory-errors": (error) => `这一行有内存错误（${error}）。请检查其中的下标和指针。`,
    leaks: () => "这里分配的内存一直没有释放。请在用完后释放。",
  },
  library: (name) => `这一行用到了 ${name}，本作业不允许使用。`,
};
