// Rules that compare all of a submission's outputs, to learn what its marks, lists and messages mean.
import { isConnected } from "../maze/adjacent.ts";
import { indexOf, isOpen, type Maze } from "../maze/maze.ts";
import { choose, type Conventions } from "./read/choose.ts";
import type { DrawnRoute } from "./read/drawings/marks.ts";
import type { Findings } from "./read/findings.ts";
import type { Attempt, Dialect, Judgement } from "../model/judgement.ts";
import { firstLineOf, type Candidate } from "./read/candidate.ts";
import { isBareClaim, isWeakClaim } from "./read/prose/no-path.ts";
import { shapeOf } from "./read/prose/remarks.ts";
import { fillsMaze, isVisitOrder, touchesItself } from "./check/shortcuts.ts";
import { checkNoPath } from "./check/routes.ts";
import { NO_ANSWER, type Ruling } from "./verdict.ts";

interface JudgedRoute {
  readonly ruling: Ruling;
  readonly maze: Maze;
  readonly findings: Findings;
}

function drawingOf({ candidate }: Ruling): DrawnRoute | null {
  return candidate?.form === "drawing" ? (candidate as DrawnRoute) : null;
}

function isSolved({ judgement }: Ruling): boolean {
  return judgement.verdict === "pass" && !judgement.shortcut;
}

/** The symbols that mark the route in most drawings. One that forms a route only now and then does so by luck. */
export function usualMarks(outputs: readonly Findings[]): Set<string> {
  const counts = new Map<string, number>();
  const add = (mark: string, count: number) => counts.set(mark, (counts.get(mark) ?? 0) + count);
  const leading = (): string[] => {
    const most = Math.max(...counts.values());
    return [...counts.keys()].filter((mark) => counts.get(mark) === most || 2 * counts.get(mark)! > most);
  };
  const readings = outputs.map(({ drawings }) => drawings.read(new Set()));
  for (const { mark, flaw, branches } of readings.flat()) if (!flaw || branches) add(mark, flaw ? 0.5 : 1);
  // The mark for dead ends can form a route by luck, so try each leading mark on the drawings that another one solved.
  const rivals = leading();
  for (const rival of rivals.length > 1 ? rivals : []) {
    for (const [at, { drawings }] of outputs.entries()) {
      if (readings[at]!.some(({ mark, flaw }) => flaw || mark === rival)) continue;
      for (const { mark, flaw } of drawings.read(new Set([rival]))) if (mark === rival) add(mark, flaw ? -1 : 1);
    }
  }
  return new Set(leading());
}

/** Drops the third number of each triple if it never changes, even at a turn: it cannot be a direction. */
export function withoutConstantThirds(outputs: readonly Findings[], rulings: readonly Ruling[]): readonly Findings[] {
  const turns = ({ candidate }: Ruling): boolean =>
    candidate?.form === "list" &&
    !candidate.flaw &&
    [0, 1].every((axis) => candidate.path.some((cell) => cell[axis] !== candidate.path[0]![axis]));
  const thirds = new Set<string | undefined>();
  for (const { sequences } of outputs)
    for (const { pairs } of sequences)
      if (pairs.at(-1)!.third !== undefined) for (const { third } of pairs) thirds.add(third);
  if (thirds.size !== 1 || !rulings.some(turns)) return outputs;
  return outputs.map((findings) => ({
    ...findings,
    sequences: findings.sequences.map((sequence) => ({
      ...sequence,
      pairs: sequence.pairs.map((pair) => ({ ...pair, third: undefined })),
    })),
  }));
}

