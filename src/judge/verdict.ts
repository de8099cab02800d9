// Judges one output: checks its answer, then what the text claims about that answer.
import { indexOf, type Maze, type Path, sameCell } from "../maze/maze.ts";
import { checkAnswer, type Failure, mainRoute } from "./check/answer.ts";
import { choose, type Conventions } from "./read/choose.ts";
import { calledShortest, pickedAsShortest, repeatedRoute } from "./read/listings.ts";
import type { Findings } from "./read/findings.ts";
import type { Judgement } from "../model/judgement.ts";
import { asPrinted, type Numbering } from "./read/lists/routes.ts";
import { firstLineOf, type Candidate } from "./read/candidate.ts";
import { shortestLength } from "../maze/reference.ts";
import { needsNoSearch } from "./check/shortcuts.ts";
import { bareLengths, type StatedLength } from "./read/prose/lengths.ts";
import { checkLength, checkNoPath, checkShortest } from "./check/routes.ts";

/** "Path: []", "No moves needed", "无需移动" */
const NO_MOVES = /(?:^|: ?)(?:0|\[ ?\])$|no (?:moves?|steps?)|无需|不需/i;
/** "Already at the exit", "起点就是终点" */
const ALREADY_THERE =
  /already (?:at|there|on)|(?:start|entry|entrance) (?:is|equals) (?:the )?(?:exit|end|goal)|[起入][点口](?:就是|即为?|等于|[与和])[终出][点口](?![的坐位])|已经?在[终出]/i;

