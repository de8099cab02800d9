import { judge, judgeSubmission } from "../judge/judge.ts";
import type { JudgedRun } from "../model/judged-run.ts";
import type { Dialect, JudgeOptions, Judgement } from "../model/judgement.ts";
import { decodeText, detectEncoding } from "../util/decode.ts";
import { animationIn } from "./frames.ts";
import { describeEnding } from "./run-status.ts";
import type { FedMaze, Run } from "./run.ts";

export interface JudgedRuns {
  readonly runs: readonly JudgedRun[];
  readonly dialect: Dialect;
  /** What they were judged under. */
  readonly options: JudgeOptions;
}

/** A maze that is given in a file has more to show in a report than what was typed. */
export type ShownMaze = FedMaze & { readonly shownInput?: string };

const inputOf = ({ input, shownInput }: ShownMaze): string => shownInput ?? input.text;

/** The options for more runs of the same program, which must keep to its dialect. */
export function inDialect({ options, dialect: { form, ...dialect } }: JudgedRuns): JudgeOptions {
  // Only a list shows how a program numbers its cells.
  return form === "list" ? { ...options, pinned: { ...options.pinned, ...dialect } } : options;
}

/** The part of a run's output that is judged, and whether the program was stopped while it searched for more routes. */
function answerIn({ fed: { maze }, execution }: Run, charset: string, options: JudgeOptions): [string, boolean] {
  const whole = decodeText(execution.stdout, charset);
  const animation = animationIn(maze, whole);
  if (!animation) return [whole, false];
  const shortened = animation.shortened();
  // A search that goes on after a route unwinds, so that its last frame shows none.
  const { count, text } = animation.results();
  const passes = (output: string): boolean => judge(maze, output, options).verdict === "pass";
  if (count === 0 || !passes(text)) return [shortened, false];
  const wasStopped = maze.goal === "any" && execution.ending.kind === "stopped";
  return (wasStopped && count > 1) || !passes(shortened) ? [text, wasStopped] : [shortened, false];
}

function verdictOf(run: Run, judgement: Judgement, showsRoutes: boolean): Pick<JudgedRun, "verdict" | "note"> {
  const { failure, note, unanswered, stillDrawing, execution } = run;
  // Any one route will do, so it does not matter that a limit stopped the program from showing them all.
  if (showsRoutes && judgement.verdict === "pass") return { verdict: "pass" };
  const needsDroppedFrames =
    judgement.fault === "start" || judgement.fault === "jump" || judgement.fault === "missing-paths";
  if (stillDrawing || (!failure && execution.printedBytes && needsDroppedFrames)) return { verdict: "undecided" };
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
  const answers = runs.map((run) => answerIn(run, charset, options));
  const texts = runs.map(({ fed: { maze }, execution, failure, note, unanswered }, index) => {
    const [output, stderr] = [answers[index]![0], decodeText(execution.stderr, charset)];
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
    const facts = { input: inputOf(run.fed), ending, finished: !run.failure };
    return { ...texts[index]!, ...facts, judgement, ...verdictOf(run, judgement, answers[index]![1]) };
  });
  return { runs: judged, dialect, options };
}
