import type { Assignment, Layout } from "../model/assignment.ts";
import { canExpress } from "../assignment/layout.ts";
import { candidateMains } from "../languages/entry.ts";
import { seemsToRead } from "../languages/languages.ts";
import { unknownLanguageIn } from "../languages/unknown-language.ts";
import type { Job } from "../execution/executor.ts";
import type { Program, SourceFile } from "../model/program.ts";
import type { Workshop } from "../execution/workshop.ts";
import { climb } from "../runner/benchmark.ts";
import { jobFor, openCandidate } from "./candidate.ts";
import { chooseLayout, type TryLayout } from "../harness/input/choose-layout.ts";
import { chooseProgram } from "../scoring/choose-program.ts";
import type { Probe } from "../diagnosis/probe.ts";
import type { Examiner, Question, Sitting } from "../runner/case-runner.ts";
import { doubtAboutAnswers, obstacleIn } from "../scoring/holds.ts";
import { readsWholeInput, sampleOf, showsItReads } from "../harness/input/evidence.ts";
import { inDialect, judgeOptions, type Marked, mark } from "../runner/judge-runs.ts";
import { mayHaveOwnRemark, mazesWithNoRoute, noPathRemarksIn } from "../harness/no-path-remarks.ts";
import { assessmentOf, uniformAssessment } from "../scoring/assessment.ts";
import { withOwnFileName, writesFile } from "../harness/input/own-file-name.ts";
import { type Case, paperOf } from "../assignment/test-plan.ts";
import { builtInProbe, probeFor } from "./probing.ts";
import type { Assessment, Diagnosis } from "../model/results.ts";
import { savedSittings } from "../harness/saved-outputs/harness.ts";
import { NO_INPUT, runSwaps, steadyText } from "../harness/built-in/harness.ts";
import type { Trial } from "../model/judged-run.ts";

/** An assessment, with the runs behind it. Those include runs on hidden mazes, so they are for staff alone. */
export interface Examined {
  readonly assessment: Assessment;
  /** One for each of the assessment's cases, or none if nothing ran. */
  readonly trials: readonly Trial[];
}

/** A hold in `more` outranks any doubt about the answers. */
function examined(cases: readonly Case[], { trials, dialect }: Marked, more: Partial<Assessment>): Examined {
  const hold = more.hold ?? doubtAboutAnswers(cases, trials, more.diagnosis?.bug ?? null);
  return { trials, assessment: { ...assessmentOf(cases, trials, dialect), ...more, hold } };
}

const passed = ({ verdict }: Trial): boolean => verdict === "pass";

async function diagnoseVisible(cases: readonly Case[], { trials }: Marked, probe: Probe): Promise<Diagnosis> {
  const { diagnose } = await import("../diagnosis/diagnose.ts");
  return diagnose(
    trials.filter((_trial, index) => !cases[index]!.hidden),
    probe,
  );
}

/** The mark that swapped-in mazes give. `unchanged` is any run of the program as it was handed in. */
async function examineSwaps(
  job: Job,
  examiner: Examiner,
  unchanged: Sitting,
  assignment: Assignment,
  workshop: Workshop,
): Promise<Examined> {
  const { finding, isHardCoded, marked } = await runSwaps(job, examiner, unchanged, assignment, workshop);
  if (!marked) {
    const undecided = uniformAssessment(paperOf(assignment).cases, "undecided");
    return { trials: [], assessment: { ...undecided, layout: "built-in", hold: finding } };
  }
  const isFixed = finding.kind === "fixed-answer";
  const diagnosis =
    isFixed || marked.trials.every(passed)
      ? null
      : await diagnoseVisible(marked.cases, marked, await builtInProbe(job, marked, assignment, workshop));
  // An answer that never changes may mean that we swapped the wrong array, unless it is typed into the source.
  const isMarked = assignment.input === "built-in" && (!isFixed || isHardCoded);
  return examined(marked.cases, marked, {
    layout: "built-in",
    diagnosis,
    hold: isMarked ? null : finding,
    ...(isFixed && isHardCoded && { isHardCoded }),
  });
}