/** A judgement, with the route that it is about. */
export interface Ruling {
  readonly judgement: Judgement;
  readonly candidate: Candidate | null;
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

function lengthsBeside({ lengths, lines, maze }: Findings, candidates: readonly Candidate[]): StatedLength[] {
  const ends = [candidates[0]!, candidates.at(-1)!].flatMap(({ lineOf, path }) => [lineOf(0), lineOf(path.length - 1)]);
  const bare = bareLengths(lines, Math.min(...ends), Math.max(...ends));
  // Before several routes, a number may count them.
  return [
    ...lengths,
    ...bare.map((length) => ({ ...length, clear: length.clear && maze.goal !== "all" && candidates.length === 1 })),
  ];
}

function misstatedLength(
  maze: Maze,
  lengths: readonly StatedLength[],
  candidates: readonly Candidate[],
): StatedLength | undefined {
  const clear = lengths.filter((length) => length.clear);
  if (clear.length === 0) return undefined;
  const right = new Set(candidates.flatMap(({ path }) => [path.length, path.length - 1]));
  const wrong = clear.filter(
    ({ value, ofShortest }) => !right.has(value) && !(ofShortest && [value, value + 1].includes(shortestLength(maze)!)),
  );
  // With more lengths than routes, some belong to routes that are not printed.
  const unprinted =
    new Set(clear.map(({ value }) => value)).size > new Set(candidates.map(({ path }) => path.length)).size &&
    wrong.length < clear.length &&
    clear.length > candidates.length;
  return unprinted ? undefined : wrong.at(-1);
}

function sameCells(maze: Maze, a: Path, b: Path): boolean {
  const cells = new Set(a.map((cell) => indexOf(maze, cell)));
  return a.length === b.length && b.every((cell) => cells.has(indexOf(maze, cell)));
}

/** The first false claim that the text makes about routes that meet the goal. */
function falseClaim(
  findings: Findings,
  candidates: readonly Candidate[],
): (Failure<Candidate> & { line?: number }) | null {
  const { maze, lengths } = findings;
  const needsShortest = maze.goal === "all" && maze.alsoShortest;
  const picked = needsShortest ? pickedAsShortest(findings, candidates) : undefined;
  const repeated = maze.goal === "all" && repeatedRoute(findings, candidates);
  if (repeated && repeated !== picked) return { route: repeated, flaw: { fault: "repeated-path" } };
  if (needsShortest && !picked) return { route: candidates.at(-1)!, flaw: { fault: "shortest-missing" } };
  const called = picked ?? (maze.goal !== "any" && calledShortest(findings, candidates));
  const tooLong = called && checkShortest(maze, called.path);
  if (tooLong) return { route: called, flaw: tooLong };
  const wrongLength = (route: Candidate, { value, line }: StatedLength) => {
    const flaw = checkLength(route.path, value);
    return flaw && { route, flaw, line };
  };
  const misstated = misstatedLength(maze, lengthsBeside(findings, candidates), candidates);
  if (misstated) return wrongLength(mainRoute(maze, candidates), misstated);
  // Under `all`, a length that is called the shortest must be that of the shortest route.
  const least = maze.goal === "all" && lengths.findLast(({ clear, ofShortest }) => clear && ofShortest);
  const shortest = candidates.reduce((a, b) => (b.path.length < a.path.length ? b : a));
  const isWrong = least && !lengths.some(({ value, ofShortest }) => ofShortest && !checkLength(shortest.path, value));
  return isWrong ? wrongLength(shortest, least) : null;
}

/** The verdict for a failure or for none. With a `numbering`, the bad step is also given as the student writes it. */
export function judgementOf(failure: Failure | null, numbering?: Numbering): Judgement {
  if (!failure) return { ...NO_ANSWER, verdict: "pass", fault: null };
  if (failure.flaw === "undecided") return { ...NO_ANSWER, verdict: "undecided", fault: null };
  const { fault, ...blame } = failure.flaw;
  if (!numbering || blame.step === undefined) return { ...NO_ANSWER, fault, blame };
  const [cell, before] = [failure.route!.path[blame.step], failure.route!.path[blame.step - 1]];
  const printed = {
    ...(cell && { printed: asPrinted(cell, numbering) }),
    ...(before && { printedBefore: asPrinted(before, numbering) }),
  };
  return { ...NO_ANSWER, fault, blame: { ...blame, ...printed } };
}

/** With the entry at the exit there are no moves to print, and no cells after the entry. */
export function ruleOnEmptyRoute({ maze, lines, noPathClaims, lengths }: Findings, isExpected: boolean): Ruling | null {
  if (maze.exit === "border" || !sameCell(maze.entry, maze.exit) || checkNoPath(maze) === null) return null;
  if (noPathClaims.some(({ text }) => !NO_MOVES.test(text))) return null;
  const saysSo =
    lengths.some(({ value }) => value === 0) ||
    noPathClaims.some(({ text }) => text === "0") ||
    lines.some((line) => ALREADY_THERE.test(line));
  if (!saysSo && !(isExpected && lines.join("\n") !== "")) return null;
  return {
    candidate: null,
    judgement: { ...NO_ANSWER, verdict: "pass", fault: null, path: [maze.entry], form: "moves", shortcut: true },
  };
}

export function rule(findings: Findings, conventions: Conventions): Ruling {
  const { maze } = findings;
  const answer = choose(findings, conventions);
  if (answer.kind === "nothing") return { candidate: null, judgement: NO_ANSWER };
  const wrong = checkAnswer(maze, answer);
  if (answer.kind === "no-path") {
    const judgement = { ...judgementOf(wrong), form: answer.kind, line: answer.line! + 1, shortcut: !wrong };
    return { candidate: null, judgement };
  }
  const claim = wrong ? null : falseClaim(findings, answer.routes);
  const failure = wrong ?? claim;
  const candidate = failure?.route ?? mainRoute(maze, answer.routes);
  const judged = judgementOf(failure, candidate.form === "list" ? conventions.numbering : undefined);
  const { step } = judged.blame;
  const line = step === undefined ? (claim?.line ?? firstLineOf(candidate)) : candidate.lineOf(step);
  const path = judged.verdict === "undecided" ? null : candidate.path;
  const shortcut = !failure && needsNoSearch(maze, candidate.path);
  return { candidate, judgement: { ...judged, path, form: candidate.form, line: line + 1, shortcut } };
}

/** Which of the optional parts were printed. A right "no path" earns the length and the drawing too. */
export function partsOf(
  findings: Findings,
  { judgement, candidate }: Ruling,
  conventions: Conventions,
): NonNullable<Judgement["parts"]> {
  const { maze, drawings } = findings;
  const passed = judgement.verdict === "pass";
  if (!candidate || !passed) return { maze: drawings.showsMaze, length: passed, drawing: passed };
  const answer = choose(findings, conventions);
  const candidates = answer.kind === "routes" ? answer.routes : [candidate];
  const length = lengthsBeside(findings, candidates).some(({ value }) =>
    candidates.some(({ path }) => !checkLength(path, value)),
  );
  const agrees = ({ flaw, path }: Candidate): boolean =>
    !flaw && candidates.some((listed) => sameCells(maze, listed.path, path));
  return {
    maze: drawings.showsMaze,
    length,
    drawing: candidate.form === "drawing" || drawings.read(conventions.marks).some(agrees),
  };
}
