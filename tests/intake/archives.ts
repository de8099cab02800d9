// Writes archives as students' tools do, and as no library will: GBK names, links, false sizes.
import { execFileSync } from "node:child_process";
import { crc32, deflateRawSync } from "node:zlib";
import SevenZip from "7z-wasm";
import { listZip } from "../../src/report/exports/zip.ts";

type Content = string | Uint8Array;
export type Files = Record<string, Content>;

export interface ZipEntry {
  /** Bytes are written as they are, without the UTF-8 flag. */
  name: Content;
  content?: Content;
  mode?: number;
  encrypted?: boolean;
  declaredSize?: number;
  /** Of March 2027. */
  day?: number;
}

/** The text of each file in a zip, by its path. */
export async function unzip(bytes: Uint8Array) {
  const files: Record<string, string> = {};
  for (const entry of (await listZip(bytes)).filter((each) => !each.directory))
    files[entry.filename] = Buffer.from(await entry.arrayBuffer({ checkSignature: true })).toString();
  return files;
}

/** Little-endian fields, each as [bytes, value]. */
function fields(...pairs: [number, number][]) {
  return Buffer.concat(pairs.map(([size, value]) => Buffer.from(BigUint64Array.of(BigInt(value)).buffer, 0, size)));
}

export function zip(files: Files | ZipEntry[]) {
  const entries: ZipEntry[] = Array.isArray(files)
    ? files
    : Object.entries(files).map(([name, content]) => ({ name, content }));
  const locals: Buffer[] = [];
  const directory: Buffer[] = [];
  let offset = 0;
  for (const { name, content = "", mode = 0o100644, encrypted, declaredSize, day = 1 } of entries) {
    const [rawName, bytes] = [Buffer.from(name), Buffer.from(content)];
    const packed = deflateRawSync(bytes);
    const flags = (typeof name === "string" ? 0x800 : 0) | (encrypted ? 1 : 0);
    const common = Buffer.concat([
      fields([2, 20], [2, flags], [2, 8], [2, 0], [2, (47 << 9) | (3 << 5) | day], [4, crc32(bytes)]),
      fields([4, packed.length], [4, declaredSize ?? bytes.length], [2, rawName.length], [2, 0]),
    ]);
    locals.push(Buffer.concat([fields([4, 0x04034b50]), common, rawName, packed]));
    directory.push(
      fields([4, 0x02014b50], [2, 0x314]),
      common,
      fields([6, 0], [4, mode * 0x10000], [4, offset]),
      rawName,
    );
    offset += locals.at(-1)!.length;
  }
  const central = Buffer.concat(directory);
  const end = fields(
    [4, 0x06054b50],
    [4, 0],
    [2, entries.length],
    [2, entries.length],
    [4, central.length],
    [4, offset],
    [2, 0],
  );
  return Buffer.concat([...locals, central, end]);
}

/** RAR 4, uncompressed: no free tool writes the format. */
export function rar(files: Files) {
  const block = (type: number, flags: number, body: Buffer) => {
    const header = Buffer.concat([fields([1, type], [2, flags], [2, body.length + 7]), body]);
    return Buffer.concat([fields([2, crc32(header) & 0xffff]), header]);
  };
  const entries = Object.entries(files).flatMap(([path, content]) => {
    const [name, bytes] = [Buffer.from(path.replaceAll("/", "\\")), Buffer.from(content)];
    const sizes = fields([4, bytes.length], [4, bytes.length], [1, 2], [4, crc32(bytes)], [4, 0x5e610000]);
    return [
      block(0x74, 0x8000, Buffer.concat([sizes, fields([1, 20], [1, 0x30], [2, name.length], [4, 0x20]), name])),
      bytes,
    ];
  });
  return Buffer.concat([Buffer.from("Rar!\x1a\x07\0"), block(0x73, 0, Buffer.alloc(6)), ...entries]);
}

export async function sevenZip(files: Files, ...switches: string[]) {
  const program = await SevenZip({ print: () => {} });
  const { FS } = program;
  FS.mkdir("/in");
  FS.chdir("/in");
  for (const [name, content] of Object.entries(files)) FS.writeFile(name, content);
  program.callMain(["a", "/tmp/out.7z", ...switches, "*"]);
  return Buffer.from(FS.readFile("/tmp/out.7z"));
}

export function tarGz(folder: string, ...switches: string[]) {
  return execFileSync("tar", ["-czf", "-", ...switches, "-C", folder, "."]);
}
