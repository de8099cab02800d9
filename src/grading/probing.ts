import type { Assignment, Layout } from "../assignment/assignment.ts";
import { canExpress } from "../assignment/layout.ts";
import type { JudgeOptions } from "../judge/judgement.ts";
import { isOpen, type Maze, sameCell } from "../maze/maze.ts";
import { shortestPath } from "../maze/solve.ts";
import { readCrash } from "../run/build/frames.ts";
import type { Job } from "../run/executor.ts";
import type { Workshop } from "../run/workshop.ts";
import { decodeText } from "../text/decode.ts";
import { openCandidate } from "./candidate.ts";
import type { Probe } from "./diagnosis/probe.ts";
import type { Examiner, Sitting } from "./examiner.ts";
import { mark } from "./marker.ts";
import { type Paper, paperOf } from "./paper.ts";

/** Cases that a student need handle only if the assignment has one. */
const HARDSHIPS: readonly ((maze: Maze) => boolean)[] = [
  ({ rows, columns }) => rows !== columns,
  ({ rows, columns }) => rows === 1 || columns === 1,
  ({ entry }) => !sameCell(entry, [0, 0]),
  ({ exit, rows, columns }) => exit !== "border" && !sameCell(exit, [rows - 1, columns - 1]),
  ({ entry, exit }) => exit !== "border" && sameCell(entry, exit),
  (maze) => maze.exit !== "border" && !isOpen(maze, ...maze.exit),
  (maze) => shortestPath(maze) === null,
];

const sparedByPaper = new WeakMap<Paper, typeof HARDSHIPS>();

function sparedHardships(paper: Paper): typeof HARDSHIPS {
  const spared = sparedByPaper.get(paper) ?? HARDSHIPS.filter((has) => !paper.cases.some(({ maze }) => has(maze)));
  sparedByPaper.set(paper, spared);
  return spared;
}

export interface Subject {
  readonly job: Job;
  readonly examiner: Examiner;
  readonly layout: Layout;
  /** In the dialect of its real cases. */
  readonly options: JudgeOptions;
}

/** Lets the diagnosis run a program on fresh mazes, whose runs the student may see. */
export function probeFor(
  { job, examiner, layout, options }: Subject,
  assignment: Assignment,
  workshop: Workshop,
): Probe {
  const paper = paperOf(assignment);
  const { moves, squeeze, goal, wall, open, exit } = paper.cases[0]!.maze;
  return {
    rules: { moves, squeeze, goal, wall, open },
    exit: exit === "border" ? "border" : "cell",
    accepts: (maze) => canExpress(layout, maze) && !sparedHardships(paper).some((has) => has(maze)),
    async tryMazes(mazes) {
      const questions = mazes.map((maze) => ({ maze, hidden: false }));
      await examiner.prepare(questions, layout);
      const sittings: Sitting[] = [];
      for (const question of questions) {
        sittings.push(...(await examiner.sit([question], layout)));
        if (sittings.at(-1)!.failure?.endsWith("-limit")) break;
      }
      return [...(await mark(sittings, options, assignment.encoding)).trials];
    },
    async locateCrash({ maze, stderr }) {
      const traced = readCrash(stderr, job.files);
      if (traced?.frames.length || !job.files.some(({ path }) => /\.(?:c|cc|cpp|cxx|c\+\+)$/i.test(path)))
        return traced;
      await using sanitized = await openCandidate(
        { ...job, options: { ...job.options, sanitize: true } },
        assignment,
        workshop,
      );
      const sitting = await sanitized.examiner?.measure({ maze, hidden: false }, layout, 0);
      return (sitting && readCrash(decodeText(sitting.execution.stderr), job.files)) ?? traced;
    },
  };
}
