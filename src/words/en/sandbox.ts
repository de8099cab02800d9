/** Why programs cannot be confined. */
export const sandbox = {
  missingTool: (name: string, packageName: string): string =>
    `the sandbox needs ${name} (from ${packageName}), which is not installed. Run \`grade setup\`.`,
  needsLinux: "the sandbox needs Linux; on Windows, use WSL 2. To try your own program, run `grade test`.",
  allowNamespaces:
    "On Ubuntu 24.04 and GitHub's runners, run `sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0`. " +
    "In a container that forbids namespaces, run as root with `--sandbox uid`.",
  nothingGraded: "Nothing was graded.",
  needsRoot: "--sandbox uid switches users, so the grader must run as root.",
  courseReadable: (path: string): string =>
    `with --sandbox uid, students' programs could read ${path}. ` +
    "Keep the config, fixtures, submissions and reports in a folder that only root can enter (chmod 700).",
  cannotConfine: (cause: string): string =>
    `--sandbox uid cannot keep hidden mazes from leaking on this host, so nothing was run: ${cause}\n` +
    "Use a host with seccomp filters and Linux 6.2 or later, or one that allows --sandbox bubblewrap.",
};
