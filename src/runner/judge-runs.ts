import type { Assignment, Layout } from "../model/assignment.ts";
import { judge, judgeSubmission } from "../judge/judge.ts";
import type { Dialect, JudgeOptions, Judgement } from "../model/judgement.ts";
import type { Maze } from "../maze/maze.ts";
import { decodeText, detectEncoding } from "../util/decode.ts";
import type { Sitting } from "./case-runner.ts";
import { describeEnding } from "./run-status.ts";
import type { Trial } from "../model/judged-run.ts";

export interface Marked {
  readonly dialect: Dialect;
  /** What the runs were judged under. */
  readonly options: JudgeOptions;
  readonly trials: readonly Trial[];
}

export function judgeOptions({ output, rubric }: Assignment, layout?: Layout): JudgeOptions {
  return { ...output, ringed: layout?.ring, parts: rubric !== null };
}

/** For more mazes of a submission whose dialect is known. */
export function inDialect(options: JudgeOptions, { form, ...dialect }: Dialect): JudgeOptions {
  // Only a list shows how a program numbers its cells.
  return form === "list" ? { ...options, pinned: { ...options.pinned, ...dialect } } : options;
}

export function hasAnswer(maze: Maze, stdout: Uint8Array, assignment: Assignment): boolean {
  const output = decodeText(stdout, assignment.encoding ?? undefined);
  return judge(maze, output, { ...judgeOptions(assignment), ringed: true }).fault !== "no-answer";
}

function verdictOf({ failure, note, unanswered }: Sitting, judgement: Judgement): Pick<Trial, "verdict" | "note"> {
  if (failure) return { verdict: failure, note: judgement.verdict === "pass" ? "right-before-failure" : note };
  if (unanswered?.failure && judgement.fault === "no-answer")
    return { verdict: unanswered.failure, note: unanswered.note };
  return { verdict: judgement.verdict, note };
}

/** Judges a submission's runs together, so that they are all read in one dialect. */
export async function mark(
  sittings: readonly Sitting[],
  options: JudgeOptions,
  encoding: string | null,
): Promise<Marked> {
  // A run that crashed may have printed any bytes.
  const finished = sittings.filter(({ failure }) => !failure);
  const charset =
    encoding ??
    detectEncoding(
      (finished.length > 0 ? finished : sittings).flatMap(({ execution }) => [execution.stdout, execution.stderr]),
    );
  const texts = sittings.map(({ question: { maze }, execution, failure, note }) => {
    const [output, stderr] = [decodeText(execution.stdout, charset), decodeText(execution.stderr, charset)];
    // "No path" is often printed as an error, as by Python's exit("...").
    const mayBeAnswer = stderr !== "" && !failure && note !== "reads-past-end";
    const both = `${output}\n${stderr}`;
    const onStderr =
      mayBeAnswer &&
      judge(maze, output, options).fault === "no-answer" &&
      judge(maze, both, options).form === "no-path";
    return { maze, output: onStderr ? both : output, stderr };
  });
  const { dialect, judgements } = judgeSubmission(texts, options);

  if (sittings.some(({ again }, index) => again && judgements[index]!.verdict !== "pass")) {
    const fresh: Sitting[] = [];
    for (const [index, sitting] of sittings.entries()) {
      fresh.push(sitting.again && judgements[index]!.verdict !== "pass" ? await sitting.again() : sitting);
    }
    return mark(fresh, options, encoding);
  }
  const trials = sittings.map((sitting, index): Trial => {
    const judgement = judgements[index]!;
    const ending = describeEnding(sitting.execution);
    return { ...texts[index]!, input: sitting.input, judgement, ending, ...verdictOf(sitting, judgement) };
  });
  return { dialect, options, trials };
}
