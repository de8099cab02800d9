import { toMazeData } from "../maze/maze.ts";
import type { JudgedRun } from "../model/judged-run.ts";
import type { LiteralEvidence, LiteralRun } from "../model/literal.ts";
import type { Evidence } from "../model/results.ts";

const CONTEXT_LINES = 8;
const MAX_LINE_LENGTH = 400;
const MAX_STDERR_LENGTH = 1500;
const MAX_TEXT_LENGTH = 3000;

/** The lines around `marked`, or else the last. */
function excerpt(output: string, marked: number | null | undefined): Evidence["output"] {
  const lines = output.trimEnd().split(/\r?\n/);
  const first = Math.max(0, (marked ?? lines.length - CONTEXT_LINES) - 1 - CONTEXT_LINES);
  const shown = lines
    .slice(first, first + 2 * CONTEXT_LINES + 1)
    .map((line) => (line.length > MAX_LINE_LENGTH ? `${line.slice(0, MAX_LINE_LENGTH)}…` : line));
  return { firstLine: first + 1, lines: shown };
}

export function toLiteralEvidence(run: LiteralRun): LiteralEvidence {
  const start = (text: string): string => (text.length > MAX_TEXT_LENGTH ? `${text.slice(0, MAX_TEXT_LENGTH)}…` : text);
  const [output, stderr] = [excerpt(run.output, run.difference?.line), run.stderr.slice(-MAX_STDERR_LENGTH)];
  return { ...run, output, stderr, input: start(run.input), answer: start(run.answer) };
}

export function toEvidence(run: JudgedRun, fixture: string | null): Evidence {
  return {
    fixture,
    maze: toMazeData(run.maze),
    input: run.input,
    verdict: run.verdict,
    note: run.note,
    judgement: run.judgement,
    output: excerpt(run.output, run.judgement.line),
    stderr: run.stderr.slice(-MAX_STDERR_LENGTH),
    ending: run.ending,
  };
}
