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
import { openExchange } from "./io-files.ts";
import { fixedAddresses, handOver, isWithin, requireTool, SYSTEM_PATH } from "../languages/host.ts";
import { loopArguments, openLoopBox } from "./loop-box.ts";
import type { Porters } from "./launcher-shell.ts";
import type { TreeUsage } from "./process-tree.ts";
import { type Box, type BoxSpec, resolveLaunch, SCRATCH_LIMITS } from "./sandbox.ts";
import { seccompFilter } from "./seccomp.ts";
import { accessFor, OWN_ACCESS } from "./stage.ts";
import type { Workspace } from "./workspace.ts";

/** Root is exempt from the process limit, so a root grader runs sandboxes as nobody. */
const NOBODY = 65534;
const SYSTEM = ["/usr", "/bin", "/lib", "/lib32", "/lib64", "/etc/alternatives", "/etc/ld.so.cache"];
const DEVICES = ["/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"];
const STREAMS = { fd: "", stdin: "/0", stdout: "/1", stderr: "/2" };
const SCRATCH = "/.scratch";
const SCRATCH_BYTES = { compiler: 512 << 20, program: SCRATCH_LIMITS.bytes };

interface Mount {
  readonly flag: "--ro-bind" | "--bind";
  readonly source: string;
  readonly target: string;
}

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

/** Looks through the loop's own root, since the scratch folder is mounted nowhere else. */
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
  porters: Porters,
  privatePaths: readonly string[],
): Promise<(spec: BoxSpec) => Promise<Box>> {
  const bwrap = requireTool("bwrap", "bubblewrap");
  const asRoot = process.getuid?.() === 0;
  if (asRoot) {
    chownSync(workspace.root, 0, NOBODY);
    chmodSync(workspace.root, 0o710);
  }
  // A process whose program cannot be read cannot be traced, nor its descriptors opened through /proc.
  const tools = workspace.newFolder();
  for (const [name, from] of Object.entries({ bash: "bash", time: "GNU time" })) {
    copyFileSync(requireTool(name, from), join(tools, name));
    chmodSync(join(tools, name), 0o111);
  }
  const filter = seccompFilter("bubblewrap");
  const filterFile = join(workspace.root, "seccomp");
  writeFileSync(filterFile, filter ?? "");

  const [help, prefix] = await Promise.all([execa(bwrap, ["--help"], { reject: false }), fixedAddresses()]);
  // Ubuntu 22.04's bubblewrap has neither of these.
  const ifKnown = (flag: string, ...values: string[]): string[] =>
    help.stdout?.includes(flag) ? [flag, ...values] : [];
  const common = [
    ..."--unshare-all --unshare-user --cap-drop ALL --die-with-parent --new-session --as-pid-1".split(" "),
    "--clearenv",
    ...ifKnown("--disable-userns"),
    ...(filter ? ["--seccomp", "5"] : []),
    ...systemArguments(),
  ];
  const { reach, enter } = asRoot ? accessFor(NOBODY, workspace.root) : OWN_ACCESS;

  return async (spec) => {
    const exchange = openExchange(workspace.newFolder());
    const compiling = spec.role === "compiler";
    if (compiling && asRoot) handOver(spec.folder, NOBODY, NOBODY);
    const extra = spec.launch.mounts.filter((path) => !SYSTEM.some((folder) => isWithin(path, folder)));
    const mounts: Mount[] = [
      ...extra.map((path): Mount => ({ flag: "--ro-bind", source: path, target: path })),
      { flag: compiling ? "--bind" : "--ro-bind", source: spec.folder, target: "/build" },
      { flag: "--ro-bind", source: tools, target: "/.grade" },
      { flag: "--ro-bind", source: exchange.folder, target: "/.io" },
    ];
    const [program, io, extraInput] = await Promise.all([reach(bwrap), reach(exchange.folder), reach(filterFile)]);
    const sources = await Promise.all(mounts.map(({ source }) => reach(source)));

    const { command, env } = resolveLaunch(spec, "/build");
    const scratchBytes = SCRATCH_BYTES[spec.role];
    const settings = {
      work: compiling ? "/build" : SCRATCH,
      io: "/.io",
      gnuTime: "/.grade/time",
      scratch: SCRATCH,
      asStudent: [],
      killStudent: [],
    };
    return openLoopBox(spec, exchange, {
      command: [
        program,
        ...common,
        ...ifKnown("--size", String(scratchBytes)),
        "--tmpfs",
        SCRATCH,
        ...(extra.some((path) => isWithin(path, "/tmp")) ? [] : ["--symlink", SCRATCH, "/tmp"]),
        ...mounts.flatMap((mount, index) => [mount.flag, sources[index]!, mount.target]),
        ...maskArguments(privatePaths, [...SYSTEM, ...extra]),
        ...Object.entries({ PATH: SYSTEM_PATH, ...env, TMPDIR: SCRATCH }).flatMap((variable) => [
          "--setenv",
          ...variable,
        ]),
        "--remount-ro",
        "/",
        "/.grade/bash",
        ...loopArguments(spec, settings, command),
      ],
      porter: porters.hire([...prefix, ...(await enter())]),
      io,
      extraInput,
      scratchIsFull: (usage) => scratchIsFull(usage, scratchBytes),
    });
  };
}
