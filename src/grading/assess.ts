import type { Assignment, Layout } from "../assignment/assignment.ts";
import { canExpress } from "../assignment/layout.ts";
import { seemsToRead } from "../run/build/languages.ts";
import type { Job } from "../run/executor.ts";
import type { SourceFile } from "../run/program.ts";
import type { Workshop } from "../run/workshop.ts";
import { climb } from "./benchmark.ts";
import { jobFor, openCandidate } from "./candidate.ts";
import { chooseLayout, mayMisreadInput } from "./choose-layout.ts";
import type { Probe } from "./diagnosis/probe.ts";
import type { Examiner, Question, Sitting } from "./examiner.ts";
import { inDialect, judgeOptions, type Marked, mark } from "./marker.ts";
import { assessmentOf, uniformAssessment } from "./outcomes.ts";
import { withOwnFileName } from "./own-file-name.ts";
import { type Case, paperOf } from "./paper.ts";
import { builtInProbe, probeFor } from "./probing.ts";
import type { Assessment, Diagnosis, Review } from "./results.ts";
import { savedSittings } from "./saved-outputs.ts";
import { NO_INPUT, runSwaps, steadyText } from "./swaps.ts";
import type { Trial } from "./trial.ts";

/** An assessment, with the runs behind it. Those include runs on hidden mazes, so they are for staff alone. */
export interface Examined {
  readonly assessment: Assessment;
  /** One for each of the assessment's cases, or none if nothing ran. */
  readonly trials: readonly Trial[];
}

function examined(cases: readonly Case[], { trials, dialect }: Marked, more: Partial<Assessment>): Examined {
  const assessment = assessmentOf(cases, trials, dialect);
  return { trials, assessment: { ...assessment, ...more, reviews: [...assessment.reviews, ...(more.reviews ?? [])] } };
}

const passed = ({ verdict }: Trial): boolean => verdict === "pass";

async function diagnoseVisible(cases: readonly Case[], { trials }: Marked, probe: Probe): Promise<Diagnosis> {
  const { diagnose } = await import("./diagnosis/diagnose.ts");
  return diagnose(
    trials.filter((_trial, index) => !cases[index]!.hidden),
    probe,
  );
}

async function examineBuiltIn(
  job: Job,
  examiner: Examiner,
  assignment: Assignment,
  workshop: Workshop,
): Promise<Examined> {
  const { cases } = paperOf(assignment);
  const [unchanged] = await examiner.sit([{ maze: cases[0]!.maze, hidden: false }], NO_INPUT);
  const { finding, marked } = await runSwaps(job, examiner, unchanged!, assignment, workshop);
  const reviews: Review[] = finding.kind === "fixed-answer" ? [finding] : [];
  if (!marked) {
    reviews.push({ kind: "no-maze-literal" });
    return { trials: [], assessment: { ...uniformAssessment(cases, "undecided"), layout: "built-in", reviews } };
  }
  const searchesWrongly = reviews.length === 0 && !marked.trials.every(passed);
  const diagnosis = searchesWrongly
    ? await diagnoseVisible(marked.cases, marked, await builtInProbe(job, marked, assignment, workshop))
    : null;
  return examined(marked.cases, marked, { layout: "built-in", reviews, diagnosis });
}

/** Whether the output owes nothing to the input: the same on every maze, or different on the same one. */
async function ignoresInput(
  trials: readonly Trial[],
  first: Sitting,
  repeat: () => Promise<Sitting>,
): Promise<boolean> {
  const text = ({ execution }: Sitting): string => steadyText(Buffer.from(execution.stdout).toString("latin1"));
  if (first.failure || text(first).trim() === "") return false;
  if (trials.length > 1 && new Set(trials.map(({ output }) => steadyText(output))).size === 1) return true;
  const solved = trials.filter((trial) => passed(trial) && !trial.judgement.shortcut).length;
  return solved <= 1 && first.note !== "waits-for-key" && text(await repeat()) !== text(first);
}

