import { readFileSync, statSync } from "node:fs";
import { decodeText } from "../util/decode.ts";
import { printable } from "../util/printable.ts";
import { UsageError } from "../words/usage-error.ts";
import type { Phrase } from "../words/words.ts";

/** Class runs print errors into CI logs, so `problem` must never quote a grid or a seed. */
export function mistakeAt(file: string, line: number, problem: Phrase): UsageError {
  return new UsageError((words) => printable(`${file}:${line}: ${problem(words)}`));
}

export function readTextFile(file: string, role: "config" | "maze", maxMb: number): string {
  const refusal = (cause: Phrase): UsageError =>
    new UsageError((words) => printable(words.config.cannotRead(words.config.roles[role], file, cause(words))));
  let text;
  try {
    text = statSync(file).size > maxMb * 2 ** 20 ? null : decodeText(readFileSync(file));
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw refusal((words) => words.config.readFailures[code] ?? message);
  }
  if (text === null) throw refusal((words) => words.config.fileTooLarge(maxMb));
  if (text.includes("\0")) throw refusal((words) => words.config.notText);
  return text.replace(/\r\n?/g, "\n");
}
