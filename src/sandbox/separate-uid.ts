// For containers that forbid namespaces: each box runs as a user of its own, and confiner.c restricts that user.
import { randomInt } from "node:crypto";
import { chmodSync, chownSync, lstatSync, mkdirSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { UsageError } from "../words/usage-error.ts";
import { openIoFiles } from "./io-files.ts";
import { becomeUser, chownTree, withoutAslr } from "./host.ts";
import { requireTool, SYSTEM_PATH } from "../languages/host.ts";
import { buildConfiner } from "./confiner.ts";
import { loopArguments, openLoopBox } from "./loop-box.ts";
import type { ShellPool } from "./launcher-shell.ts";
import { resolveLaunch, type Sandbox, SCRATCH_LIMITS } from "./sandbox.ts";
import type { Workspace } from "./workspace.ts";

/** Debian gives these ids to no ordinary user, and they fit within a container's usual 65,536. */
const [FIRST_ID, ID_COUNT] = [60_100, 2400];
/** Each user has a spare id. It is the uid that kills the user's processes, and the gid that may read the build. */
const spareOf = (id: number): number => id + ID_COUNT;

function uidsInUse(): Set<number | undefined> {
  const pids = readdirSync("/proc").filter((name) => /^\d+$/.test(name));
  return new Set(pids.map((pid) => statSync(`/proc/${pid}`, { throwIfNoEntry: false })?.uid));
}

/** Follows no link, and stops counting at the limit. */
function isFull(scratch: string): boolean {
  const paths = [scratch];
  let bytes = 0;
  try {
    for (const path of paths) {
      const stats = lstatSync(path);
      if (!stats.isDirectory()) bytes += stats.size;
      else for (const name of readdirSync(path)) paths.push(join(path, name));
      if (paths.length > SCRATCH_LIMITS.files || bytes >= SCRATCH_LIMITS.bytes) return true;
    }
  } catch {
    // The program removed something while we looked.
  }
  return false;
}

/** A compiler may have left files that anyone can write. */
function forbidWrites(folder: string): void {
  for (const entry of readdirSync(folder, { withFileTypes: true }).filter((item) => !item.isSymbolicLink())) {
    const path = join(folder, entry.name);
    chmodSync(path, lstatSync(path).mode & 0o755);
    if (entry.isDirectory()) forbidWrites(path);
  }
}

export async function separateUidOpener(
  workspace: Workspace,
  shells: ShellPool,
  privatePaths: readonly string[],
): Promise<Sandbox["open"]> {
  if (process.getuid?.() !== 0) throw new UsageError((words) => words.sandbox.needsRoot);
  // When its launcher shell is killed, the loop gets SIGTERM and ends the user's processes.
  const loopPrefix = [requireTool("setpriv", "util-linux"), "--pdeathsig=TERM", "/usr/bin/env", "-i"];
  const [bash, gnuTime] = [requireTool("bash", "bash"), requireTool("time", "GNU time")];

  const listReadable = 'for path; do [[ -r $path || -x $path && -d $path ]] && echo "$path" && break; done; true';
  const [file, ...args] = [...becomeUser(FIRST_ID), bash, "-c", listReadable, "-", ...privatePaths];
  const { stdout: readable } = await execa(file!, args, { cwd: "/", stdin: "ignore" });
  if (readable) throw new UsageError((words) => words.sandbox.courseReadable(readable));

  chmodSync(workspace.root, 0o711);
  const prefix = await withoutAslr();
  let counter = randomInt(ID_COUNT);
  const open = new Set<number>();
  const nextId = (): number => {
    // Ending a box kills every process of its user, so nothing else may be running as that user.
    const taken = uidsInUse();
    const isFree = (id: number): boolean => !open.has(id) && !taken.has(id) && !taken.has(spareOf(id));
    do counter = (counter + 1) % ID_COUNT;
    while (!isFree(FIRST_ID + counter));
    return FIRST_ID + counter;
  };
  const confiner = await buildConfiner(workspace.newFolder(), nextId());
  const groups = new Map<string, number>();

  return async (spec) => {
    const uid = nextId();
    const gid = groups.get(spec.folder) ?? spareOf(uid);
    groups.set(spec.folder, gid);
    // Boxes of one program share its build, but not the folder that holds a maze and the output on it.
    const folder = workspace.newFolder();
    chownSync(folder, 0, uid);
    chmodSync(folder, 0o750);
    const ioFiles = openIoFiles(folder);
    const scratch = join(folder, "scratch");
    mkdirSync(scratch, 0o700);
    chownSync(scratch, uid, uid);
    const compiling = spec.role === "compiler";
    chownTree(spec.folder, compiling ? uid : 0, gid);
    chmodSync(spec.folder, 0o750);
    if (!compiling) forbidWrites(spec.folder);

    const { command, env } = resolveLaunch(spec, spec.folder);
    const work = compiling ? spec.folder : scratch;
    const settings = {
      work,
      io: folder,
      gnuTime,
      scratch,
      asStudent: confiner.asUser(uid, gid, [folder, work]),
      killStudent: confiner.killAll(uid, spareOf(uid)),
    };
    const fullEnv = compiling ? env : confiner.withPrivateTmp(env, scratch, [...spec.launch.mounts, ...command]);
    const variables = Object.entries({ PATH: SYSTEM_PATH, ...fullEnv, TMPDIR: scratch }).map((pair) => pair.join("="));
    open.add(uid);
    const box = await openLoopBox(spec, ioFiles, {
      command: [...loopPrefix, ...variables, bash, ...loopArguments(spec, settings, command)],
      shell: shells.take(prefix),
      io: ioFiles.folder,
      scratchIsFull: () => !compiling && isFull(scratch),
    });
    return {
      ...box,
      async [Symbol.asyncDispose]() {
        await box[Symbol.asyncDispose]();
        open.delete(uid);
      },
    };
  };
}
