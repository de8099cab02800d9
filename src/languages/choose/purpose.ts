// Guesses from a program's text what it is for. Only clear signs rule one out, because a doubtful one can be run.
import { sumOf } from "../../util/sum.ts";
import type { Entry, Language } from "../language.ts";
import { stemOf } from "../source/paths.ts";

export const MAZE = /maze|migong|labyrinth|laberinto|迷宫/i;
const SEARCH = /[bd]fs|(?<!os\.|sys\.)path(?!lib)|route|grid|visit|wall|neighbo|路|\] ?\[/i;
const PACKAGING = /^(?:setup|conftest|noxfile|gulpfile|gruntfile|MavenWrapperDownloader|CMakeC(?:XX)?CompilerId)$/i;
const TEST_LIBRARY =
  /^[ \t]*(?:import|from|#[ \t]*include|const|var|let)\b.{0,80}\b(?:unittest|pytest|junit|gtest|catch2|node:test|vitest|mocha|jest)\b/m;
const GENERATOR = /(?:^|[^a-z])(?:gen|generat(?:e|or)|genmaze|mazegen)(?![a-z])|生成/i;
const SOLVES = /solv|[bd]fs|search|find_?path|no (?:path|route|solution)|求解|路径|通路/i;
/** In characters other than spaces. A longer program may be a solver that uses none of the usual words. */
const SHORT_PROGRAM = 300;

/** `mazeGen` as `maze Gen`. */
export const inWords = (path: string): string => path.replace(/([a-z])([A-Z])/g, "$1 $2");

export const isShort = (texts: readonly string[]): boolean =>
  sumOf(texts, (text) => text.replace(/\s+/g, "").length) < SHORT_PROGRAM;

export const mentionsSearch = (text: string): boolean => MAZE.test(text) || SEARCH.test(text);

export const readsInput = ({ reach }: Entry, language: Language): boolean =>
  reach.some(({ code }) => language.readsInput.test(code));

export const isAboutMazes = ({ reach }: Entry): boolean =>
  reach.some(({ path, text }) => MAZE.test(stemOf(path)) || mentionsSearch(text));

/** Packaging, unit tests or a maze generator. */
export function isTool({ source, reach }: Entry, language: Language): boolean {
  const stem = stemOf(source.path);
  if (PACKAGING.test(stem) && !/\b(?:input|stdin|scanf|cin)\b/.test(source.code)) return true;
  if (GENERATOR.test(inWords(stem))) return !reach.some(({ text }) => SOLVES.test(text));
  // Such as queue_test.cpp, which tries out the queue on values of its own.
  const tested = stem.replace(/^tests?[_-]?|[_-]?test(?:s|er)?$/i, "").toLowerCase();
  const testsModule = tested !== stem.toLowerCase() && reach.some(({ path }) => stemOf(path).toLowerCase() === tested);
  if (testsModule && !reach.some(({ code }) => language.readsInput.test(code)) && !MAZE.test(tested)) return true;
  // A solver may carry its own tests.
  return TEST_LIBRARY.test(source.text) && !language.readsInput.test(source.code) && /test|spec/i.test(source.path);
}

/** A file of tables, which calls nothing. */
export const isData = ({ source, reach }: Entry): boolean => reach.length === 1 && !/[\w\])] ?\(/.test(source.code);

/** Shows no sign of a maze, and is too short to hide a solver or reads nothing. */
export function isOtherExercise(entry: Entry, language: Language): boolean {
  return !isAboutMazes(entry) && (isShort(entry.reach.map(({ code }) => code)) || !readsInput(entry, language));
}
