// Judges a submission whose answers are numbers. All its lengths count the same thing: cells, or steps.
import type { Maze } from "../maze/maze.ts";
import { shortestLength } from "../maze/reference.ts";
import type { Dialect, Judgement, JudgeOptions, Reading } from "../model/judgement.ts";
import { checkNumber, rightNumber, type Unit } from "./check/numbers.ts";
import { checkNoPath } from "./check/routes.ts";
import type { Findings } from "./read/findings.ts";
import { printedNumbers, RANKS, statedNumbers, type StatedNumber } from "./read/numbers.ts";
import { isWeakClaim } from "./read/prose/no-path.ts";
import { judgementOf, NO_ANSWER } from "./verdict.ts";

/** With this few numbers in words that we do not know, a person can tell which is the answer. */
const MAX_UNKNOWN_NUMBERS = 3;
/** More different numbers than this may hold the right one by chance. */
const MAX_PRINTED_NUMBERS = 12;
/** A program whose numbers are right less often than this is right by luck. */
const MIN_RIGHT_SHARE = 0.25;

/** The judgement of one number, where 0 and -1 say that there is no route. */
export function judgeNumber(maze: Maze, value: number, unit: Unit, line: number): Judgement {
  const saysNoPath = value <= 0 && rightNumber(maze, unit) !== value;
  const flaw = saysNoPath ? checkNoPath(maze) : checkNumber(maze, value, unit);
  const judgement = judgementOf(flaw && { flaw });
  if (saysNoPath) return { ...judgement, form: "no-path", line, shortcut: !flaw };
  const blame = { ...judgement.blame, found: value };
  return { ...judgement, form: "number", line, blame, shortcut: !flaw && shortestLength(maze)! <= 2 };
}

/** "8 steps (9 cells)" is one answer. */
function givesBothUnits([a, b, ...more]: readonly StatedNumber[]): boolean {
  const inCells = ({ words }: StatedNumber): boolean => /cell|node|square|格|点/i.test(words);
  const inSteps = ({ words }: StatedNumber): boolean => /step|move|步/i.test(words);
  if (!a || !b || more.length > 0) return false;
  const [less, greater] = a.value < b.value ? [a, b] : [b, a];
  return greater.value === less.value + 1 && (inCells(greater) || inSteps(less));
}

function judgeOutput({ maze, noPathClaims }: Findings, stated: readonly StatedNumber[], unit: Unit): Judgement {
  const numbers = [...new Map(stated.map((number) => [number.value, number])).values()];
  const isSure = numbers.some(({ rank }) => rank > RANKS.inSentence);
  const claim = noPathClaims.find(({ text }) => !isSure || !(isWeakClaim(text) || /\b0\b/.test(text)));
  if (claim && !(isSure && numbers.some(({ value }) => value > 0))) return judgeNumber(maze, -1, unit, claim.line + 1);
  if (numbers.length === 0) return NO_ANSWER;
  const judged = numbers.map(({ value, line }) => judgeNumber(maze, value, unit, line + 1));
  const right = judged.find(({ verdict }) => verdict === "pass");
  const several: Judgement = { ...NO_ANSWER, fault: "several-numbers", form: "number", line: judged[0]!.line };
  if (claim) return right ? { ...several, line: claim.line + 1 } : judged[0]!;
  if (numbers.length === 1) return judged[0]!;
  if (maze.answer === "length" && givesBothUnits(numbers)) {
    const [cells, line] = [Math.max(...numbers.map(({ value }) => value)), judged[0]!.line!];
    return judgeNumber(maze, cells - Number(unit === "steps"), unit, line);
  }
  const wordings = new Set(numbers.map(({ words }) => words));
  const mayBeRight = right && !isSure && wordings.size === numbers.length && numbers.length <= MAX_UNKNOWN_NUMBERS;
  return mayBeRight ? { ...several, verdict: "undecided", fault: null } : several;
}

/** Marks every pass as a shortcut if the program does no better than a guess that ignores the walls. */
export function discountGuesses(mazes: readonly Maze[], judgements: readonly Judgement[], unit: Unit): Judgement[] {
  const runs = judgements.map(({ verdict, blame, form }, at) => ({
    maze: mazes[at]!,
    verdict,
    form,
    said: blame.found,
  }));
  const answered = runs.filter(({ form }) => form === "number" || form === "no-path");
  const numbered = answered.filter(({ form }) => form === "number");
  const right = numbered.filter(({ verdict }) => verdict === "pass");
  if (right.length === 0 || right.length === numbered.length) return [...judgements];
  const explains = (guess: (maze: Maze) => number | null): boolean => {
    if (!right.every(({ maze, said }) => said === guess(maze))) return false;
    const telling = answered.filter(({ maze }) => guess(maze) !== rightNumber(maze, unit));
    return 2 * telling.filter(({ maze, said }) => said === guess(maze)).length > telling.length;
  };
  const withoutWalls = (maze: Maze): number | null =>
    maze.answer === "length" ? rightNumber({ ...maze, walls: new Uint8Array(maze.walls.length) }, unit) : null;
  const isGuess =
    right.length < MIN_RIGHT_SHARE * numbered.length || explains(() => right[0]!.said!) || explains(withoutWalls);
  return judgements.map((one) => (isGuess && one.verdict === "pass" ? { ...one, shortcut: true } : one));
}

/** The outputs that hold the right number where it was not read. If most do, the wording misled us. */
function misread(outputs: readonly Findings[], stated: readonly StatedNumber[][], unit: Unit): Findings[] {
  const answerable = outputs.filter(({ maze }) => rightNumber(maze, unit) !== null);
  const unread = outputs.filter((findings, at) => {
    const right = rightNumber(findings.maze, unit);
    if (right === null || stated[at]!.some(({ value }) => value === right)) return false;
    return printedNumbers(findings, MAX_PRINTED_NUMBERS)?.has(right);
  });
  return 2 * unread.length > answerable.length ? unread : [];
}

export function judgeNumbers(outputs: readonly Findings[], { pinned = {}, parts }: JudgeOptions): Reading {
  const stated = outputs.map(statedNumbers);
  const passes = (judgements: readonly Judgement[]): number =>
    judgements.filter(({ verdict }) => verdict === "pass").length;
  const units = pinned.lengthIn ? [pinned.lengthIn] : (["steps", "cells"] as const);
  const { unit, judgements } = units
    .map((unit) => ({ unit, judgements: outputs.map((findings, at) => judgeOutput(findings, stated[at]!, unit)) }))
    .reduce((best, other) => (passes(other.judgements) > passes(best.judgements) ? other : best));
  const mazes = outputs.map(({ maze }) => maze);
  const doubted = new Set(
    2 * passes(judgements) > outputs.length ? [] : units.flatMap((each) => misread(outputs, stated, each)),
  );
  const dialect: Dialect = {
    form: "number",
    base: 0,
    axes: "row-first",
    order: "entry-first",
    omitsEntry: false,
    ...(mazes.some(({ answer }) => answer === "length") && { lengthIn: unit }),
  };
  return {
    dialect,
    judgements: discountGuesses(mazes, judgements, unit).map((judgement, at) => {
      const [{ drawings }, passed] = [outputs[at]!, judgement.verdict === "pass"];
      return {
        ...judgement,
        ...(!passed && doubted.has(outputs[at]!) && { verdict: "undecided" as const, fault: null }),
        echoesMaze: !passed && drawings.echoesMaze,
        ...(parts && { parts: { maze: drawings.showsMaze, length: passed, drawing: passed } }),
      };
    }),
  };
}
