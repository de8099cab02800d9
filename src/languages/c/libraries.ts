import { posix } from "node:path";
import type { SourceFile } from "../../model/program.ts";
import { safePath } from "../source/paths.ts";

const FOLDER = "lib";
const COMPILED = /\.(?:o|a|so(?:\.\d+)*)$/;

/** The staff's object files and libraries, and the flags that link them. A student's own may be stale, and are not linked. */
export function providedLibraries(provided: readonly SourceFile[]): { files: SourceFile[]; flags: string[] } {
  const files = provided
    .filter(({ path }) => COMPILED.test(path))
    .map(({ path, bytes }) => ({ path: `${FOLDER}/${safePath(posix.basename(path))}`, bytes }));
  if (files.length === 0) return { files, flags: [] };
  const paths = files.map(({ path }) => path);
  const [objects, archives] = [
    paths.filter((path) => path.endsWith(".o")),
    paths.filter((path) => path.endsWith(".a")),
  ];
  const shared = paths.filter((path) => !/\.[oa]$/.test(path)).map((path) => `-l:${posix.basename(path)}`);
  // Archives are named twice, since one may need another that came before it.
  const flags = ["-x", "none", ...objects, ...archives, ...archives];
  return {
    files,
    flags: shared.length > 0 ? [...flags, `-L${FOLDER}`, ...shared, `-Wl,-rpath,$ORIGIN/${FOLDER}`] : flags,
  };
}
