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

/** Null if the maze cannot be found in the source with confidence, or the program does not build around another. */
export async function runSwaps(
  job: Job,
  examiner: Examiner,
  unchanged: Sitting,
  assignment: Assignment,
  workshop: Workshop,
): Promise<Swapped | null> {
  const { planSwaps } = await import("./built-in.ts");
  const printed = decodeText(unchanged.execution.stdout, assignment.encoding ?? undefined);
  const swaps = await planSwaps(job.files, printed, assignment);
  if (!swaps) return null;

  const sittings = await mapOnIdleCores(workshop.cores, swaps, async (swap) => {
    const sitWith = async (own: Examiner): Promise<Sitting> =>
      (await own.confirmTimes(await own.sit([swap], NO_INPUT), NO_INPUT))[0]!;
    if (swap.files === "unchanged") return sitWith(examiner);
    await using rebuilt = await openCandidate({ ...job, files: swap.files }, assignment, workshop);
    return rebuilt.examiner && (await sitWith(rebuilt.examiner));
  });
  if (!sittings.every((sitting) => sitting !== null)) return null;

  const marked = await mark(sittings, judgeOptions(assignment), assignment.encoding);
  const tried = marked.trials.filter((_trial, index) => swaps[index]!.files !== "unchanged");
  const solved = tried.filter(({ verdict }) => verdict === "pass").length;
  const answers = new Set(marked.trials.map(({ judgement }) => String(judgement.path)));
  const fixed = answers.size === 1 || tried.every(({ output }) => steadyText(output) === steadyText(printed));
  return {
    ...marked,
    cases: swaps,
    finding: fixed ? { kind: "fixed-answer" } : { kind: "ignores-input", solved, tried: tried.length },
  };
}
