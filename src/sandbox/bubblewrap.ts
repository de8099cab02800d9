import {
  chmodSync,
  chownSync,
  copyFileSync,
  existsSync,
  lstatSync,
  readlinkSync,
  statfsSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { openIoFiles } from "./io-files.ts";
import { chownTree, withoutAslr } from "./host.ts";
import { isWithin, requireTool, SYSTEM_PATH } from "../languages/host.ts";
import { loopArguments, openLoopBox } from "./loop-box.ts";
import type { ShellPool } from "./launcher-shell.ts";
import type { TreeUsage } from "./process-tree.ts";
import { resolveLaunch, type Sandbox, SCRATCH_LIMITS } from "./sandbox.ts";
import { seccompFilter } from "./seccomp.ts";
import { accessFor, OWN_ACCESS } from "./unprivileged-user.ts";
import type { Workspace } from "./workspace.ts";

/** Root is exempt from the process limit, so a root grader runs sandboxes as nobody. */
const NOBODY = 65534;
const SYSTEM = ["/usr", "/bin", "/lib", "/lib32", "/lib64", "/etc/alternatives", "/etc/ld.so.cache"];
const DEVICES = ["/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"];
const STREAMS = { fd: "", stdin: "/0", stdout: "/1", stderr: "/2" };
const SCRATCH = "/.scratch";
const SCRATCH_BYTES = { compiler: 512 << 20, program: SCRATCH_LIMITS.bytes };

function systemArguments(): string[] {
  const folders = SYSTEM.filter((path) => existsSync(path)).flatMap((path) =>
    lstatSync(path).isSymbolicLink() ? ["--symlink", readlinkSync(path), path] : ["--ro-bind", path, path],
  );
  const devices = DEVICES.flatMap((path) => ["--dev-bind", path, path]);
  const streams = Object.entries(STREAMS).flatMap(([name, to]) => ["--symlink", `/proc/self/fd${to}`, `/dev/${name}`]);
  return [...folders, ...devices, ...streams, "--proc", "/proc"];
}

/** Covers the private paths that a mount would show, as when the course lives under /usr/src. */
function maskArguments(privatePaths: readonly string[], shown: readonly string[]): string[] {
  const exposed = privatePaths.filter((path) => shown.some((folder) => path !== folder && isWithin(path, folder)));
  return exposed
    .filter((path) => !exposed.some((other) => other !== path && isWithin(path, other)))
    .flatMap((path) =>
      statSync(path).isDirectory() ? ["--tmpfs", path, "--remount-ro", path] : ["--ro-bind", "/dev/null", path],
    );
}

/** The scratch folder is mounted only inside the sandbox, so it is reached through /proc/PID/root. */
function scratchIsFull({ pids }: TreeUsage, maxBytes: number): boolean {
  return pids.slice(1, 4).some((pid) => {
    try {
      if (!existsSync(`/proc/${pid}/root/.grade`)) return false;
      const { files, ffree, blocks, bfree, bsize } = statfsSync(`/proc/${pid}/root${SCRATCH}`);
      return files - ffree > SCRATCH_LIMITS.files || (blocks - bfree) * bsize >= maxBytes;
    } catch {
      return false;
    }
  });
}

export async function bubblewrapOpener(
  workspace: Workspace,
  shells: ShellPool,
  privatePaths: readonly string[],
): Promise<Sandbox["open"]> {
  const bwrap = requireTool("bwrap", "bubblewrap");
  const asRoot = process.getuid?.() === 0;
  if (asRoot) {
    chownSync(workspace.root, 0, NOBODY);
    chmodSync(workspace.root, 0o710);
  }
  // With execute-only copies, a program can neither trace the loop nor open its descriptors through /proc.
  const tools = workspace.newFolder();
  for (const [name, from] of Object.entries({ bash: "bash", time: "GNU time" })) {
    copyFileSync(requireTool(name, from), join(tools, name));
    chmodSync(join(tools, name), 0o111);
  }
  const filter = seccompFilter("bubblewrap");
  const filterFile = join(workspace.root, "seccomp");
  writeFileSync(filterFile, filter ?? "");

  const [help, prefix] = await Promise.all([execa(bwrap, ["--help"], { reject: false }), withoutAslr()]);
  // Ubuntu 22.04's bubblewrap has neither of these.
  const ifKnown = (flag: string, ...values: string[]): string[] =>
    help.stdout?.includes(flag) ? [flag, ...values] : [];
  const common = [
    ..."--unshare-all --unshare-user --cap-drop ALL --die-with-parent --new-session --as-pid-1".split(" "),
    // bubblewrap 0.4 lacks it, and the launcher shell passes on no variable of ours.
    ...ifKnown("--clearenv"),
    ...ifKnown("--disable-userns"),
    ...(filter ? ["--seccomp", "5"] : []),
    ...systemArguments(),
  ];
  const { locate, commandPrefix } = asRoot ? accessFor(NOBODY, workspace.root) : OWN_ACCESS;

  return async (spec) => {
    const ioFiles = openIoFiles(workspace.newFolder());
    const compiling = spec.role === "compiler";
    if (compiling && asRoot) chownTree(spec.folder, NOBODY, NOBODY);
    const extra = spec.launch.mounts.filter((path) => !SYSTEM.some((folder) => isWithin(path, folder)));
    const bind = async (flag: string, from: string, to: string): Promise<string[]> => [flag, await locate(from), to];
    const mounts = await Promise.all([
      ...extra.map((path) => bind("--ro-bind", path, path)),
      bind(compiling ? "--bind" : "--ro-bind", spec.folder, "/build"),
      bind("--ro-bind", tools, "/.grade"),
      bind("--ro-bind", ioFiles.folder, "/.io"),
    ]);
    const [program, io, extraInput] = await Promise.all([locate(bwrap), locate(ioFiles.folder), locate(filterFile)]);

    const { command, env } = resolveLaunch(spec, "/build");
    const scratchBytes = SCRATCH_BYTES[spec.role];
    const settings = { work: compiling ? "/build" : SCRATCH, io: "/.io", gnuTime: "/.grade/time", scratch: SCRATCH };
    const variables = Object.entries({ PATH: SYSTEM_PATH, ...env, TMPDIR: SCRATCH });
    return openLoopBox(spec, ioFiles, {
      command: [
        program,
        ...common,
        ...ifKnown("--size", String(scratchBytes)),
        "--tmpfs",
        SCRATCH,
        ...(extra.some((path) => isWithin(path, "/tmp")) ? [] : ["--symlink", SCRATCH, "/tmp"]),
        ...mounts.flat(),
        ...maskArguments(privatePaths, [...SYSTEM, ...extra]),
        ...variables.flatMap((variable) => ["--setenv", ...variable]),
        "--remount-ro",
        "/",
        "/.grade/bash",
        ...loopArguments(spec, settings, command),
      ],
      shell: shells.take([...prefix, ...(await commandPrefix())]),
      io,
      extraInput,
      scratchIsFull: (usage) => scratchIsFull(usage, scratchBytes),
    });
  };
}
