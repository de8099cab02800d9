import type { setup as english } from "../en/setup.ts";

export const setup: typeof english = {
  notInstalled: (tool) => `没有安装 ${tool}。请运行 \`grade setup\`。`,
  customNotInstalled: (tool) => `配置中的 languages 用到了 ${tool}，但它没有安装`,
  cannotGrade: (languages) => `这台机器无法评测 ${languages.join("、")} 程序。`,
};
