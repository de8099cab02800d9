import { posix } from "node:path";
import { hashOf } from "../../util/hash.ts";

interface Named {
  readonly path: string;
}

export const extensionOf = (path: string): string => posix.extname(path).toLowerCase();
export const stemOf = (path: string): string => posix.parse(path).name;

/** A path that no tool takes for a flag, a response file or shell syntax, and that MinGW can open. */
export function safePath(path: string): string {
  const safe = (name: string): string =>
    /^\w[\w.+-]*$/.test(name) ? name : `x${hashOf(name).slice(0, 10)}${/\.[\w+]+$/.exec(name)?.[0] ?? ""}`;
  return path.split("/").map(safe).join("/");
}

/** Where a source file is put in the build folder. */
export const stagedPath = (path: string): string => `src/${safePath(path)}`;

/** The files in order of how few folders lie between them and `from`. */
export function nearestFirst<File extends Named>(files: readonly File[], from: string): File[] {
  const home = from.split("/").slice(0, -1);
  const distance = ({ path }: File): number => {
    const folders = path.split("/").slice(0, -1);
    const parting = home.findIndex((name, index) => name !== folders[index]);
    return home.length + folders.length - 2 * (parting < 0 ? home.length : parting);
  };
  // On a tie the shorter name wins, because a copy's name is the original's with something added.
  return files.toSorted((a, b) => distance(a) - distance(b) || a.path.length - b.path.length);
}