/** Drops "no path" wording that is printed before the route in every solved run: it is a legend or a menu. */
export function withoutLegends(outputs: readonly Findings[], rulings: readonly Ruling[]): readonly Findings[] {
  const solved = [...rulings.keys()].filter((at) => isSolved(rulings[at]!));
  const isLegend = (words: string): boolean =>
    solved.length > 1 &&
    solved.every((at) =>
      outputs[at]!.noPathClaims.some(({ text, line }) => text === words && line < firstLineOf(rulings[at]!.candidate!)),
    );
  return outputs.map((findings, at) => {
    if (rulings[at]!.judgement.form !== "no-path") return findings;
    const noPathClaims = findings.noPathClaims.filter(({ text }) => !isLegend(text));
    return noPathClaims.length < findings.noPathClaims.length ? { ...findings, noPathClaims } : findings;
  });
}

/** The line on which an output with a route repeats the words of `unsolvable`, the output for a maze with no route. */
function lineOfNoPathWords(
  { lines, noPathClaims }: Findings,
  route: Candidate,
  unsolvable: Findings,
): number | undefined {
  // Prefer claims in words. An empty list or a count of 0 is only what is printed in place of the route.
  const worded = unsolvable.noPathClaims.filter(({ text }) => !/\[ ?\]|\d|\b(?:null|none|false)\b/i.test(text));
  const words = worded.length > 0 ? worded : unsolvable.noPathClaims;
  const said = words.map(({ text }) => shapeOf(text));
  // A message that repeats is part of the search's trace.
  if (new Set(said).size < said.length) return undefined;
  const found = words.map(({ text }, at) => {
    // A lone value like `NO` is recorded as a claim only at the end of an output, so search the lines for it.
    if (!/\p{L}{3}|[^\0-\x7f]/u.test(text)) return lines.findLastIndex((line) => line.trim() === text);
    const alike = noPathClaims.find((claim) => shapeOf(claim.text) === said[at]);
    return alike?.line ?? lines.findLastIndex((line) => line.trimEnd().endsWith(text));
  });
  if (found.includes(-1)) return undefined;
  return found.find((line, at) => {
    const { text } = words[at]!;
    return !isWeakClaim(text) && (line >= firstLineOf(route) || isBareClaim(lines[line]!.trim()));
  });
}

/** A program that prints a route together with its usual words for "no path" has given both answers, and fails. */
export function failBothAnswers(outputs: readonly Findings[], rulings: readonly Ruling[]): readonly Ruling[] {
  const unsolvables = outputs.filter(
    ({ maze, noPathClaims }, at) => noPathClaims.length > 0 && !checkNoPath(maze) && !rulings[at]!.candidate,
  );
  return rulings.map((ruling, at) => {
    const { candidate, judgement } = ruling;
    if (!candidate || judgement.verdict !== "pass") return ruling;
    const lines = unsolvables.map((unsolvable) => lineOfNoPathWords(outputs[at]!, candidate, unsolvable));
    if (lines.length === 0 || lines.includes(undefined)) return ruling;
    const both = { verdict: "wrong-answer", fault: "false-no-path", line: lines[0]! + 1, shortcut: false } as const;
    return { candidate, judgement: { ...judgement, ...both } };
  });
}

/** Lines that end a run whatever its result: a prompt, a farewell or a timing. */
const SIGN_OFF = /[:?>]$|bye|press|thank|\b(?:done|end|exit|finish|time|ms)|\d|[按退谢]|结束|再见|完[成毕]/i;

/**
 * Leaves a case undecided if an unsolvable maze's output ends in unknown words that also follow every route. They are
 * either a farewell or a "no path" that is always printed, and only a person can tell which.
 */
export function holdUnknownEndings(outputs: readonly Findings[], rulings: readonly Ruling[]): readonly Ruling[] {
  const lastLine = ({ lines }: Findings): string => lines.findLast((line) => line.trim() !== "")?.trim() ?? "";
  const solved = outputs.filter((_output, at) => rulings[at]!.candidate && isSolved(rulings[at]!));
  return rulings.map((ruling, at) => {
    if (ruling.judgement.fault !== "no-answer" || solved.length === 0 || checkNoPath(outputs[at]!.maze)) return ruling;
    const words = lastLine(outputs[at]!);
    const isDoubtful =
      /\p{L}{2}/u.test(words) && !SIGN_OFF.test(words) && solved.every((one) => lastLine(one) === words);
    return isDoubtful
      ? { candidate: null, judgement: { ...ruling.judgement, verdict: "undecided", fault: null } }
      : ruling;
  });
}

