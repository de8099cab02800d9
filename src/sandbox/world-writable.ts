// Without Landlock, file permissions must stop programs from writing in /tmp and the like. A member of a file's group
// gets the group's rights and not everyone's. So root's temporary folders are given to a group that holds only
// students' programs and may not write. Everyone else still can, so nothing needs undoing. No other place is changed.
import {
  closeSync,
  constants,
  existsSync,
  fchmodSync,
  fchownSync,
  fstatSync,
  lstatSync,
  openSync,
  readFileSync,
} from "node:fs";
import { execa } from "execa";
import { isWithin, requireTool } from "../languages/host.ts";

export const BARRED_GID = 60_099;
const TEMPORARY_FOLDER = constants.S_IFDIR | 0o1777;
const KERNEL_FOLDERS = ["/proc", "/sys"];
/** Folders that other users cannot enter are not searched. Devices keep nothing, and sockets are refused by seccomp. */
const SEARCH = "-xdev -ignore_readdir_race -type d ! -perm -o+x -prune -o -type d,f,p -perm -o+w -print0".split(" ");

function writableMounts(): string[] {
  const unescape = (path: string): string =>
    path.replace(/\\([0-7]{3})/g, (_match, octal: string) => String.fromCharCode(Number.parseInt(octal, 8)));
  const lines = readFileSync("/proc/self/mounts", "utf8").trim().split("\n");
  // A later mount on the same path covers an earlier one.
  const options = new Map(lines.map((line) => line.split(" ")).map((fields) => [unescape(fields[1]!), fields[3]!]));
  return [...options.keys()].filter(
    (path) =>
      options.get(path)!.startsWith("rw") && existsSync(path) && !KERNEL_FOLDERS.some((top) => isWithin(path, top)),
  );
}

function bar(path: string): void {
  // A device that is mounted over a plain file is listed as one.
  if (lstatSync(path).isCharacterDevice()) return;
  const descriptor = openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  try {
    const { mode, uid, gid } = fstatSync(descriptor);
    if (!(mode & 0o002) || (gid === BARRED_GID && !(mode & 0o020))) return;
    if (uid !== 0 || gid !== 0 || mode !== TEMPORARY_FOLDER) throw new Error("it is not a plain temporary folder");
    fchownSync(descriptor, uid, BARRED_GID);
    fchmodSync(descriptor, (mode & 0o1707) | ((mode & 0o005) << 3));
    const after = fstatSync(descriptor);
    if (after.gid !== BARRED_GID || after.mode & 0o020) throw new Error("its file system ignores permissions");
  } finally {
    closeSync(descriptor);
  }
}

/** It throws, naming the place, if one stays open. */
export async function barWorldWritable(): Promise<void> {
  const { stdout } = await execa(requireTool("find", "findutils"), [...writableMounts(), ...SEARCH]);
  for (const path of stdout.split("\0").filter(Boolean)) {
    try {
      bar(path);
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      // A name that is not UTF-8 is not found either, though its file is still there.
      const isGone = code === "ENOENT" && !path.includes("\ufffd");
      if (isGone || code === "EROFS") continue;
      throw new Error(
        `it has no Landlock, and anyone may write in ${path}, which was left as it is (${message}). Run: chmod o-w ${path}`,
      );
    }
  }
}
