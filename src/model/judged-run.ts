import type { Judgement } from "./judgement.ts";
import type { Maze } from "../maze/maze.ts";
import { toMazeData } from "../maze/maze.ts";
import type { Evidence, RunNote, Verdict } from "./results.ts";

/** One run of a program on one maze, judged. */
export interface Trial {
  readonly maze: Maze;
  readonly input: string;
  readonly output: string;
  readonly stderr: string;
  readonly verdict: Verdict;
  readonly note?: RunNote;
  /** Of whatever was printed, even if the run then failed. */
  readonly judgement: Judgement;
  readonly ending: string | null;
}

const CONTEXT_LINES = 8;
const MAX_LINE_LENGTH = 400;
const MAX_STDERR_LENGTH = 1500;

export function toEvidence(trial: Trial, fixture: string | null): Evidence {
  const lines = trial.output.trimEnd().split(/\r?\n/);
  const first = Math.max(0, (trial.judgement.line ?? lines.length - CONTEXT_LINES) - 1 - CONTEXT_LINES);
  const shown = lines
    .slice(first, first + 2 * CONTEXT_LINES + 1)
    .map((line) => (line.length > MAX_LINE_LENGTH ? `${line.slice(0, MAX_LINE_LENGTH)}…` : line));
  return {
    fixture,
    maze: toMazeData(trial.maze),
    input: trial.input,
    verdict: trial.verdict,
    note: trial.note,
    judgement: trial.judgement,
    output: { firstLine: first + 1, lines: shown },
    stderr: trial.stderr.slice(-MAX_STDERR_LENGTH),
    ending: trial.ending,
  };
}