/** Whether a wrong answer looks like the cells that a search visited: all open, and all connected. */
function showsVisits({ ruling, maze, findings }: JudgedRoute, conventions: Conventions): boolean {
  const { fault, path, form } = ruling.judgement;
  if (form === "drawing") return drawingOf(ruling)!.branches === true;
  if ((fault !== "jump" && fault !== "revisit") || !path!.every((cell) => isOpen(maze, ...cell))) return false;
  // If the output also has a legal route, this is a second, faulty route.
  const answer = choose(findings, conventions);
  if (answer.kind === "routes" && answer.routes.some(({ flaw }) => !flaw)) return false;
  const indexes = path!.map((cell) => indexOf(maze, cell));
  return indexes.length > 2 && isConnected(maze, indexes);
}

/**
 * Discounts the passes of a program that prints every cell it visits instead of a route. It is right by luck when its
 * search never backtracks, and with eight moves often even when it does. Its other outputs give it away.
 */
export function discountVisits(
  outputs: readonly Findings[],
  rulings: readonly Ruling[],
  form: Dialect["form"],
  conventions: Conventions,
): Ruling[] {
  const routes = rulings.flatMap((ruling, at) =>
    ruling.candidate?.form === form ? [{ ruling, maze: outputs[at]!.maze, findings: outputs[at]! }] : [],
  );
  const isAmbiguous = ({ ruling, maze }: JudgedRoute): boolean =>
    ruling.judgement.verdict === "pass" &&
    drawingOf(ruling)?.unordered === true &&
    touchesItself(maze, ruling.candidate!.path);
  const proves = (route: JudgedRoute): boolean =>
    isSolved(route.ruling) && !isAmbiguous(route) && !isVisitOrder(route.maze, route.ruling.candidate!.path);
  const visits = routes.filter((route) => showsVisits(route, conventions)).length;
  const ambiguous = routes.filter(isAmbiguous);
  const discounted = new Map<Ruling, Partial<Judgement>>();
  const ONLY_VISITS = { verdict: "wrong-answer", fault: "no-answer", shortcut: false } as const;
  if (visits > 0 && 3 * visits >= ambiguous.length && routes.filter(proves).length < Math.min(visits, 2)) {
    for (const route of routes) {
      if (visits > 1 && isAmbiguous(route)) discounted.set(route.ruling, ONLY_VISITS);
      else if (isSolved(route.ruling) && (form === "drawing" || !proves(route)))
        discounted.set(route.ruling, { shortcut: true });
    }
  }
  // A drawing with every open cell marked counts only if the program has really solved some other maze.
  if (!rulings.some((ruling) => isSolved(ruling) && !discounted.has(ruling))) {
    for (const { ruling, maze } of ambiguous)
      if (fillsMaze(maze, ruling.candidate!.path)) discounted.set(ruling, ONLY_VISITS);
  }
  return rulings.map((ruling) => {
    // If a program usually lists its routes, a drawing with no legal route is only a picture of its search.
    if (form !== "drawing" && drawingOf(ruling)?.flaw && ruling.judgement.verdict !== "undecided")
      return { candidate: null, judgement: NO_ANSWER };
    return { candidate: ruling.candidate, judgement: { ...ruling.judgement, ...discounted.get(ruling) } };
  });
}

/** A program that prints the same text for every maze has not searched, even if that text passes several. */
export function discountFixedOutput(attempts: readonly Attempt[], rulings: readonly Ruling[]): readonly Ruling[] {
  const isFixed = attempts.every(({ output }) => output === attempts[0]!.output);
  if (!isFixed || rulings.filter(isSolved).length < 2) return rulings;
  return rulings.map((ruling) =>
    isSolved(ruling) ? { ...ruling, judgement: { ...ruling.judgement, shortcut: true } } : ruling,
  );
}
