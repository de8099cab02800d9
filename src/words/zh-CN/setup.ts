import type { setup as english } from "../en/setup.ts";

export const setup: typeof english = {
  notInstalled: (tool) => `没有安装 ${tool}。请运行 \`grade setup\`。`,
  customNotInstalled: (tool) => `配置中的 languages 用到了 ${tool}，但它没有安装`,
  cannotGrade: (languages) => `这台机器无法评测 ${languages.join("、")} 程序。`,
  broken: (tool, cause) => `${tool} 在这台机器上无法正常工作（${cause}）。请运行 \`grade setup\`。`,
  compiler: (language) => `${language} 编译器`,
  jdk: "JDK",
  needsLinux: "沙箱需要 Linux，因此这里只为 `grade test` 做准备。",
  nothingMissing: "没有需要安装的软件。",
  missing: (names) => `缺少：${names.join("、")}。`,
  noManager: "没有找到已知的包管理器。请自行安装所需软件，并把它加入 PATH。",
  wouldRun: "`grade setup` 将会运行：",
  running: (command) => `正在运行：${command}`,
  stillMissing: (names) => `仍然缺少：${names.join("、")}。请管理员运行：`,
  testing: (sandbox) => `正在${sandbox === "none" ? "不使用沙箱" : ` ${sandbox} 沙箱中`}测试各种语言：`,
  works: "正常    ",
  fails: "失败    ",
  precompiling: "正在预编译标准头文件和 Java 编译器的类。",
  ready: "准备就绪。",
};
