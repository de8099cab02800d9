import type { Maze } from "../../maze/maze.ts";
import type { SourceFile } from "../../model/program.ts";
import { editsFor } from "./edits.ts";
import type { Grid } from "./frame.ts";
import type { ParsableFile } from "../../languages/source/parsable.ts";

export interface PlacedGrid {
  readonly file: ParsableFile;
  readonly grid: Grid;
}

/** For each offset into the text, the offset into the bytes. */
function byteOffsets({ bytes, encoding, text }: ParsableFile): Uint32Array {
  const offsets = new Uint32Array(text.length + 1);
  const decoder = new TextDecoder(encoding);
  for (let at = 1, decoded = 0; at <= bytes.length; at++) {
    const { length } = decoder.decode(bytes.subarray(at - 1, at), { stream: true });
    offsets.fill(at, decoded + 1, (decoded += length) + 1);
  }
  return offsets;
}

/** What we add is ASCII, which only UTF-16 writes in other bytes. */
function encoded(text: string, { encoding }: ParsableFile): Uint8Array {
  if (!encoding.startsWith("utf-16")) return Buffer.from(text);
  return encoding === "utf-16be" ? Buffer.from(text, "utf16le").swap16() : Buffer.from(text, "utf16le");
}

/** Gives copies of the files with another maze in every one of the grids. Every line number stays as it was. */
export function mazeWriter(files: readonly SourceFile[], grids: readonly PlacedGrid[]): (maze: Maze) => SourceFile[] {
  const sources = new Map([...new Set(grids.map(({ file }) => file))].map((file) => [file.path, byteOffsets(file)]));
  return (maze) =>
    files.map(({ path, bytes }) => {
      const offsets = sources.get(path);
      if (offsets === undefined) return { path, bytes };
      const own = grids.filter(({ file }) => file.path === path);
      const edits = own.flatMap(({ grid }) => editsFor(grid, maze));
      const parts: Uint8Array[] = [];
      let done = 0;
      for (const { start, end, pieces } of edits.sort((a, b) => a.start - b.start)) {
        parts.push(bytes.subarray(done, offsets[start]));
        for (const piece of pieces)
          parts.push(
            typeof piece === "string"
              ? encoded(piece, own[0]!.file)
              : bytes.subarray(offsets[piece.start], offsets[piece.end]),
          );
        done = offsets[end]!;
      }
      return { path, bytes: Buffer.concat([...parts, bytes.subarray(done)]) };
    });
}
