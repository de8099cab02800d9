// Whether a program that failed some mazes was given them in a form that it reads.
import { isDeepStrictEqual } from "node:util";
import { type Cell, isExit, type Maze, sameCell } from "../../maze/maze.ts";
import { shortestLength } from "../../maze/reference.ts";
import type { JudgedRun, TestCase } from "../../model/judged-run.ts";
import type { InputPart, Layout } from "../../model/layout.ts";
import type { CaseRunner } from "../../runner/case-runner.ts";
import type { FedMaze } from "../../runner/run.ts";
import { decodeText } from "../../util/decode.ts";
import { withoutTimings } from "../timings.ts";
import { followsMaze, solves, type TryLayout } from "./choose-layout.ts";
import type { Feed } from "./feed.ts";

const LAST_ITEM = /[^\s,]+\s*$/;
/** On a shorter route a misread maze too often gives a right answer. */
const MIN_SAMPLE_ROUTE = 5;

/** A program that loops on this many other layouts loops on all. */
const MAX_TIMEOUTS = 6;

const isEnd = ({ kind }: InputPart): boolean => kind === "end";
const gridAt = (parts: Layout["parts"]): number => parts.findIndex(({ kind }) => kind === "grid");
const endsComeLast = ({ parts }: Layout): boolean => parts.findIndex(isEnd) > gridAt(parts);
const isRight = (run: JudgedRun): boolean => solves(run) || run.note === "right-before-failure";

/** The same maze in other orders, numberings and notations. A program that wants one of them takes ours and fails. */
function lookAlikes(layout: Layout): Layout[] {
  const { parts } = layout;
  const isEndOrItsGap = (_part: InputPart, at: number): boolean => parts.slice(Math.max(0, at - 1), at + 1).some(isEnd);
  const ends = parts.filter(isEndOrItsGap);
  const rest = parts.filter((part, at) => !isEndOrItsGap(part, at));
  const moved = rest.toSpliced(endsComeLast(layout) ? gridAt(rest) : rest.length, 0, ...ends);
  const separated = (order: Layout["parts"], separator: string): InputPart[] =>
    order.map((part) => (part.kind === "grid" ? { ...part, separator } : part));
  return (ends.length > 0 ? [parts, moved] : [parts]).flatMap((order) =>
    [" ", "", ","].flatMap((separator) =>
      ([0, 1] as const).map((base) => ({ ...layout, parts: separated(order, separator), base })),
    ),
  );
}

/** Whether the route runs from the entry to the exit, whatever lies between. */
function joinsEnds({ maze, judgement: { path } }: JudgedRun): boolean {
  return !!path && path.length > 2 && sameCell(path[0]!, maze.entry) && isExit(maze, ...path.at(-1)!);
}

/** Whether a program that is told no ends could not guess them. */
function hasUnusualEnds({ entry, exit, rows, columns }: Maze): boolean {
  const corners: Cell[] = [0, 1].map((inset) => [rows - 1 - inset, columns - 1 - inset]);
  return exit === "border" ? entry[0] !== entry[1] : !corners.some((corner) => sameCell(corner, exit));
}

export interface InputChecker {
  /** Whether the output owes nothing to the input. */
  ignoresInput(runs: readonly JudgedRun[]): Promise<boolean>;
  readsInput(runs: readonly JudgedRun[]): Promise<boolean>;
}

