import type { Locale } from "../model/assignment.ts";
import type { JudgedRun } from "../model/judged-run.ts";
import type { Dialect } from "../model/judgement.ts";
import type { LiteralRun } from "../model/literal.ts";
import { toMazeData } from "../maze/maze.ts";
import { explainAlone } from "./content/answer.ts";
import { code, present } from "./content/blocks.ts";
import { explainLiteralRun } from "./content/literal.ts";
import { renderTerminal } from "./text/terminal.ts";
import { WORDS } from "../words/words.ts";

/** For an appeal: the whole input, the whole output, and how it was read. */
export function renderRun(run: JudgedRun, dialect: Dialect, locale: Locale): string {
  const words = WORDS[locale];
  const output = { firstLine: 1, lines: run.output.trimEnd().split(/\r?\n/) };
  const evidence = { ...run, fixture: null, maze: toMazeData(run.maze), input: "", output };
  const input = run.input !== "" && code(words.answer.input, run.input);
  return renderTerminal(present(input, ...explainAlone(evidence, dialect, words)), words);
}

export function renderLiteralRun(run: LiteralRun, locale: Locale): string {
  const output = { firstLine: 1, lines: run.output.trimEnd().split(/\r?\n/) };
  return renderTerminal(explainLiteralRun({ ...run, output }, WORDS[locale]), WORDS[locale]);
}
