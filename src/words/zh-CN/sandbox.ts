import type { sandbox as english } from "../en/sandbox.ts";

export const sandbox: typeof english = {
  missingTool: (name, packageName) =>
    `沙箱需要 ${name}（由 ${packageName} 提供），但尚未安装。请运行 \`grade setup\`。`,
  needsLinux: "沙箱需要 Linux；在 Windows 上请使用 WSL 2。若只想测试自己的程序，请运行 `grade test`。",
  allowNamespaces:
    "在 Ubuntu 24.04 和 GitHub 的运行器上，请运行 `sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0`。" +
    "在禁用命名空间的容器中，请以 root 身份运行，并加上 `--sandbox uid`。",
  nothingGraded: "未评测任何提交。",
  needsRoot: "--sandbox uid 需要切换用户，因此必须以 root 身份运行评测程序。",
  courseReadable: (path) =>
    `使用 --sandbox uid 时，学生程序能读取 ${path}。请把配置、迷宫文件、提交和报告放在只有 root 能进入的文件夹中（chmod 700）。`,
  cannotConfine: (cause) =>
    `在这台主机上，--sandbox uid 无法防止隐藏迷宫泄露，因此未运行任何程序：${cause}\n` +
    "请改用支持 seccomp 过滤器且内核为 Linux 6.2 或更高版本的主机，或允许 --sandbox bubblewrap 的主机。",
};
