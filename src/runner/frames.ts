// Some programs redraw the maze at every step. This finds those frames cheaply, so that the judge need not read them all.
import { memoizeText } from "../judge/read/prose/repeats.ts";
import { type DrawnGrid, findGrids } from "../judge/read/drawings/grids.ts";
import { linesOf } from "../judge/read/prose/lines.ts";
import { ESCAPE } from "../judge/read/prose/screen.ts";
import type { Maze } from "../maze/maze.ts";
import { commonestFirst } from "../util/group-by.ts";

export interface Animation {
  /** Roughly what one frame takes up, with the words around it, as a share of the output. */
  readonly frameShare: number;
  /** The output without the frames in its middle. All its words are kept. */
  readonly shortened: () => string;
  /** The frames that a caption sets apart as routes found, and the output with no frames but those. */
  readonly results: () => { readonly count: number; readonly text: string };
}

/** Rows of frames, and the lines above them. */
interface Stretch {
  readonly caption: string[];
  readonly rows: string[];
}

const MIN_FRAMES = 3;
/** Frames read closely at the start, and kept at each end. */
const KEPT_FRAMES = 8;
/** Captions and rings take lines too. */
const LINES_AROUND = 6;
const RESULT = /route|path|solution|solved|found|complet|success|路径|通路|成功|找到/i;

function rowTest(grids: readonly DrawnGrid[], lines: readonly string[]): (line: string) => boolean {
  const rows = grids.flatMap((grid) => grid.rows.map(({ line }) => lines[line]!));
  const symbols = new Set(rows.join(""));
  const shortest = rows.reduce((least, { length }) => Math.min(least, length), Infinity);
  return memoizeText((line) => {
    const text = Array.from(line.replace(ESCAPE, ""));
    return text.length >= shortest / 2 && text.filter((symbol) => symbols.has(symbol)).length > 0.8 * text.length;
  });
}

function stretchesOf(lines: readonly string[], isRow: (line: string) => boolean, height: number): Stretch[] {
  const stretches: Stretch[] = [{ caption: [], rows: [] }];
  for (const line of [...lines, ""]) {
    const { caption, rows } = stretches.at(-1)!;
    if (isRow(line)) rows.push(line);
    else if (rows.length >= height) stretches.push({ caption: [line], rows: [] });
    else caption.push(...rows.splice(0), line);
  }
  return stretches;
}

const textOf = (stretches: readonly Stretch[]): string =>
  stretches.flatMap(({ caption, rows }) => caption.concat(rows)).join("\n");

export function animationIn(maze: Maze, output: string): Animation | null {
  const keptLines = KEPT_FRAMES * (maze.rows + LINES_AROUND);
  const head = output.split("\n", keptLines);
  if (head.length < MIN_FRAMES * maze.rows || output.length < MIN_FRAMES * maze.walls.length) return null;
  const headText = head.join("\n");
  const shown = linesOf(headText);
  const grids = findGrids(maze, shown);
  if (grids.length < MIN_FRAMES) return null;
  const stretches = (): Stretch[] => stretchesOf(output.split("\n"), rowTest(grids, shown), maze.rows);
  // Where one mark moves from frame to frame, the frames are the route.
  const [before, last] = grids
    .slice(-2)
    .map(({ cells, symbols }) => String(Array.from(cells, (id) => symbols[id]!).sort()));
  const needsEveryFrame = before === last || maze.goal === "all" || shown.length !== head.length;

  return {
    frameShare: headText.length / grids.length / output.length,
    shortened() {
      if (needsEveryFrame || output.length < 4 * headText.length) return output;
      const all = stretches();
      const isKept = (at: number): boolean => at < KEPT_FRAMES || at >= all.length - KEPT_FRAMES;
      // Frames with no line between them make one long stretch.
      const ends = (rows: string[]): string[] =>
        rows.filter((_row, at) => at < keptLines || at >= rows.length - keptLines);
      return textOf(all.map(({ caption, rows }, at) => ({ caption, rows: isKept(at) ? ends(rows) : [] })));
    },
    results() {
      const all = stretches();
      const wordsOf = ({ caption }: Stretch): string => caption.join("").replace(/[\d\s]/g, "");
      const usual = commonestFirst(all, wordsOf)[0]![0];
      const results = all.filter(
        (each) => each.rows.length > 0 && wordsOf(each) !== usual && RESULT.test(wordsOf(each)),
      );
      return { count: results.length, text: textOf(maze.goal === "any" ? results.slice(0, 1) : results) };
    },
  };
}
