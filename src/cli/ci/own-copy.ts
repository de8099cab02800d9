// The package is on no registry, so CI and Gradescope get a copy of the grader that is running.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { createTar } from "nanotar";
import { globSync } from "tinyglobby";
import { packageFile } from "../../package-file.ts";

/** Students get the copy too. The presets hold solutions, and a checkout's fixtures may be a course's hidden mazes. */
const LEFT_OUT = ["fixtures", "assets/presets"];

/** The package's files by path. Every library is in the bundle, so the copy installs with no network and no build. */
export function ownFiles(): [path: string, bytes: Uint8Array][] {
  const { name, version, description, license, type, engines, bin, exports, files } = JSON.parse(
    readFileSync(packageFile("package.json"), "utf8"),
  );
  const manifest = { name, version, description, license, type, engines, bin, exports, files };
  const paths = globSync([...files, "LICENSE"], { cwd: packageFile(), ignore: LEFT_OUT }).sort();
  return [
    ["package.json", Buffer.from(`${JSON.stringify(manifest, null, 2)}\n`)],
    ...paths.map((path): [string, Uint8Array] => [path, readFileSync(packageFile(path))]),
  ];
}

/** Laid out as by `npm pack`. One grader always gives the same bytes, so that git stores it once. */
export function ownTarball(): Uint8Array {
  const entries = ownFiles().map(([path, data]) => ({ name: `package/${path}`, data }));
  return gzipSync(createTar(entries, { attrs: { mode: "644", uid: 0, gid: 0, mtime: Date.UTC(2000, 0) } }));
}
