import { toMazeData } from "../maze/maze.ts";
import type { JudgedRun } from "../model/judged-run.ts";
import type { Evidence } from "../model/results.ts";
const CONTEXT_LINES = 8;
const MAX_LINE_LENGTH = 400;
const MAX_STDERR_LENGTH = 1500;

export function toEvidence(run: JudgedRun, fixture: string | null): Evidence {
  const lines = run.output.trimEnd().split(/\r?\n/);
  const first = Math.max(0, (run.judgement.line ?? lines.length - CONTEXT_LINES) - 1 - CONTEXT_LINES);
  const shown = lines
    .slice(first, first + 2 * CONTEXT_LINES + 1)
    .map((line) => (line.length > MAX_LINE_LENGTH ? `${line.slice(0, MAX_LINE_LENGTH)}…` : line));
  return {
    fixture,
    maze: toMazeData(run.maze),
    input: run.input,
    verdict: run.verdict,
    note: run.note,
    judgement: run.judgement,
    output: { firstLine: first + 1, lines: shown },
    stderr: run.stderr.slice(-MAX_STDERR_LENGTH),
    ending: run.ending,
  };
}
