// Whether a program that failed some mazes was given them in a form that it reads.
import type { Layout } from "../../model/assignment.ts";
import { renderInput } from "../../assignment/layout.ts";
import { shortestLength } from "../../maze/reference.ts";
import { type Cell, type Maze, sameCell } from "../../maze/maze.ts";
import type { TryLayout } from "./choose-layout.ts";
import { followsMaze, solves } from "./choose-layout.ts";
import type { Examiner, Question } from "../../runner/case-runner.ts";
import { steadyText } from "../built-in/harness.ts";
import type { Trial } from "../../model/judged-run.ts";

const LAST_ITEM = /[^\s,]+\s*$/;
const ENDS = /\{(?:entry|exit)(?:Row|Col)?\}[\s,]*/g;
const GRID = /\{\w*[gG]rid\}\s*/;

const endsComeLast = ({ template }: Layout): boolean => template.search(ENDS) > template.search(GRID);

/** Whether the program takes the whole input and no more, as a person at the keyboard would see. */
export async function readsWholeInput(question: Question, layout: Layout, examiner: Examiner): Promise<boolean> {
  const input = renderInput(question.maze, layout);
  const cut: Layout = { ...layout, template: input.replace(LAST_ITEM, "") };
  const isTyped = layout.file === undefined && !layout.argument;
  if (isTyped && !(await examiner.waitsForMore(question, cut))) return false;
  if (isTyped && !(await examiner.waitsForMore(question, layout))) return true;
  // It reads to the end of its input before it starts, so only its output can show that the last item matters.
  const [whole, short] = [await examiner.sit([question], layout), await examiner.sit([question], cut)].map(
    ([sitting]) => [sitting!.failure, steadyText(Buffer.from(sitting!.execution.stdout).toString("latin1"))].join(),
  );
  return whole !== short;
}

/** The same items in other orders and conventions. A program that wants one of them takes our input and fails. */
function lookAlikes(layout: Layout): Layout[] {
  const ends = (layout.template.match(ENDS) ?? []).join("");
  const bare = layout.template.replace(ENDS, "");
  const moved = bare.replace(GRID, (grid) => (endsComeLast(layout) ? ends + grid : grid + ends));
  const templates = [...new Set([layout.template, moved])];
  return templates.flatMap((template) => ([0, 1] as const).map((base) => ({ ...layout, template, base })));
}

async function solvesLookAlike(question: Question, layout: Layout, tryLayout: TryLayout): Promise<boolean> {
  const { maze } = question;
  const inverted = { ...question, maze: { ...maze, wall: maze.open, open: maze.wall } };
  for (const other of lookAlikes(layout)) {
    const isOurs = other.template === layout.template && other.base === layout.base;
    const trials = await tryLayout(isOurs ? [inverted] : [question, inverted], other);
    if (trials.some((trial) => solves(trial) || trial.note === "right-before-failure")) return true;
  }
  return false;
}

/** Whether a program that is told no ends could not guess them. */
function hasUnusualEnds({ entry, exit, rows, columns }: Maze): boolean {
  const corners: Cell[] = [0, 1].map((inset) => [rows - 1 - inset, columns - 1 - inset]);
  return exit === "border" ? entry[0] !== entry[1] : !corners.some((corner) => sameCell(corner, exit));
}

/** The smallest maze with a route long enough that a misreading is unlikely to find it. */
export function sampleOf(questions: readonly Question[]): Question {
  const isTelling = ({ maze }: Question): number => Number((shortestLength(maze) ?? 0) >= 5);
  return questions.toSorted((a, b) => isTelling(b) - isTelling(a) || a.maze.walls.length - b.maze.walls.length)[0]!;
}

export async function showsItReads(
  trials: readonly Trial[],
  sample: Question,
  layout: Layout,
  examiner: Examiner,
  tryLayout: TryLayout,
): Promise<boolean> {
  const isRight = (trial: Trial): boolean => solves(trial) || trial.note === "right-before-failure";
  const solved = trials.filter(isRight);
  const usesEnds = !endsComeLast(layout) || solved.some(({ maze }) => hasUnusualEnds(maze));
  if (solved.length >= trials.length / 2) return usesEnds || readsWholeInput(sample, layout, examiner);

  // Its arrays are too large for it to start, whatever the input.
  const isTooLarge = trials.every(({ verdict }) => verdict === "memory-limit");
  if (isTooLarge && !(await examiner.waitsForMore(sample, { ...layout, template: "" }))) return true;

  const routes = trials.filter(({ judgement }) => judgement.path !== null);
  const searches = solved.length > 1 || routes.filter(followsMaze).length >= trials.length / 4;
  // Routes that have nothing to do with the maze were printed for another one, or we misread them.
  if (!searches && routes.length >= trials.length / 4) return false;
  if (!(searches && usesEnds) && !(await readsWholeInput(sample, layout, examiner))) return false;
  const isSampleSolved = solved.some(({ maze }) => maze === sample.maze);
  return isSampleSolved || !(await solvesLookAlike(sample, layout, tryLayout));
}
