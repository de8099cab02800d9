import type { Assignment, Layout } from "../assignment/assignment.ts";
import type { JudgeOptions } from "../judge/judgement.ts";
import { readCrash } from "../run/build/frames.ts";
import type { Job } from "../run/executor.ts";
import type { SourceFile } from "../run/program.ts";
import type { Workshop } from "../run/workshop.ts";
import { decodeText } from "../text/decode.ts";
import { openCandidate } from "./candidate.ts";
import type { Probe } from "./diagnosis/probe.ts";
import { remembered } from "../text/remembered.ts";
import { scopeOf } from "./diagnosis/scope.ts";
import { onePerRules, sameRules } from "./diagnosis/shapes.ts";
import type { Examiner, Sitting } from "./examiner.ts";
import { judgeOptions, mark } from "./marker.ts";
import { type Case, type Paper, paperOf } from "./paper.ts";
import type { Diagnosis } from "./results.ts";
import { NO_INPUT } from "./swaps.ts";
import type { Trial } from "./trial.ts";

export interface Subject {
  readonly job: Job;
  readonly examiner: Examiner;
  readonly layout: Layout;
  /** In the dialect of its real cases. */
  readonly options: JudgeOptions;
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

/** Lets the diagnosis run a program on fresh mazes, whose runs the student may see. */
export function probeFor(subject: Subject, assignment: Assignment, workshop: Workshop): Probe {
  const { examiner, layout, options } = subject;
  const layouts = layout.ring && assignment.input !== "built-in" ? assignment.input : [];
  const bare = layouts.find(
    ({ ring, template, base }) => !ring && template === layout.template && base === layout.base,
  );
  return {
    ...scopeFor(paperOf(assignment))(layout),
    async tryMazes(mazes) {
      const questions = mazes.map((maze) => ({ maze, hidden: false }));
      await examiner.prepare(questions, layout);
      const sittings: Sitting[] = [];
      for (const question of questions) {
        sittings.push(...(await examiner.sit([question], layout)));
        const { failure, note } = sittings.at(-1)!;
        if (failure?.endsWith("-limit") || note === "stack-overflow") break;
      }
      return (await mark(sittings, options, assignment.encoding)).trials;
    },
    locateCrash: (trial) => locateCrash(trial, subject, assignment, workshop),
    unringed:
      bare && probeFor({ ...subject, layout: bare, options: judgeOptions(assignment, bare) }, assignment, workshop),
  };
}

/** Another maze would cost a rebuild, so a program with its maze built in is weighed on the visible swaps alone. */
export function builtInProbe(
  job: Job,
  cases: readonly (Case & { readonly files?: readonly SourceFile[] })[],
  assignment: Assignment,
  workshop: Workshop,
): Probe {
  const shown = cases.filter(({ hidden }) => !hidden);
  const mazes = shown.map(({ maze }) => maze);
  return {
    accepts: () => false,
    ringed: () => null,
    stocks: onePerRules(mazes).map((model) => ({
      small: mazes.filter((maze) => sameRules(maze, model)),
      larger: () => [],
    })),
    tryMazes: async () => [],
    locateCrash(trial) {
      const files = shown.find(({ maze }) => maze === trial.maze)?.files ?? job.files;
      return locateCrash(trial, { job: { ...job, files }, layout: NO_INPUT }, assignment, workshop);
    },
  };
}
