// What one output cannot show and all of a submission's outputs can: what its marks, lists and warnings mean.
import { indexOf, isOpen, type Maze } from "../maze/maze.ts";
import { choose, type Conventions } from "./choose.ts";
import { type Drawn, isConnected } from "./drawings/marks.ts";
import type { Findings } from "./findings.ts";
import type { Attempt, Dialect, Judgement } from "../model/judgement.ts";
import { firstLineOf, type Offer } from "./offer.ts";
import { isBareDenial, isWeakDenial } from "./prose/no-path.ts";
import { shapeOf } from "./prose/remarks.ts";
import { fillsMaze, isVisitOrder, touchesItself } from "./shortcuts.ts";
import { checkNoPath } from "./validate.ts";
import { NO_ANSWER, type Ruling } from "./verdict.ts";

interface Route {
  readonly ruling: Ruling;
  readonly maze: Maze;
  readonly findings: Findings;
}

function drawingOf({ offer }: Ruling): Drawn | null {
  return offer && "mark" in offer ? offer : null;
}

function isSolved({ judgement }: Ruling): boolean {
  return judgement.verdict === "pass" && !judgement.shortcut;
}

/** The marks of most of the routes drawn. A mark that works in one drawing of many is luck. */
export function usualMarks(outputs: readonly Findings[]): Set<string> {
  const counts = new Map<string, number>();
  const add = (mark: string, count: number) => counts.set(mark, (counts.get(mark) ?? 0) + count);
  const leading = (): string[] => {
    const most = Math.max(...counts.values());
    return [...counts.keys()].filter((mark) => counts.get(mark) === most || 2 * counts.get(mark)! > most);
  };
  const readings = outputs.map(({ drawings }) => drawings.read(new Set()));
  for (const { mark, flaw, branches } of readings.flat()) if (!flaw || branches) add(mark, flaw ? 0.5 : 1);
  // The mark for dead ends can form a route too, but it does not in the drawings where only the other does.
  const rivals = leading();
  for (const rival of rivals.length > 1 ? rivals : []) {
    for (const [at, { drawings }] of outputs.entries()) {
      if (readings[at]!.some(({ mark, flaw }) => flaw || mark === rival)) continue;
      for (const { mark, flaw } of drawings.read(new Set([rival]))) if (mark === rival) add(mark, flaw ? -1 : 1);
    }
  }
  return new Set(leading());
}

/** A third number that stays the same while a route turns is no direction, so it cannot point on to the exit. */
export function withoutIdleThirds(outputs: readonly Findings[], rulings: readonly Ruling[]): readonly Findings[] {
  const turns = ({ offer }: Ruling): boolean =>
    offer?.form === "list" &&
    !offer.flaw &&
    [0, 1].every((axis) => offer.path.some((cell) => cell[axis] !== offer.path[0]![axis]));
  const thirds = new Set<string | undefined>();
  for (const { runs } of outputs)
    for (const { pairs } of runs)
      if (pairs.at(-1)!.third !== undefined) for (const { third } of pairs) thirds.add(third);
  if (thirds.size !== 1 || !rulings.some(turns)) return outputs;
  return outputs.map((findings) => ({
    ...findings,
    runs: findings.runs.map((run) => ({ ...run, pairs: run.pairs.map((pair) => ({ ...pair, third: undefined })) })),
  }));
}

/** Words of failure that come before the route in every run that has one are a legend or a menu. */
export function withoutLegends(outputs: readonly Findings[], rulings: readonly Ruling[]): readonly Findings[] {
  const solved = [...rulings.keys()].filter((at) => isSolved(rulings[at]!));
  const isLegend = (words: string): boolean =>
    solved.length > 1 &&
    solved.every((at) =>
      outputs[at]!.denials.some(({ text, line }) => text === words && line < firstLineOf(rulings[at]!.offer!)),
    );
  return outputs.map((findings, at) => {
    if (rulings[at]!.judgement.form !== "no-path") return findings;
    const denials = findings.denials.filter(({ text }) => !isLegend(text));
    return denials.length < findings.denials.length ? { ...findings, denials } : findings;
  });
}

/** The line on which an output with a route says what `refusal`, an answer to a maze with no route, says. */
function lineOfRefusal({ lines, denials }: Findings, route: Offer, refusal: Findings): number | undefined {
  // Beside words, an empty list or a count of 0 only stands where the route would.
  const worded = refusal.denials.filter(({ text }) => !/\[ ?\]|\d|\b(?:null|none|false)\b/i.test(text));
  const words = worded.length > 0 ? worded : refusal.denials;
  const said = words.map(({ text }) => shapeOf(text));
  // What a search says again and again is part of its trace.
  if (new Set(said).size < said.length) return undefined;
  const found = words.map(({ text }, at) => {
    // A lone value like `NO` is a denial only as the last word, so it is looked for on every line.
    if (!/\p{L}{3}|[^\0-\x7f]/u.test(text)) return lines.findLastIndex((line) => line.trim() === text);
    const alike = denials.find((denial) => shapeOf(denial.text) === said[at]);
    return alike?.line ?? lines.findLastIndex((line) => line.trimEnd().endsWith(text));
  });
  if (found.includes(-1)) return undefined;
  return found.find((line, at) => {
    const { text } = words[at]!;
    return !isWeakDenial(text) && (line >= firstLineOf(route) || isBareDenial(lines[line]!.trim()));
  });
}

