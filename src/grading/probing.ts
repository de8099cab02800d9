import type { Assignment, Layout } from "../assignment/assignment.ts";
import type { Maze } from "../maze/maze.ts";
import { readCrash } from "../run/build/frames.ts";
import type { Job } from "../run/executor.ts";
import type { Workshop } from "../run/workshop.ts";
import { decodeText } from "../text/decode.ts";
import type { Swap } from "./built-in/plan.ts";
import { openCandidate } from "./candidate.ts";
import type { Probe } from "./diagnosis/probe.ts";
import { remembered } from "../text/remembered.ts";
import { scopeOf } from "./diagnosis/scope.ts";
import { keyOf, onePerRules, sameRules } from "./diagnosis/shapes.ts";
import type { Examiner, Sitting } from "./examiner.ts";
import { inDialect, judgeOptions, type Marked, mark } from "./marker.ts";
import { type Case, type Paper, paperOf } from "./paper.ts";
import type { Diagnosis } from "./results.ts";
import { NO_INPUT, type Swapped } from "./swaps.ts";
import type { Trial } from "./trial.ts";

export interface Subject {
  readonly job: Job;
  readonly examiner: Examiner;
  readonly layout: Layout;
  /** Its real cases in that layout, whose dialect holds for fresh mazes too. */
  readonly marked?: Marked;
}

const C_SOURCE = /\.(?:c|cc|cpp|cxx|c\+\+)$/i;

/** A class shares its fresh mazes, and with them all that is worked out about them. */
const scopeFor = remembered((paper: Paper) => {
  const mazes = paper.cases.map(({ maze }) => maze);
  return remembered((layout: Layout) => scopeOf(mazes, layout));
});

async function locateCrash(
  { maze, stderr }: Trial,
  { job, layout }: Pick<Subject, "job" | "layout">,
  assignment: Assignment,
  workshop: Workshop,
): Promise<Diagnosis["crash"]> {
  const traced = readCrash(stderr, job.files);
  if (traced?.frames.length || !job.files.some(({ path }) => C_SOURCE.test(path))) return traced;
  await using sanitized = await openCandidate(
    { ...job, options: { ...job.options, sanitize: true } },
    assignment,
    workshop,
  );
  const sitting = await sanitized.examiner?.measure({ maze, hidden: false }, layout, 0);
  return (sitting && readCrash(decodeText(sitting.execution.stderr), job.files)) ?? traced;
}

async function sitUntilLimit(mazes: readonly Maze[], sit: (maze: Maze) => Promise<Sitting[]>): Promise<Sitting[]> {
  const sittings: Sitting[] = [];
  for (const maze of mazes) {
    sittings.push(...(await sit(maze)));
    if (sittings.some(({ failure, note }) => failure?.endsWith("-limit") || note === "stack-overflow")) break;
  }
  return sittings;
}

/** Lets the diagnosis run a program on fresh mazes, whose runs the student may see. */
export function probeFor(subject: Subject, assignment: Assignment, workshop: Workshop): Probe {
  const { examiner, layout, marked } = subject;
  const plain = marked?.options ?? judgeOptions(assignment, layout);
  // A program that crashed before any route has shown no dialect.
  const hasDialect = marked?.trials.some(({ judgement }) => (judgement.path?.length ?? 0) > 2);
  const options = marked && hasDialect ? inDialect(plain, marked.dialect) : plain;
  const layouts = layout.ring && assignment.input !== "built-in" ? assignment.input : [];
  const bare = layouts.find(
    ({ ring, template, base }) => !ring && template === layout.template && base === layout.base,
  );
  return {
    ...scopeFor(paperOf(assignment))(layout),
    async tryMazes(mazes) {
      const questions = mazes.map((maze) => ({ maze, hidden: false }));
      await examiner.prepare(questions, layout);
      const sittings = await sitUntilLimit(mazes, (maze) => examiner.sit([{ maze, hidden: false }], layout));
      return (await mark(sittings, options, assignment.encoding)).trials;
    },
    locateCrash: (trial) => locateCrash(trial, subject, assignment, workshop),
    unringed: bare && probeFor({ ...subject, layout: bare, marked: undefined }, assignment, workshop),
  };
}

/** Another maze costs a rebuild, so a program with its maze built in is offered just one more set of swaps. */
export async function builtInProbe(
  job: Job,
  { cases, trials, dialect, options: judged }: NonNullable<Swapped["marked"]>,
  assignment: Assignment,
  workshop: Workshop,
): Promise<Probe> {
  const { planSwaps } = await import("./built-in/plan.ts");
  // A visible group's swaps follow from its name alone, so these owe nothing to the hidden ones.
  const groups = assignment.groups.map((group, at) => ({ ...group, name: `fresh ${at}`, hidden: false }));
  const plan = await planSwaps(job.files, trials[0]!.output, { ...assignment, groups });
  // A small maze has few variations, so a fresh one may be a hidden one.
  const taken = new Set(cases.map(({ maze }) => keyOf(maze)));
  const fresh = plan?.swaps.filter(({ maze }) => !taken.has(keyOf(maze))) ?? [];
  const shown: readonly (Case & Partial<Swap>)[] = [...cases.filter(({ hidden }) => !hidden), ...fresh];
  const mazes = shown.map(({ maze }) => maze);
  const jobWith = (maze: Maze): Job => ({ ...job, files: shown[mazes.indexOf(maze)]?.files ?? job.files });
  const options = inDialect(judged, dialect);
  const sitRebuilt = async (maze: Maze): Promise<Sitting[]> => {
    await using rebuilt = await openCandidate(jobWith(maze), assignment, workshop);
    return (await rebuilt.examiner?.sit([{ maze, hidden: false }], NO_INPUT)) ?? [];
  };
  return {
    accepts: (maze) => mazes.includes(maze),
    ringed: () => null,
    stocks: onePerRules(mazes).map((model) => ({
      small: mazes.filter((maze) => sameRules(maze, model)),
      larger: () => [],
    })),
    tryMazes: async (asked) =>
      (await mark(await sitUntilLimit(asked, sitRebuilt), options, assignment.encoding)).trials,
    locateCrash: (trial) => locateCrash(trial, { job: jobWith(trial.maze), layout: NO_INPUT }, assignment, workshop),
  };
}
