// Grades a program whose maze is built in, by rebuilding it around other mazes.
import type { Assignment, Layout } from "../assignment/assignment.ts";
import { mapOnIdleCores } from "../run/cores.ts";
import type { Job } from "../run/executor.ts";
import type { Workshop } from "../run/workshop.ts";
import { decodeText } from "../text/decode.ts";
import { openCandidate } from "./candidate.ts";
import type { Examiner, Sitting } from "./examiner.ts";
import { judgeOptions, type Marked, mark } from "./marker.ts";
import type { Case } from "./paper.ts";
import type { Review } from "./results.ts";
import type { Trial } from "./trial.ts";

export const NO_INPUT: Layout = { template: "", base: 0, ring: false };

export interface Swapped extends Marked {
  readonly cases: readonly Case[];
  /** What the swaps show about a program that was meant to read its maze. */
  readonly finding: Extract<Review, { kind: "ignores-input" }> | { readonly kind: "fixed-answer" };
}

/** Output without the timings that change from run to run. */
export function steadyText(output: string): string {
  return output.replace(/\d+\.\d+(?:e-?\d+)?|\d+(?= ?(?:ms|ns|us|毫秒))/g, "");
}

const sameAnswer = (a: Trial, b: Trial): boolean =>
  steadyText(a.output) === steadyText(b.output) ||
  (a.judgement.path !== null && String(a.judgement.path) === String(b.judgement.path));

const asShortcut = (trial: Trial): Trial => ({ ...trial, judgement: { ...trial.judgement, shortcut: true } });

/** Null if the maze cannot be found in the source with confidence, or the program does not build around another. */
export async function runSwaps(
  job: Job,
  examiner: Examiner,
  unchanged: Sitting,
  assignment: Assignment,
  workshop: Workshop,
): Promise<Swapped | null> {
  const { planSwaps } = await import("./built-in/plan.ts");
  const printed = decodeText(unchanged.execution.stdout, assignment.encoding ?? undefined);
  const plan = await planSwaps(job.files, printed, assignment);
  if (!plan) return null;

  const sit = async (own: Examiner, question: Case): Promise<Sitting> =>
    (await own.confirmTimes(await own.sit([question], NO_INPUT), NO_INPUT))[0]!;
  const first = await sit(examiner, plan.own);
  const sittings = await mapOnIdleCores(workshop.cores, plan.swaps, async (swap) => {
    await using rebuilt = await openCandidate({ ...job, files: swap.files }, assignment, workshop);
    return rebuilt.examiner && (await sit(rebuilt.examiner, swap));
  });
  if (!sittings.every((sitting) => sitting !== null)) return null;

  const options = { ...judgeOptions(assignment), ringed: plan.ringed };
  const { dialect, trials } = await mark([first, ...sittings], options, assignment.encoding);
  const [own, ...tried] = trials as [Trial, ...Trial[]];
  const solved = tried.filter(({ verdict }) => verdict === "pass").length;
  const fixed = own.verdict === "pass" && tried.every((trial) => sameAnswer(trial, own));
  if (plan.unconfirmed && !fixed && solved < tried.length) return null;
  return {
    dialect,
    // The answer to its own maze could have been typed in, so it earns points only beside a solved swap.
    trials: fixed ? trials.map(asShortcut) : [asShortcut(own), ...tried],
    cases: [plan.own, ...plan.swaps],
    finding: fixed ? { kind: "fixed-answer" } : { kind: "ignores-input", solved, tried: tried.length },
  };
}
