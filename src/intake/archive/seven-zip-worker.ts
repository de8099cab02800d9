// Unpacks rar, 7z, bzip2 and xz. 7-Zip sees only a file system in memory, never the host's.
import { readFileSync } from "node:fs";
import { parentPort } from "node:worker_threads";
import SevenZip, { type FileSystem } from "7z-wasm";
import { fileKind, TOOL_FOLDERS } from "../file-kinds.ts";
import { LIMITS } from "../limits.ts";
import { type FileNode, type FolderNode, type RefusedNode } from "../tree.ts";

/** A file that grading cannot need is listed without its bytes. */
type Entry = (Omit<FileNode, "read"> & { readonly bytes?: Uint8Array }) | Omit<FolderNode, "children"> | RefusedNode;

export type Unpacked =
  | { readonly kind: "entries"; readonly entries: readonly Entry[] }
  | { readonly kind: "too-large" | "too-many" | "encrypted" | "corrupt" };

// Compiled once. Each archive gets a new instance, so that none can affect the next.
const compiled = new WebAssembly.Module(readFileSync(new URL("7zz.wasm", import.meta.url)));
const instantiateWasm = (imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) =>
  done(new WebAssembly.Instance(compiled, imports));
// A dummy password, so that 7-Zip never asks for one.
const SWITCHES = ["-p-", "-spd", ...TOOL_FOLDERS.map((name) => `-xr!${name}`)];
const CORRUPT: Unpacked = { kind: "corrupt" };

parentPort?.on("message", async ({ bytes, name }: { bytes: Uint8Array; name: string }) => {
  parentPort?.postMessage(await unpack(bytes, name));
});

async function unpack(bytes: Uint8Array, name: string): Promise<Unpacked> {
  const lines: string[] = [];
  const options = { instantiateWasm, print: (line: string) => lines.push(line), printErr: () => {} };
  const sevenZip = await SevenZip(options);
  const { FS } = sevenZip;
  // A compressed stream's one file is named after it.
  const archive = `/tmp/${name.replace(/[^\w.-]/g, "_").slice(-60)}`;
  const succeeds = (...args: string[]) => {
    try {
      return Number(sevenZip.callMain([...args, ...SWITCHES, archive])) <= 1;
    } catch {
      return false;
    }
  };
  FS.writeFile(archive, bytes);
  if (!succeeds("l", "-slt", "-ba")) return CORRUPT;
  if (lines.includes("Encrypted = +")) return { kind: "encrypted" };

  const listed = lines
    .join("\n")
    .split(/\n(?=Path = )/)
    .flatMap(parseEntry);
  if (listed.length > LIMITS.entries) return { kind: "too-many" };
  const left = listed.filter((entry) => entry.kind !== "folder" && !isNeeded(entry));
  if (listed.filter(isNeeded).reduce((sum, { size }) => sum + size, 0) > LIMITS.archiveBytes)
    return { kind: "too-large" };

  FS.mkdir("/out");
  FS.writeFile("/left", left.map((entry) => entry.name).join("\n"));
  const isFull = capWrites(FS);
  if (!succeeds("x", "-y", "-bd", "-o/out", "-x@/left")) return isFull() ? { kind: "too-large" } : CORRUPT;
  return { kind: "entries", entries: [...left, ...readTree(FS, "")] };
}

function parseEntry(block: string): Entry[] {
  const field = (key: string) => new RegExp(`^${key} = (.*)$`, "m").exec(block)?.[1] ?? "";
  const name = field("Path");
  if (name === "") return [];
  const type = /([-dlpcbs])[-rwxsStT]{9}/.exec(field("(?:Mode|Attributes)"))?.[1] ?? "-";
  if (type === "l" || /^(Symbolic|Hard|Copy) Link = ./m.test(block)) return [{ kind: "refused", name, reason: "link" }];
  if (!"-d".includes(type)) return [{ kind: "refused", name, reason: "special" }];
  if (type === "d" || field("Folder") === "+" || /^[A-Z]*D/.test(field("Attributes"))) {
    return [{ kind: "folder", name, modifiedMs: 0 }];
  }
  return [{ kind: "file", name, modifiedMs: 0, size: Number(field("Size")) }];
}

function isNeeded(entry: Entry): entry is Entry & { kind: "file" } {
  if (entry.kind !== "file" || /(^|[\\/])\.\.[\\/]/.test(entry.name)) return false;
  const kind = fileKind(entry.name);
  return kind === "archive" || (kind !== "document" && kind !== "product" && entry.size <= LIMITS.textBytes);
}

/** A stream does not declare its size, or may lie, so the memory "disk" fills up at the limit. */
function capWrites(FS: FileSystem): () => boolean {
  const write = FS.write.bind(FS);
  let writtenBytes = 0;
  const isFull = () => writtenBytes > LIMITS.archiveBytes;
  FS.write = (stream, buffer, offset, length, ...rest) => {
    if (FS.isFile(stream.object.mode)) writtenBytes += length;
    if (isFull()) throw new RangeError("full");
    return write(stream, buffer, offset, length, ...rest);
  };
  return isFull;
}

function* readTree(FS: FileSystem, folder: string): Generator<Entry> {
  for (const child of FS.readdir(`/out/${folder}`).filter((each) => each !== "." && each !== "..")) {
    const name = folder + child;
    const path = `/out/${name}`;
    const { mode, size, mtime } = FS.lstat(path);
    const modifiedMs = mtime.getTime();
    if (FS.isLink(mode)) continue;
    FS.chmod(path, 0o700);
    if (FS.isFile(mode)) yield { kind: "file", name, modifiedMs, size, bytes: FS.readFile(path) };
    else yield* [{ kind: "folder", name, modifiedMs } as const, ...readTree(FS, `${name}/`)];
  }
}
