// The package is on no registry, so CI and Gradescope get a copy of the grader that is running.
import { readFileSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { pack } from "tar-stream";
import { globSync } from "tinyglobby";
import { packageFile } from "../../util/package-file.ts";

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
export async function ownTarball(): Promise<Uint8Array> {
  const tar = pack();
  const header = { mode: 0o644, uid: 0, gid: 0, mtime: new Date(Date.UTC(2000, 0)) };
  for (const [path, bytes] of ownFiles()) tar.entry({ ...header, name: `package/${path}` }, Buffer.from(bytes));
  tar.finalize();
  return gzipSync(await buffer(tar));
}
