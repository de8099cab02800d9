import type { Maze } from "../../maze/maze.ts";
import type { SourceFile } from "../../model/program.ts";
import { editsFor, type Grid } from "./frame.ts";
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

/**
 * Gives copies of the files with another maze in every one of the grids. Cells are overwritten with the bytes of other
 * cells, so nothing is ever encoded, and every other byte and every line number stays as it was.
 */
export function mazeWriter(files: readonly SourceFile[], grids: readonly PlacedGrid[]): (maze: Maze) => SourceFile[] {
  const sources = new Map([...new Set(grids.map(({ file }) => file))].map((file) => [file.path, byteOffsets(file)]));
  return (maze) =>
    files.map(({ path, bytes }) => {
      const offsets = sources.get(path);
      if (offsets === undefined) return { path, bytes };
      const edits = grids.flatMap(({ file, grid }) => (file.path === path ? editsFor(grid, maze) : []));
      const parts: Uint8Array[] = [];
      let done = 0;
      for (const { start, end, copies } of edits.sort((a, b) => a.start - b.start)) {
        parts.push(bytes.subarray(done, offsets[start]));
        parts.push(...copies.map((copy) => bytes.subarray(offsets[copy.start], offsets[copy.end])));
        done = offsets[end]!;
      }
      return { path, bytes: Buffer.concat([...parts, bytes.subarray(done)]) };
    });
}
