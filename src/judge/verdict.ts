// The last step: holds the chosen answer to the maze's goal.
import { indexOf, type Maze, type Path, sameCell } from "../maze/maze.ts";
import { type Answer, choose, type Conventions } from "./choose.ts";
import { calledShortest, repeatedRoute } from "./claims.ts";
import type { Drawn } from "./drawings/marks.ts";
import type { Findings } from "./findings.ts";
import type { Judgement } from "../model/judgement.ts";
import { asPrinted } from "./lists/routes.ts";
import { firstLineOf, type Offer } from "./offer.ts";
import { shortestLength } from "../maze/reference.ts";
import { needsNoSearch } from "./shortcuts.ts";
import { bareLengths, type StatedLength } from "./prose/lengths.ts";
import { checkComplete, checkLength, checkNoPath, checkShortest, type Flaw } from "./validate.ts";

/** A judgement, with the route that it is about. */
export interface Ruling {
  readonly judgement: Judgement;
  readonly offer: Offer | Drawn | null;
}

export const NO_ANSWER: Judgement = {
  verdict: "wrong-answer",
  fault: "no-answer",
  path: null,
  form: null,
  line: null,
  blame: {},
  shortcut: false,
  truncated: false,
  echoesMaze: false,
  unread: false,
};

function lengthsBeside({ lengths, lines, maze }: Findings, offers: readonly Offer[]): StatedLength[] {
  const ends = [offers[0]!, offers.at(-1)!].flatMap(({ lineOf, path }) => [lineOf(0), lineOf(path.length - 1)]);
  const bare = bareLengths(lines, Math.min(...ends), Math.max(...ends));
  // Before several routes, a number may count them.
  return [
    ...lengths,
    ...bare.map((length) => ({ ...length, clear: length.clear && maze.goal !== "all" && offers.length === 1 })),
  ];
}

function misstatedLength(
  maze: Maze,
  lengths: readonly StatedLength[],
  offers: readonly Offer[],
): StatedLength | undefined {
  const clear = lengths.filter((length) => length.clear);
  if (clear.length === 0) return undefined;
  const right = new Set(offers.flatMap(({ path }) => [path.length, path.length - 1]));
  const wrong = clear.filter(
    ({ value, ofShortest }) => !right.has(value) && !(ofShortest && [value, value + 1].includes(shortestLength(maze)!)),
  );
  // With more lengths than routes, some belong to routes that are not printed.
  const unprinted =
    new Set(clear.map(({ value }) => value)).size > new Set(offers.map(({ path }) => path.length)).size &&
    wrong.length < clear.length &&
    clear.length > offers.length;
  return unprinted ? undefined : wrong.at(-1);
}

function sameCells(maze: Maze, a: Path, b: Path): boolean {
  const cells = new Set(a.map((cell) => indexOf(maze, cell)));
  return a.length === b.length && b.every((cell) => cells.has(indexOf(maze, cell)));
}

function ruleOnRoutes(findings: Findings, offers: readonly (Offer | Drawn)[], { numbering }: Conventions): Ruling {
  const { maze } = findings;
  const ruling = (offer: Offer, flaw: Flaw | "undecided" | null, line?: number): Ruling => {
    const { path, form } = offer;
    const found = { ...NO_ANSWER, path, form, line: (line ?? firstLineOf(offer)) + 1 };
    if (flaw === "undecided") return { offer, judgement: { ...found, verdict: "undecided", fault: null, path: null } };
    if (!flaw)
      return { offer, judgement: { ...found, verdict: "pass", fault: null, shortcut: needsNoSearch(maze, path) } };
    const { fault, ...blame } = flaw;
    if (flaw.step === undefined) return { offer, judgement: { ...found, fault, blame } };
    const [cell, before] = [path[flaw.step]!, path[flaw.step - 1]];
    const printed = form === "list" && {
      printed: asPrinted(cell, numbering),
      ...(before && { printedBefore: asPrinted(before, numbering) }),
    };
    return {
      offer,
      judgement: { ...found, fault, line: offer.lineOf(flaw.step) + 1, blame: { ...blame, ...printed } },
    };
  };

  const isUndecided = (offer: Offer | Drawn): boolean => "undecided" in offer && offer.undecided === true;
  const illegal = offers.find((offer) => offer.flaw && !isUndecided(offer));
  if (illegal) return ruling(illegal, illegal.flaw);
  if (offers.some(isUndecided)) return ruling(offers[0]!, "undecided");

  const best =
    maze.goal === "shortest" ? offers.reduce((a, b) => (b.path.length <= a.path.length ? b : a)) : offers.at(-1)!;
  const paths = offers.map(({ path }) => path);
  const ordered = !offers.some((offer) => "unordered" in offer);
  const flaw =
    maze.goal === "all"
      ? checkComplete(maze, paths, ordered)
      : maze.goal === "shortest"
        ? checkShortest(maze, best.path)
        : null;
  if (flaw) return ruling(best, flaw);
  const repeated = maze.goal === "all" && repeatedRoute(findings, offers);
  if (repeated) return ruling(repeated, { fault: "repeated-path" });
  const called = maze.goal !== "any" && calledShortest(findings, offers);
  const tooLong = called && checkShortest(maze, called.path);
  if (tooLong) return ruling(called, tooLong);
  const misstated = misstatedLength(maze, lengthsBeside(findings, offers), offers);
  if (misstated) return ruling(best, checkLength(best.path, misstated.value), misstated.line);
  // Among all the routes, the length of just any one will not do for the shortest.
  const least = maze.goal === "all" && findings.lengths.findLast(({ clear, ofShortest }) => clear && ofShortest);
  const shortest = offers.reduce((a, b) => (b.path.length < a.path.length ? b : a));
  const isMiscalled =
    least && !findings.lengths.some(({ value, ofShortest }) => ofShortest && !checkLength(shortest.path, value));
  return isMiscalled ? ruling(shortest, checkLength(shortest.path, least.value), least.line) : ruling(best, null);
}