export function inputChecker(
  runner: CaseRunner,
  feed: Feed,
  tryLayout: TryLayout,
  cases: readonly TestCase[],
  layout: Layout,
): InputChecker {
  const isTelling = ({ maze }: TestCase): number => Number((shortestLength(maze) ?? 0) >= MIN_SAMPLE_ROUTE);
  const byPreference = cases
    .filter(({ maze }) => shortestLength(maze) !== null)
    .sort((a, b) => isTelling(b) - isTelling(a) || a.maze.walls.length - b.maze.walls.length);
  const sample = byPreference[0] ?? cases[0]!;
  const whole = feed(sample, layout);
  const fedText = (text: string): FedMaze => feed(sample, { ...layout, parts: [{ kind: "text", text }] });
  const outcomeOf = async (fed: FedMaze): Promise<string> => {
    const { verdict, output, stderr } = (await runner.run([fed], {})).runs[0]!;
    // An error's name tells a failure to read from a failure to search.
    return [verdict, withoutTimings(output), stderr.match(/\w*(?:Error|Exception)\b/g)?.at(-1)].join();
  };
  const printedOn = async (repeat: number): Promise<string> =>
    withoutTimings(Buffer.from((await runner.measure(whole, { repeat })).execution.stdout).toString("latin1"));

  /** Whether the program takes the whole input and no more, as a person at the keyboard would see. */
  async function readsWholeInput(): Promise<boolean> {
    const cut = fedText(whole.input.text.replace(LAST_ITEM, ""));
    const isTyped = layout.file === undefined && !layout.argument;
    if (isTyped && !(await runner.waitsForMore(cut))) return false;
    if (isTyped && !(await runner.waitsForMore(whole))) return true;
    // It reads to the end of its input before it starts, so only its output can show that the last item matters.
    return (await outcomeOf(whole)) !== (await outcomeOf(cut));
  }

  async function solvesLookAlike(runs: readonly JudgedRun[]): Promise<boolean> {
    const failed = byPreference.filter(
      (item) => !runs.some((run) => run.maze === item.maze && run.judgement.verdict === "pass"),
    );
    const { wall, open } = sample.maze;
    const symbolSets = [
      { wall, open },
      { wall: open, open: wall },
      { wall: "#", open: "." },
    ];
    let timeouts = 0;
    for (const other of lookAlikes(layout)) {
      for (const symbols of symbolSets) {
        if (symbols === symbolSets[0] && isDeepStrictEqual(other, layout)) continue;
        // One maze may be solved by luck.
        let solved = 0;
        for (const item of failed.slice(0, 2)) {
          const [run] = await tryLayout([{ ...item, maze: { ...item.maze, ...symbols } }], other);
          if (run!.verdict === "time-limit" && ++timeouts > MAX_TIMEOUTS) return false;
          if (run!.verdict !== "pass" && run!.note !== "right-before-failure") break;
          if (++solved === Math.min(2, failed.length)) return true;
        }
      }
    }
    return false;
  }

  /** The output is the same on every maze, or differs on the same one. */
  async function ignoresInput(runs: readonly JudgedRun[]): Promise<boolean> {
    const first = runs.find(({ maze }) => maze === sample.maze)!;
    if (!first.finished || withoutTimings(first.output).trim() === "") return false;
    const isConstant = runs.length > 1 && new Set(runs.map(({ output }) => withoutTimings(output))).size === 1;
    const mayBeRandom = !isConstant && runs.filter(solves).length <= 1 && first.note !== "waits-for-key";
    const isRandom = mayBeRandom && (await printedOn(0)) !== (await printedOn(1));
    return (isConstant || isRandom) && !(await readsWholeInput());
  }

  const knowsEndMarks = (): boolean =>
    !layout.parts.some((part) => part.kind === "grid" && part.marksEnds) ||
    runner.files.some(({ bytes }) => /["']S["']/.test(decodeText(bytes)));

  async function readsInput(runs: readonly JudgedRun[]): Promise<boolean> {
    const solved = runs.filter(isRight);
    const usesEnds = !endsComeLast(layout) || solved.some(({ maze }) => hasUnusualEnds(maze));
    if (solved.length >= runs.length / 2) return usesEnds || readsWholeInput();

    // Its arrays are too large for it to start, whatever the input.
    if (runs.every(({ verdict }) => verdict === "memory-limit") && !(await runner.waitsForMore(fedText(""))))
      return true;

    const routes = runs.filter(({ judgement }) => judgement.path !== null);
    const searches =
      solved.length > 1 || routes.filter((run) => followsMaze(run) || joinsEnds(run)).length >= runs.length / 4;
    // Routes that have nothing to do with the maze were printed for another one, or we misread them.
    if (!searches && routes.length >= runs.length / 4) return false;
    if (!searches && !knowsEndMarks()) return false;
    if (!(solved.length > 1 && usesEnds) && !(await readsWholeInput())) return false;
    return !(await solvesLookAlike(runs));
  }

  return { ignoresInput, readsInput };
}
