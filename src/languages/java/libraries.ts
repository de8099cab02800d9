// Classes and jars that were handed in, such as those that a course gives out without their source.
import type { SourceFile } from "../../model/program.ts";
import { extensionOf, stemOf } from "../source/paths.ts";
import { type Source, wordsOf } from "../source/sources.ts";
import { packageOf, typesOf } from "./classes.ts";

const CLASS_FOLDER = "lib/classes";
/** The size of each constant, by its tag (JVM specification, 4.4). Text, tag 1, gives its own. */
const CONSTANT_BYTES = [0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2];

interface ClassFile {
  /** With its package, such as `lab/Stack$Node`. */
  readonly name: string;
  readonly texts: ReadonlySet<string>;
  readonly bytes: Uint8Array;
}

function readClass({ bytes }: SourceFile): ClassFile[] {
  const data = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  try {
    if (data.readUInt32BE(0) !== 0xcafebabe) return [];
    const [texts, starts] = [new Map<number, string>(), new Map<number, number>()];
    let at = 10;
    for (let index = 1; index < data.readUInt16BE(8); index++) {
      const tag = data.readUInt8(at++);
      const size = tag === 1 ? 2 + data.readUInt16BE(at) : CONSTANT_BYTES[tag]!;
      starts.set(index, at);
      if (tag === 1) texts.set(index, data.toString("utf8", at + 2, at + size));
      if (tag === 5 || tag === 6) index++;
      at += size;
    }
    const name = texts.get(data.readUInt16BE(starts.get(data.readUInt16BE(at + 2))!)) ?? "";
    const isPath = name.length < 200 && /^[\p{L}\d_$]+(?:\/[\p{L}\d_$]+)*$/u.test(name);
    return isPath ? [{ name, texts: new Set(texts.values()), bytes }] : [];
  } catch {
    // A damaged class is one that was not handed in.
    return [];
  }
}

export interface Libraries {
  readonly files: readonly SourceFile[];
  /** Within the build folder. */
  readonly classPath: readonly string[];
  /** Sources that only the handed-in classes use. */
  readonly callees: readonly Source[];
}

/** A class whose source was handed in too is left out, since it may be stale. */
export function librariesOf(
  files: readonly SourceFile[],
  sources: readonly Source[],
  reach: readonly Source[],
): Libraries {
  const nameIn = (source: Source, type: string): string =>
    [...packageOf(source).split("."), type].filter(Boolean).join("/");
  const declared = new Set(sources.flatMap((source) => typesOf(source).map((type) => nameIn(source, type))));
  const classes = files
    .filter(({ path }) => extensionOf(path) === ".class")
    .flatMap(readClass)
    .filter(({ name }) => !declared.has(name.split("$")[0]!));
  const jars = files
    .filter(({ path, bytes }) => extensionOf(path) === ".jar" && Buffer.from(bytes).includes("PK\x05\x06"))
    .map(({ bytes }, index) => ({ path: `lib/${index}.jar`, bytes }));
  const used = classes.filter(({ name }) => reach.some((source) => wordsOf(source).has(stemOf(name))));
  return {
    files: [...classes.map(({ name, bytes }) => ({ path: `${CLASS_FOLDER}/${name}.class`, bytes })), ...jars],
    classPath: [...(classes.length > 0 ? [CLASS_FOLDER] : []), ...jars.map(({ path }) => path)],
    callees: sources.filter(
      (source) => !reach.includes(source) && used.some(({ texts }) => texts.has(nameIn(source, stemOf(source.path)))),
    ),
  };
}