async function examineReader(
  job: Job,
  examiner: Examiner,
  layouts: readonly Layout[],
  assignment: Assignment,
  workshop: Workshop,
): Promise<Examined> {
  const { cases, visible, hidden, ladder } = paperOf(assignment);
  const { encoding, benchmark } = assignment;
  const inOrder = [...visible, ...hidden];
  const sample = visible.length > 0 ? visible : hidden;
  const offered = job.options.strict ? layouts : withOwnFileName(layouts, job.files);
  const layout = await chooseLayout(offered, sample, async (questions, tried) => {
    if (questions === sample) await examiner.prepare(inOrder, tried);
    return (await mark(await examiner.sit(questions, tried), judgeOptions(assignment, tried), encoding)).trials;
  });

  // Hidden mazes run last, so that the same box can serve throughout.
  await examiner.prepare(inOrder, layout);
  const seen = await examiner.sit(visible, layout);
  const finishes = seen.length === 0 || seen.some(({ failure, note }) => !failure && note !== "waits-for-key");
  const rungs = await climb(
    finishes ? ladder.filter((maze) => canExpress(layout, maze)) : [],
    benchmark.repeats,
    (maze, repeat) => examiner.measure({ maze, hidden: false }, layout, repeat),
  );
  const all = await examiner.confirmTimes([...seen, ...(await examiner.sit(hidden, layout))], layout);
  const byCase = new Map<Question, Sitting>(all.map((sitting) => [sitting.question, sitting]));
  const marked = await mark(
    cases.map((item) => byCase.get(item)!),
    judgeOptions(assignment, layout),
    encoding,
  );

  const options = inDialect(judgeOptions(assignment, layout), marked.dialect);
  const climbed = await mark(
    rungs.map(({ sitting }) => sitting),
    options,
    encoding,
  );
  const firstWrong = climbed.trials.findIndex(({ verdict }) => verdict !== "pass");
  const points = rungs.slice(0, firstWrong < 0 ? undefined : firstWrong).map(({ point }) => point);
  if (marked.trials.every(passed)) return examined(cases, marked, { layout, benchmark: points });

  const first = all[0]!;
  if (await ignoresInput(marked.trials, first, () => examiner.measure(first.question, layout, 0))) {
    const { finding } = await runSwaps(job, examiner, first, assignment, workshop);
    // A program that misreads every maze may well say "no path" to them all.
    const printsNoRoute = marked.trials.every(({ judgement }) => !judgement.path);
    const isLost = finding.kind !== "ignores-input" && printsNoRoute && seemsToRead(job.files, job.options.languages);
    return examined(cases, marked, { layout, reviews: [isLost ? { kind: "other-layout" } : finding] });
  }
  const diagnosis = await diagnoseVisible(
    cases,
    marked,
    probeFor({ job, examiner, layout, marked }, assignment, workshop),
  );
  const reviews: Review[] = !diagnosis.bug && mayMisreadInput(marked.trials) ? [{ kind: "other-layout" }] : [];
  return examined(cases, marked, { layout, benchmark: points, diagnosis, reviews });
}

/** Builds, runs and judges one submission. It throws if the fault is ours. */
export async function examine(
  files: readonly SourceFile[],
  assignment: Assignment,
  workshop: Workshop,
  main?: string,
): Promise<Examined> {
  const { cases } = paperOf(assignment);
  const job = jobFor(files, assignment, main);
  await using candidate = await openCandidate(job, assignment, workshop);
  const { build, examiner } = candidate;
  const { accommodations } = build;
  if (build.kind === "compile-error") {
    const saved = build.language === null && savedSittings(files, cases, assignment.encoding);
    if (saved)
      return examined(cases, await mark(saved, judgeOptions(assignment), "utf-8"), { layout: "saved-outputs" });
    const failed = uniformAssessment(cases, "compile-error");
    return {
      trials: [],
      assessment: { ...failed, language: build.language, accommodations, compileError: build.error },
    };
  }
  const { assessment, trials } =
    assignment.input === "built-in"
      ? await examineBuiltIn(job, examiner!, assignment, workshop)
      : await examineReader(job, examiner!, assignment.input, assignment, workshop);
  return { trials, assessment: { ...assessment, language: build.program.language, accommodations } };
}

export async function assess(
  files: readonly SourceFile[],
  assignment: Assignment,
  workshop: Workshop,
  main?: string,
): Promise<Assessment> {
  return (await examine(files, assignment, workshop, main)).assessment;
}
