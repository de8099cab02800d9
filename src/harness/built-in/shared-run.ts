// A program may answer several mazes in one run. What it prints for the others is the same under every swap.
import type { JudgedRun } from "../../model/judged-run.ts";
import { type JudgedRuns, judgeRuns } from "../../runner/judge-runs.ts";
import { runThatPrinted } from "../../runner/run.ts";
import { withoutTimings } from "../timings.ts";

/** A heading, a ruler and a first row of walls are the same in every run too, and so are a route's ends. */
const MAX_LINES_KEPT = 5;

function commonLines(outputs: readonly (readonly string[])[]): number {
  const [first = [], ...rest] = outputs.map((lines) => lines.map(withoutTimings));
  const differs = first.findIndex((line, at) => rest.some((lines) => lines[at] !== line));
  return differs < 0 ? 0 : differs;
}

const passCount = ({ runs }: JudgedRuns): number => runs.filter(({ verdict }) => verdict === "pass").length;
const readCount = ({ runs }: JudgedRuns): number => runs.filter(({ judgement }) => judgement.form !== null).length;

/** The runs, judged without the lines that they all start or end with. Those cannot be the answer to a swap. */
export function withoutOtherMazes(judged: JudgedRuns): JudgedRuns {
  const linesOf = ({ output }: JudgedRun): string[] => output.split("\n");
  const finished = judged.runs.filter((run) => run.finished).map(linesOf);
  const [head, tail] = [commonLines(finished), commonLines(finished.map((lines) => lines.toReversed()))];

  function trimmed(before: number, after: number): JudgedRuns {
    const parts = judged.runs.map((run) => {
      const lines = linesOf(run);
      const text = lines.slice(before, Math.max(before, lines.length - (run.finished ? after : 0))).join("\n");
      return runThatPrinted({ maze: run.maze, hidden: false, input: { text: run.input } }, Buffer.from(text));
    });
    const again = judgeRuns(parts, judged.options, "utf-8");
    const runs = judged.runs.map((run, at) => {
      const { output, judgement, verdict } = again.runs[at]!;
      return { ...run, output, judgement, verdict: run.finished ? verdict : run.verdict };
    });
    return { ...again, runs };
  }

  const cuts = (most: number): number[] =>
    Array.from({ length: Math.min(most, MAX_LINES_KEPT) + 1 }, (_, kept) => most - kept).toReversed();
  const tries = cuts(head).flatMap((before) => cuts(tail).map((after) => [before, after] as const));
  let best = judged;
  for (const [before, after] of tries) {
    if (passCount(best) === judged.runs.length) break;
    const next = trimmed(before, after);
    if ((passCount(next) - passCount(best) || readCount(best) - readCount(next)) > 0) best = next;
  }
  return best;
}
