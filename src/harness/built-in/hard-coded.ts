import type { SourceFile } from "../../model/program.ts";
import { parsableFiles } from "../../languages/source/parsable.ts";

/** Three cells. */
const MIN_NUMBERS = 6;
const MAX_OUTPUT_LENGTH = 20_000;

const numbersIn = (text: string): string[] => text.match(/\d+/g) ?? [];
const squashed = (text: string): string => text.replace(/\s|\\[nrt]/g, "");

/** Whether the output is typed into the source: each of its lines, or else all of its numbers in one run. */
export function isHardCoded(files: readonly SourceFile[], output: string): boolean {
  if (output.trim() === "" || output.length > MAX_OUTPUT_LENGTH) return false;
  const source = parsableFiles(files).reduce((all, { text }) => `${all}\n${text}`, "");
  const numbers = numbersIn(output);
  if (numbers.length >= MIN_NUMBERS && ` ${numbersIn(source).join(" ")} `.includes(` ${numbers.join(" ")} `))
    return true;
  const compact = squashed(source);
  return output.split("\n").every((line) => compact.includes(squashed(line)));
}