/** A route beside all the words that the program has for a maze with no route is both answers at once. */
export function discountHedges(outputs: readonly Findings[], rulings: readonly Ruling[]): readonly Ruling[] {
  const refusals = outputs.filter(
    ({ maze, denials }, at) => denials.length > 0 && !checkNoPath(maze) && !rulings[at]!.offer,
  );
  return rulings.map((ruling, at) => {
    const { offer, judgement } = ruling;
    if (!offer || judgement.verdict !== "pass") return ruling;
    const lines = refusals.map((refusal) => lineOfRefusal(outputs[at]!, offer, refusal));
    if (lines.length === 0 || lines.includes(undefined)) return ruling;
    const hedge = { verdict: "wrong-answer", fault: "false-no-path", line: lines[0]! + 1, shortcut: false } as const;
    return { offer, judgement: { ...judgement, ...hedge } };
  });
}

/** Lines that end a run whatever its result: a prompt, a farewell or a timing. */
const SIGN_OFF = /[:?>]$|bye|press|thank|\b(?:done|end|exit|finish|time|ms)|\d|[按退谢]|结束|再见|完[成毕]/i;

/**
 * Words that we do not know may follow every route, and be the last word on mazes with none. They are either a
 * farewell or a "no path" that the program always prints, so a person must look.
 */
export function doubtLastWords(outputs: readonly Findings[], rulings: readonly Ruling[]): readonly Ruling[] {
  const lastWords = ({ lines }: Findings): string => lines.findLast((line) => line.trim() !== "")?.trim() ?? "";
  const solved = outputs.filter((_output, at) => rulings[at]!.offer && isSolved(rulings[at]!));
  return rulings.map((ruling, at) => {
    if (ruling.judgement.fault !== "no-answer" || solved.length === 0 || checkNoPath(outputs[at]!.maze)) return ruling;
    const words = lastWords(outputs[at]!);
    const isDoubtful =
      /\p{L}{2}/u.test(words) && !SIGN_OFF.test(words) && solved.every((one) => lastWords(one) === words);
    return isDoubtful ? { offer: null, judgement: { ...ruling.judgement, verdict: "undecided", fault: null } } : ruling;
  });
}

/** A wrong answer that is the cells that a search visited: all open, and in one piece. */
function showsVisits({ ruling, maze, findings }: Route, conventions: Conventions): boolean {
  const { fault, path, form } = ruling.judgement;
  if (form === "drawing") return drawingOf(ruling)!.branches === true;
  if ((fault !== "jump" && fault !== "revisit") || !path!.every((cell) => isOpen(maze, ...cell))) return false;
  // Beside a legal route, it is a second route gone wrong.
  const answer = choose(findings, conventions);
  if (answer.kind === "routes" && answer.offers.some(({ flaw }) => !flaw)) return false;
  return (
    path!.length > 2 &&
    isConnected(
      maze,
      path!.map((cell) => indexOf(maze, cell)),
    )
  );
}

/**
 * A program that prints or marks every cell that it visits is right by luck where it never turns back, and with eight
 * moves its marks can often be put in order even where it does. Its other outputs give it away.
 */
export function discountVisits(
  outputs: readonly Findings[],
  rulings: readonly Ruling[],
  form: Dialect["form"],
  conventions: Conventions,
): Ruling[] {
  const routes = rulings.flatMap((ruling, at) =>
    ruling.offer?.form === form ? [{ ruling, maze: outputs[at]!.maze, findings: outputs[at]! }] : [],
  );
  const isTangled = ({ ruling, maze }: Route): boolean =>
    ruling.judgement.verdict === "pass" &&
    drawingOf(ruling)?.unordered === true &&
    touchesItself(maze, ruling.offer!.path);
  const proves = (route: Route): boolean =>
    isSolved(route.ruling) && !isTangled(route) && !isVisitOrder(route.maze, route.ruling.offer!.path);
  const visits = routes.filter((route) => showsVisits(route, conventions)).length;
  const tangled = routes.filter(isTangled);
  const discounted = new Map<Ruling, Partial<Judgement>>();
  const FLOOD = { verdict: "wrong-answer", fault: "no-answer", shortcut: false } as const;
  if (visits > 0 && 3 * visits >= tangled.length && routes.filter(proves).length < Math.min(visits, 2)) {
    for (const route of routes) {
      if (visits > 1 && isTangled(route)) discounted.set(route.ruling, FLOOD);
      else if (isSolved(route.ruling) && (form === "drawing" || !proves(route)))
        discounted.set(route.ruling, { shortcut: true });
    }
  }
  // Marks on every open cell need some other maze to show that they mean a route.
  if (!rulings.some((ruling) => isSolved(ruling) && !discounted.has(ruling))) {
    for (const { ruling, maze } of tangled) if (fillsMaze(maze, ruling.offer!.path)) discounted.set(ruling, FLOOD);
  }
  return rulings.map((ruling) => {
    // A program that writes its routes has none here, only its usual picture of the search.
    if (form !== "drawing" && drawingOf(ruling)?.flaw && ruling.judgement.verdict !== "undecided")
      return { offer: null, judgement: NO_ANSWER };
    return { offer: ruling.offer, judgement: { ...ruling.judgement, ...discounted.get(ruling) } };
  });
}

/** One fixed text for every maze is no search, even if several mazes happen to share that answer. */
export function discountCopies(attempts: readonly Attempt[], rulings: readonly Ruling[]): readonly Ruling[] {
  const isFixed = attempts.every(({ output }) => output === attempts[0]!.output);
  if (!isFixed || rulings.filter(isSolved).length < 2) return rulings;
  return rulings.map((ruling) =>
    isSolved(ruling) ? { ...ruling, judgement: { ...ruling.judgement, shortcut: true } } : ruling,
  );
}
