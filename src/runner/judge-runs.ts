import { judge, judgeSubmission } from "../judge/judge.ts";
import type { JudgedRun } from "../model/judged-run.ts";
import type { Dialect, JudgeOptions, Judgement } from "../model/judgement.ts";
import { decodeText, detectEncoding } from "../util/decode.ts";
import { describeEnding } from "./run-status.ts";
import type { Run } from "./run.ts";

export interface JudgedRuns {
  readonly runs: readonly JudgedRun[];
  readonly dialect: Dialect;
  /** What they were judged under. */
  readonly options: JudgeOptions;
}

/** The options for more runs of the same program, which must keep to its dialect. */
export function inDialect({ options, dialect: { form, ...dialect } }: JudgedRuns): JudgeOptions {
  // Only a list shows how a program numbers its cells.
  return form === "list" ? { ...options, pinned: { ...options.pinned, ...dialect } } : options;
}

function verdictOf({ failure, note, unanswered }: Run, judgement: Judgement): Pick<JudgedRun, "verdict" | "note"> {
  if (failure) return { verdict: failure, note: judgement.verdict === "pass" ? "right-before-failure" : note };
  if (unanswered?.failure && judgement.fault === "no-answer")
    return { verdict: unanswered.failure, note: unanswered.note };
  return { verdict: judgement.verdict, note };
}

/** Judges a program's runs together, so that they are all read in one dialect. */
export function judgeRuns(runs: readonly Run[], options: JudgeOptions, encoding: string | null): JudgedRuns {
  // A run that crashed may have printed any bytes.
  const telling = runs.some(({ failure }) => !failure) ? runs.filter(({ failure }) => !failure) : runs;
  const charset = encoding ?? detectEncoding(telling.flatMap(({ execution }) => [execution.stdout, execution.stderr]));
  const texts = runs.map(({ fed: { maze }, execution, failure, note, unanswered }) => {
    const [output, stderr] = [decodeText(execution.stdout, charset), decodeText(execution.stderr, charset)];
    // An answer may go to standard error, as by Python's logging or exit("No path").
    const mayBeAnswer = stderr !== "" && !failure && note !== "reads-past-end";
    const both = `${output}\n${stderr}`;
    const onStderr =
      mayBeAnswer &&
      judge(maze, output, options).fault === "no-answer" &&
      (judge(maze, both, options).form === "no-path" || (!unanswered && judge(maze, stderr, options).form !== null));
    return { maze, output: onStderr ? both : output, stderr };
  });
  const { dialect, judgements } = judgeSubmission(texts, options);
  const judged = runs.map((run, index): JudgedRun => {
    const [judgement, ending] = [judgements[index]!, describeEnding(run.execution)];
    const facts = { input: run.fed.input.text, ending, finished: !run.failure };
    return { ...texts[index]!, ...facts, judgement, ...verdictOf(run, judgement) };
  });
  return { runs: judged, dialect, options };
}
