// Grades a program whose maze is built in, by rebuilding it around other mazes.
import type { Assignment, Layout } from "../../model/assignment.ts";
import { judge } from "../../judge/judge.ts";
import { mapOnIdleCores } from "../../execution/cores.ts";
import type { Job } from "../../execution/executor.ts";
import type { Workshop } from "../../execution/workshop.ts";
import { decodeText } from "../../util/decode.ts";
import type { SwapPlan } from "./plan.ts";
import { isRecited } from "./hard-coded.ts";
import { openCandidate } from "../../grading/candidate.ts";
import type { Examiner, Sitting } from "../../runner/case-runner.ts";
import { judgeOptions, type Marked, mark } from "../../runner/judge-runs.ts";
import { mayHaveOwnRemark, noPathRemarksIn } from "../no-path-remarks.ts";
import type { Case } from "../../assignment/test-plan.ts";
import type { HoldCause } from "../../model/results.ts";
import type { Trial } from "../../model/judged-run.ts";

export const NO_INPUT: Layout = { template: "", base: 0, ring: false };

/** Of a run that failed, and may have printed without end, only this much is searched for its maze. */
const FAILED_RUN_BYTES = 8192;

export interface Swapped {
  /** What the TA is told of a program that was meant to read its maze. */
  readonly finding: HoldCause;
  /** Whether its output is typed into its source. */
  readonly isHardCoded: boolean;
  /** The program's own maze and then the swaps. Null if the maze cannot be found in the source with confidence. */
  readonly marked: (Marked & { readonly cases: readonly Case[] }) | null;
}

/** Output without the timings that change from run to run. */
export function steadyText(output: string): string {
  return output.replace(/\d+\.\d+(?:e-?\d+)?|\d+(?= ?(?:ms|ns|us|毫秒))/g, "");
}

const sameAnswer = (a: Trial, b: Trial): boolean =>
  steadyText(a.output) === steadyText(b.output) ||
  (a.judgement.path !== null && String(a.judgement.path) === String(b.judgement.path));

const asShortcut = (trial: Trial): Trial => ({ ...trial, judgement: { ...trial.judgement, shortcut: true } });

/** Null if the program does not build around some swap, since we then misread its source. */
async function sitSwaps(
  { own, swaps }: SwapPlan,
  job: Job,
  examiner: Examiner,
  assignment: Assignment,
  workshop: Workshop,
): Promise<Sitting[] | null> {
  // The mazes are of one size, so a program that overran on one of them with the machine to itself is not borderline.
  let overran = false;
  const sit = async (built: Examiner, question: Case): Promise<Sitting> => {
    const sittings = await built.sit([question], NO_INPUT);
    const [sitting] = overran ? sittings : await built.confirmTimes(sittings, NO_INPUT);
    overran ||= sitting!.failure === "time-limit";
    return sitting!;
  };
  const first = await sit(examiner, own);
  const rest = await mapOnIdleCores(workshop.cores, swaps, async (swap) => {
    await using rebuilt = await openCandidate({ ...job, files: swap.files }, assignment, workshop);
    return rebuilt.examiner && (await sit(rebuilt.examiner, swap));
  });
  return rest.every((sitting) => sitting !== null) ? [first, ...rest] : null;
}

/** `unchanged` is any run of the program as it was handed in. */
export async function runSwaps(
  job: Job,
  examiner: Examiner,
  { question, execution, failure }: Sitting,
  assignment: Assignment,
  workshop: Workshop,
): Promise<Swapped> {
  const { planSwaps } = await import("./plan.ts");
  const stdout = execution.stdout.subarray(0, failure ? FAILED_RUN_BYTES : undefined);
  const printed = decodeText(stdout, assignment.encoding ?? undefined);
  const plan = await planSwaps(job.files, printed, assignment);
  const sittings = plan && (await sitSwaps(plan, job, examiner, assignment, workshop));
  const isHardCoded = isRecited(job.files, printed) && judge(question.maze, printed, { ringed: true }).path !== null;
  if (!sittings) {
    return { finding: { kind: isHardCoded ? "fixed-answer" : "no-maze-literal" }, isHardCoded, marked: null };
  }

  const plain = { ...judgeOptions(assignment), ringed: plan.ringed };
  const first = await mark(sittings, plain, assignment.encoding);
  const noPathRemarks = mayHaveOwnRemark(first.trials) ? noPathRemarksIn(first.trials) : [];
  const { dialect, options, trials } =
    noPathRemarks.length > 0 ? await mark(sittings, { ...plain, noPathRemarks }, assignment.encoding) : first;
  const [own, tried] = [trials[0]!, trials.slice(1)];
  const solved = tried.filter(({ verdict }) => verdict === "pass").length;
  const fixed = own.verdict === "pass" && tried.every((trial) => sameAnswer(trial, own));
  if (!plan.certain && !fixed && solved < tried.length)
    return { finding: { kind: "no-maze-literal" }, isHardCoded, marked: null };
  return {
    isHardCoded,
    finding: fixed ? { kind: "fixed-answer" } : { kind: "ignores-input", solved, tried: tried.length },
    marked: {
      dialect,
      options,
      cases: [plan.own, ...plan.swaps],
      // The answer to its own maze could have been typed in, so it earns points only beside a solved swap.
      trials: fixed ? trials.map(asShortcut) : [asShortcut(own), ...tried],
    },
  };
}