/** With the entry at the exit there are no moves to print, and no cells after the entry. */
export function ruleOnEmptyRoute({ maze, lines, denials, lengths }: Findings, isExpected: boolean): Ruling | null {
  if (maze.exit === "border" || !sameCell(maze.entry, maze.exit) || checkNoPath(maze) === null) return null;
  if (denials.some(({ text }) => !/(?:^|: ?)(?:0|\[ ?\])$|no (?:moves?|steps?)|无需|不需/i.test(text))) return null;
  const saysSo =
    lengths.some(({ value }) => value === 0) ||
    denials.some(({ text }) => text === "0") ||
    lines.some((line) =>
      /already (?:at|there|on)|(?:start|entry|entrance) (?:is|equals) (?:the )?(?:exit|end|goal)|[起入][点口](?:就是|即为?|等于|[与和])[终出][点口](?![的坐位])|已经?在[终出]/i.test(
        line,
      ),
    );
  if (!saysSo && !(isExpected && lines.join("\n") !== "")) return null;
  return {
    offer: null,
    judgement: { ...NO_ANSWER, verdict: "pass", fault: null, path: [maze.entry], form: "moves", shortcut: true },
  };
}

function ruleOn(findings: Findings, answer: Answer, conventions: Conventions): Ruling {
  switch (answer.kind) {
    case "routes":
      return ruleOnRoutes(findings, answer.offers, conventions);
    case "nothing":
      return { offer: null, judgement: NO_ANSWER };
    case "no-path": {
      const fault = checkNoPath(findings.maze)?.fault ?? null;
      const verdict = fault ? "wrong-answer" : "pass";
      return {
        offer: null,
        judgement: { ...NO_ANSWER, verdict, fault, form: "no-path", line: answer.line + 1, shortcut: !fault },
      };
    }
  }
}

export function rule(findings: Findings, conventions: Conventions): Ruling {
  return ruleOn(findings, choose(findings, conventions), conventions);
}

/** With no path there is nothing to measure or draw, so those parts are not held against the answer. */
export function partsOf(
  findings: Findings,
  { judgement, offer }: Ruling,
  conventions: Conventions,
): NonNullable<Judgement["parts"]> {
  const { maze, drawings } = findings;
  const passed = judgement.verdict === "pass";
  if (!offer || !passed) return { maze: drawings.showsMaze, length: passed, drawing: passed };
  const answer = choose(findings, conventions);
  const offers = answer.kind === "routes" ? answer.offers : [offer];
  const length = lengthsBeside(findings, offers).some(({ value }) =>
    offers.some(({ path }) => !checkLength(path, value)),
  );
  const agrees = ({ flaw, path }: Drawn): boolean =>
    !flaw && offers.some((listed) => sameCells(maze, listed.path, path));
  return {
    maze: drawings.showsMaze,
    length,
    drawing: offer.form === "drawing" || drawings.read(conventions.marks).some(agrees),
  };
}
