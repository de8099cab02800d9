import { posix } from "node:path";
import type { SourceFile } from "../model/program.ts";

const DATA_FILE = /(?:^|\/)[^/.]+(?:\.(?:txt|dat|data|in|csv|json|map|maze|ini|cfg))?$/i;
const MAX_DATA_BYTES = 1 << 20;

export const isDataFile = ({ path }: SourceFile): boolean => DATA_FILE.test(path);

/** The submitted data files that the code names, placed where an IDE would have let it find them. */
export function dataFiles(files: readonly SourceFile[]): SourceFile[] {
  const code = files
    .filter((file) => !isDataFile(file))
    .map(({ bytes }) => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  const isNamed = (name: string): boolean =>
    code.some((text) => text.includes(`${name}"`) || text.includes(`${name}'`));
  const placed = new Map<string, Uint8Array>();
  let totalBytes = 0;
  for (const { path, bytes } of files.filter(isDataFile)) {
    if (!isNamed(posix.basename(path)) || (totalBytes += bytes.length) > MAX_DATA_BYTES) continue;
    // We cannot know which folder the IDE ran it from, so it goes under each ending of its path.
    const segments = path.split("/");
    for (const start of segments.keys()) placed.set(segments.slice(start).join("/"), bytes);
  }
  const paths = [...placed.keys()];
  const isFolderToo = (path: string): boolean => paths.some((other) => other.startsWith(`${path}/`));
  return [...placed].filter(([path]) => !isFolderToo(path)).map(([path, bytes]) => ({ path, bytes }));
}
