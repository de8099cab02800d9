// Explains submissions whose answer cannot be built here.
import { otherLanguageOf } from "../recover/code-names.ts";
import type { BuildOptions, Obstacle, SourceFile } from "../../model/program.ts";
import type { Choice } from "./entry.ts";
import { extensionOf } from "../source/paths.ts";
import { isOtherExercise, isShort, isTool, MAZE, mentionsSearch } from "./purpose.ts";
import { textOf } from "../source/sources.ts";

const MAX_NAMED_FILES = 5;
/** How ELF, Windows and Mach-O executables begin. */
const EXECUTABLE = /^(?:7f454c46|4d5a|c[ef]faedfe)/;

const isCompiled = ({ path, bytes }: SourceFile): boolean =>
  [".class", ".jar"].includes(extensionOf(path)) || EXECUTABLE.test(Buffer.from(bytes.subarray(0, 4)).toString("hex"));

function inOtherLanguage(files: readonly SourceFile[]): Obstacle | undefined {
  const [largest] = files.filter(({ path }) => otherLanguageOf(path)).sort((a, b) => b.bytes.length - a.bytes.length);
  return largest && { kind: "unknown-language", subject: otherLanguageOf(largest.path)! };
}

/** Why files with no source in a known language cannot be built. */
export function whyNoSource(files: readonly SourceFile[]): Obstacle {
  const compiled = files.filter(isCompiled);
  const names = (compiled.length > 0 ? compiled : files).map(({ path }) => path);
  const subject = names.slice(0, MAX_NAMED_FILES).join(", ") + (names.length > MAX_NAMED_FILES ? ", …" : "");
  return inOtherLanguage(files) ?? { kind: "no-code", subject };
}

/** Set if the program that we could build is plainly not the answer, and code that we cannot build may be. */
export function answerElsewhere(
  files: readonly SourceFile[],
  { entry, language, candidateCount }: Choice,
  known: readonly string[],
): Obstacle | undefined {
  const others = files.filter(({ path }) => otherLanguageOf(path) && !known.includes(extensionOf(path)));
  const possible = others.filter((file) => {
    const text = textOf(file);
    // A shell script beside a program mostly builds or starts it.
    if (extensionOf(file.path) === ".sh") return !isShort([text]) && mentionsSearch(text) && candidateCount === 0;
    return MAZE.test(file.path) || mentionsSearch(text) || !isShort([text]);
  });
  if (possible.length === 0) return undefined;
  const isNotTheAnswer = candidateCount === 0 || isTool(entry, language) || isOtherExercise(entry, language);
  return isNotTheAnswer ? inOtherLanguage(possible) : undefined;
}

/** A language that is not set up, in which some file holds a maze search. */
export function unknownLanguageIn(files: readonly SourceFile[], { languages }: BuildOptions): string | null {
  const known = [".sh", ...languages.flatMap(({ extensions }) => extensions)];
  const others = files.filter(({ path }) => otherLanguageOf(path) && !known.includes(extensionOf(path)));
  return (
    inOtherLanguage(others.filter((file) => MAZE.test(file.path) || mentionsSearch(textOf(file))))?.subject ?? null
  );
}
