import type { Locale } from "../model/assignment.ts";
import type { Trial } from "../model/judged-run.ts";
import type { Dialect } from "../model/judgement.ts";
import { toMazeData } from "../maze/maze.ts";
import { explainAlone } from "./content/answer.ts";
import { code, present } from "./content/blocks.ts";
import { renderTerminal } from "./text/terminal.ts";
import { WORDS } from "../words/words.ts";

/** For an appeal: the whole input, the whole output, and how it was read. */
export function renderTrial(trial: Trial, dialect: Dialect, locale: Locale): string {
  const words = WORDS[locale];
  const output = { firstLine: 1, lines: trial.output.trimEnd().split(/\r?\n/) };
  const evidence = { ...trial, fixture: null, maze: toMazeData(trial.maze), input: "", output };
  const input = trial.input !== "" && code(words.answer.input, trial.input);
  return renderTerminal(present(input, ...explainAlone(evidence, dialect, words)), words);
}