async function examineBuiltIn(
  job: Job,
  program: Program,
  examiner: Examiner,
  assignment: Assignment,
  workshop: Workshop,
): Promise<Examined> {
  const question = { ...paperOf(assignment).cases[0]!, hidden: false };
  const unchanged = await examiner.sit([question], NO_INPUT);
  const { trials } = await mark(unchanged, judgeOptions(assignment), assignment.encoding);
  const obstacle = obstacleIn([question], trials, program);
  if (!obstacle) return examineSwaps(job, examiner, unchanged[0]!, assignment, workshop);
  return { trials: [], assessment: { ...uniformAssessment(paperOf(assignment).cases, "undecided"), hold: obstacle } };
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
  program: Program,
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
  const tryLayout: TryLayout = async (questions, tried) => {
    if (questions === sample) await examiner.prepare(inOrder, tried);
    return (await mark(await examiner.sit(questions, tried), judgeOptions(assignment, tried), encoding)).trials;
  };
  const layout = await chooseLayout(offered, sample, tryLayout);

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
  const sittings = cases.map((item) => byCase.get(item)!);
  let marked = await mark(sittings, judgeOptions(assignment, layout), encoding);
  if (mayHaveOwnRemark(marked.trials)) {
    const probe = probeFor({ job, examiner, layout, marked }, assignment, workshop);
    const fresh = await probe.tryMazes(probe.stocks.flatMap(({ small }) => mazesWithNoRoute(small)));
    const noPathRemarks = noPathRemarksIn([...marked.trials, ...fresh]);
    if (noPathRemarks.length > 0) marked = await mark(sittings, { ...marked.options, noPathRemarks }, encoding);
  }

  const options = inDialect(judgeOptions(assignment, layout), marked.dialect);
  const climbed = await mark(
    rungs.map(({ sitting }) => sitting),
    options,
    encoding,
  );
  const firstWrong = climbed.trials.findIndex(({ verdict }) => verdict !== "pass");
  const points = rungs.slice(0, firstWrong < 0 ? undefined : firstWrong).map(({ point }) => point);
  if (marked.trials.every(passed)) return examined(cases, marked, { layout, benchmark: points });

  const obstacle = obstacleIn(cases, marked.trials, program);
  if (obstacle) return examined(cases, marked, { layout, hold: obstacle });

  const [first, telling] = [all[0]!, sampleOf(sample)];
  const misread = examined(cases, marked, { layout, hold: { kind: "input-not-read" } });
  const isDeaf = await ignoresInput(marked.trials, first, () => examiner.measure(first.question, layout, 0));
  if (isDeaf && !(await readsWholeInput(telling, layout, examiner))) {
    const swapped = await examineSwaps(job, examiner, first, assignment, workshop);
    if (swapped.trials.length > 0) return swapped;
    const mayRead = seemsToRead(job.files, job.options.languages) && swapped.assessment.hold?.kind !== "fixed-answer";
    return mayRead ? misread : examined(cases, marked, { layout, hold: swapped.assessment.hold });
  }
  if (!(await showsItReads(marked.trials, telling, layout, examiner, tryLayout))) return misread;

  const probe = probeFor({ job, examiner, layout, marked }, assignment, workshop);
  const diagnosis = await diagnoseVisible(cases, marked, probe);
  const isSilent = marked.trials.every(({ judgement }) => judgement.path === null);
  const fixtures = cases.filter((_case, at) => marked.trials[at]!.verdict === "wrong-answer").map((one) => one.fixture);
  const mayBeInFile = isSilent && fixtures.length > 0 && writesFile(job.files);
  const hold = mayBeInFile ? ({ kind: "answer-not-read", fixtures } as const) : null;
  return examined(cases, marked, { layout, benchmark: points, diagnosis, hold });
}

async function examineProgram(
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
    const saved =
      assignment.savedOutputs && build.language === null && savedSittings(files, cases, assignment.encoding);
    if (saved)
      return examined(cases, await mark(saved, judgeOptions(assignment), "utf-8"), { layout: "saved-outputs" });
    const failed = uniformAssessment(cases, "compile-error");
    return {
      trials: [],
      assessment: {
        ...failed,
        language: build.language,
        accommodations,
        compileError: build.error,
        hold: build.obstacle ?? null,
      },
    };
  }
  const { assessment, trials } =
    assignment.input === "built-in"
      ? await examineBuiltIn(job, build.program, examiner!, assignment, workshop)
      : await examineReader(job, build.program, examiner!, assignment.input, assignment, workshop);
  return { trials, assessment: { ...assessment, language: build.program.language, accommodations } };
}

/** Builds, runs and judges one submission. It throws if the fault is ours. */
export async function examine(
  files: readonly SourceFile[],
  assignment: Assignment,
  workshop: Workshop,
  main?: string,
): Promise<Examined> {
  const mains = candidateMains(files, { ...assignment.build, main });
  const programs = [];
  for (const each of mains.length > 1 ? mains : [main])
    programs.push({ ...(await examineProgram(files, assignment, workshop, each)), main: each ?? "" });
  return chooseProgram(programs, main === undefined ? unknownLanguageIn(files, assignment.build) : null);
}

export async function assess(
  files: readonly SourceFile[],
  assignment: Assignment,
  workshop: Workshop,
  main?: string,
): Promise<Assessment> {
  return (await examine(files, assignment, workshop, main)).assessment;
}
