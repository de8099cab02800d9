// The one place that decides which of the things found in an output is its answer.
import { touches } from "../../maze/adjacent.ts";
import { indexOf, isInside, type Maze, sameCell } from "../../maze/maze.ts";
import type { Answer } from "../check/answer.ts";
import type { Findings } from "./findings.ts";
import type { Dialect } from "../../model/judgement.ts";
import { isGoal, type Numbering, readLists } from "./lists/routes.ts";
import { readMoves } from "./moves/routes.ts";
import { firstLineOf, type Candidate } from "./candidate.ts";
import { walkingShare } from "./prose/directions.ts";

export interface Conventions {
  readonly numbering: Numbering;
  /** The only form that counts, if the course has pinned one. */
  readonly form: Dialect["form"] | undefined;
  /** The marks that the submission draws its routes with. */
  readonly marks: ReadonlySet<string>;
}

/** If fewer of a list's steps go to a neighbour, it is a set of cells, such as the walls, and not a walk. */
const MIN_WALKING_SHARE = 0.3;
/** A list of this many cells may only name the ends: `From (0,0) to (4,4)`. */
const TWO_ENDS = 2;
/** Up to this many moves may be words of a sentence: `from left to right`. */
const MAX_STRAY_MOVES = 2;
/** This many moves may be an attempt at a route, even with no heading and far from the exit. */
const MIN_ATTEMPT_MOVES = 4;
/** More unfinished lists than this are snapshots of the search's stack. */
const MAX_UNFINISHED = 2;
/** How much an illegal candidate looks like the answer. Each end in place, and its walking share, add up to 1 more. */
const LIKENESS = { least: 0.01, endsOnly: 0.1, walk: 1, notLogged: 2 };
/** "Path from (0,0)" goes on to name the ends. */
const NAMES_ENDS = /from|从/i;

function isComplete(maze: Maze, { path }: Candidate): boolean {
  return sameCell(path[0]!, maze.entry) && isGoal(maze, path.at(-1)!);
}

/** Whether it jumps or goes back on itself, as the record of a search does. */
function wanders({ path, flaw }: Candidate): boolean {
  if (!flaw) return false;
  if (flaw.fault === "revisit" || path.some((cell, at) => at > 0 && !touches(path[at - 1]!, cell))) return true;
  return new Set(path.map(([row, column]) => row * 2 ** 20 + column)).size < path.length;
}

function covers(maze: Maze, trace: Candidate, route: Candidate): boolean {
  const cells = new Set(trace.path.filter((cell) => isInside(maze, ...cell)).map((cell) => indexOf(maze, cell)));
  return route.path.every((cell) => cells.has(indexOf(maze, cell)));
}

/** A line that names the two ends, or a legend that names each direction once. */
function isMention({ path, form, flaw }: Candidate): boolean {
  if (!flaw) return false;
  if (form === "list") return path.length <= TWO_ENDS;
  const moves = path.length - 1;
  return moves <= MAX_STRAY_MOVES || ((moves === 4 || moves === 8) && sameCell(path[0]!, path.at(-1)!));
}

function isLogged(candidate: Candidate): boolean {
  return candidate.logged || candidate.heading.label === "search";
}

/** Routes that one print statement wrote are of one kind. */
function kindOf({ form, heading }: Candidate): string {
  return form + heading.words;
}

/** The legal routes, and those illegal candidates that are meant as routes too and are not traces of the search. */
function routesToCheck(maze: Maze, stated: readonly Candidate[], legal: readonly Candidate[]): Candidate[] {
  const peers = new Set(legal.map(kindOf));
  const [firstLine, last] = [firstLineOf(legal[0]!), legal.at(-1)!];
  return stated.filter((candidate) => {
    if (!candidate.flaw) return true;
    const isPeer = peers.has(kindOf(candidate));
    // A search may print its route so far, which is legal as far as it goes. A guess runs into a wall.
    if (!isComplete(maze, candidate))
      return isPeer && !wanders(candidate) && (candidate.flaw.fault === "wall" || candidate.flaw.fault === "bounds");
    if (!wanders(candidate)) return true;
    if (walkingShare(candidate.path) < MIN_WALKING_SHARE) return false;
    if (isPeer && (firstLineOf(candidate) > firstLine || candidate.heading.label === "route")) return true;
    return (
      candidate.heading.label === "route" || !(covers(maze, candidate, last) || covers(maze, candidate, legal[0]!))
    );
  });
}

/** Among illegal candidates, the one most likely to be meant as the answer. */
function likeliest(maze: Maze, candidates: readonly Candidate[]): Candidate | undefined {
  const likeness = (candidate: Candidate): number => {
    const endsInPlace =
      Number(sameCell(candidate.path[0]!, maze.entry) && candidate.form === "list") +
      Number(isGoal(maze, candidate.path.at(-1)!));
    const walks = walkingShare(candidate.path);
    if (candidate.form === "list" && isMention(candidate)) {
      // One or two cells are an attempt if they are the two ends, or start at the entry under no unrelated heading.
      const setsOut =
        candidate.flaw?.fault === "end" && (candidate.heading.words === "" || candidate.heading.label === "route");
      return !candidate.logged && (endsInPlace === 2 || setsOut) ? LIKENESS.endsOnly : 0;
    }
    if (isMention(candidate) || (walks < MIN_WALKING_SHARE && endsInPlace < 2)) return 0;
    const isBrief = candidate.form === "moves" && candidate.path.length <= MIN_ATTEMPT_MOVES;
    if (isBrief && endsInPlace === 0 && candidate.heading.label !== "route") return 0;
    return LIKENESS.walk + endsInPlace + walks + (isLogged(candidate) ? 0 : LIKENESS.notLogged);
  };
  let [best, most]: [Candidate | undefined, number] = [undefined, LIKENESS.least];
  for (const candidate of candidates) {
    const score = likeness(candidate);
    if (score >= most) [best, most] = [candidate, score];
  }
  return best;
}

function startingAtExit(candidate: Candidate): Candidate {
  const lineOf = (step: number): number => candidate.lineOf(candidate.path.length - 1 - step);
  return { ...candidate, path: candidate.path.toReversed(), lineOf, flaw: { fault: "start", step: 0 } };
}

function writtenCandidates({ maze, sequences, moves }: Findings, { numbering, form }: Conventions): Candidate[] {
  const lists = (form ?? "list") === "list" ? readLists(maze, sequences, numbering) : [];
  const inOrder = lists.some(({ flaw, reversed, path }) => !flaw && !reversed && path.length > TWO_ENDS);
  // A list may run backwards only if the output also has a legal one in the dialect's order.
  const candidates = inOrder
    ? lists
    : lists.map((candidate) => (candidate.reversed ? startingAtExit(candidate) : candidate));
  if ((form ?? "moves") !== "moves") return candidates;
  const legalMoves = (order: Dialect["order"]): Candidate[] | null => {
    const read = readMoves(maze, moves, order);
    return read.some(({ flaw }) => !flaw) ? read : null;
  };
  const beside = inOrder && moves.length > 0 ? (legalMoves("entry-first") ?? legalMoves("exit-first")) : null;
  return [...candidates, ...(beside ?? readMoves(maze, moves, numbering.order))];
}

/** A mention of the ends, or of one direction, can be a legal route by chance. Drops it unless it is meant as one. */
function withoutMentions(candidates: readonly Candidate[], { noPathClaims, drawings }: Findings): Candidate[] {
  const saysNoPath = noPathClaims.length > 0;
  const longer = candidates.filter(
    (candidate) => candidate.path.length > TWO_ENDS && !isMention(candidate) && candidate.heading.label !== "search",
  );
  const starts = new Set(longer.map(firstLineOf));
  const isAlone = longer.length === 0 && !saysNoPath;
  const peers = new Set(longer.filter(({ flaw, logged }) => !flaw && !logged).map(kindOf));
  const isMeant = (candidate: Candidate): boolean =>
    (isAlone && (drawings.line < 0 || candidate.heading.words === "")) ||
    peers.has(kindOf(candidate)) ||
    (!saysNoPath &&
      candidate.heading.label === "route" &&
      !starts.has(firstLineOf(candidate)) &&
      !NAMES_ENDS.test(candidate.heading.text));
  return candidates.filter(
    (candidate) => candidate.flaw !== null || candidate.path.length > TWO_ENDS || isMeant(candidate),
  );
}

export function choose(findings: Findings, conventions: Conventions): Answer<Candidate> {
  const { maze, drawings, noPathClaims } = findings;
  const routes = (candidates: readonly Candidate[]): Answer<Candidate> => ({ kind: "routes", routes: candidates });
  const drawn = (): Candidate[] =>
    (conventions.form ?? "drawing") === "drawing" ? drawings.read(conventions.marks) : [];
  const candidates = withoutMentions(writtenCandidates(findings, conventions), findings)
    .map((candidate) => ({ candidate, line: firstLineOf(candidate) }))
    .sort((a, b) => a.line - b.line)
    .map(({ candidate }) => candidate);
  const stated = candidates.filter((candidate) => !isMention(candidate) && !isLogged(candidate));
  const legal = stated.filter(({ flaw }) => !flaw);
  if (legal.length > 0) return routes(routesToCheck(maze, stated, legal));

  const walks = stated.filter((candidate) => !wanders(candidate));
  const complete = walks.find((candidate) => isComplete(maze, candidate));
  if (complete) return routes([complete]);

  // An unfinished list still outranks a drawing or a trace, unless it is one of many snapshots of the stack.
  const isAnchored = ({ form, path, flaw }: Candidate): boolean =>
    form === "list" ? sameCell(path[0]!, maze.entry) || isGoal(maze, path.at(-1)!) : flaw!.step! >= MIN_ATTEMPT_MOVES;
  const partial = walks.filter((candidate) =>
    candidate.heading.label === "route"
      ? walks.length <= MAX_UNFINISHED
      : stated.length <= MAX_UNFINISHED && isAnchored(candidate),
  );
  const attempt = likeliest(maze, partial);
  if (attempt && noPathClaims.length === 0) return routes([attempt]);

  // A list that jumps or backtracks is taken for a trace if a drawing follows it, or if a log gives a clean route.
  const wandering = stated.findLast(
    (candidate) => isComplete(maze, candidate) && walkingShare(candidate.path) >= MIN_WALKING_SHARE,
  );
  const misstated = wandering && wandering.heading.label === "route" ? wandering : undefined;
  const pictures = wandering && firstLineOf(wandering) > drawings.line ? [] : drawn();
  const isEcho = drawings.line < 0 && noPathClaims.length > 0;
  const traces = misstated
    ? []
    : candidates.filter(
        (candidate) =>
          isLogged(candidate) && !isMention(candidate) && !wanders(candidate) && isComplete(maze, candidate),
      );
  if (pictures.length > 0 && pictures.every(({ flaw }) => !flaw) && !isEcho)
    return routes([...traces.filter(({ flaw }) => !flaw), ...pictures]);
  // The cells that a search visited may form a route by luck, which does not undo a "no path" after them.
  const stands = (trace: Candidate): boolean =>
    !trace.flaw &&
    !(trace.heading.label === "search" && noPathClaims.at(-1)!.line > trace.lineOf(trace.path.length - 1));
  if (traces.length > 0 && (noPathClaims.length === 0 || traces.some(stands))) return routes(traces);
  if (noPathClaims.length > 0) return { kind: "no-path", line: noPathClaims[0]!.line };

  const flawed = candidates.filter(({ flaw }) => flaw);
  const blamed = misstated ?? likeliest(maze, flawed);
  const blamesDrawing =
    pictures.length > 0 &&
    (!blamed || isLogged(blamed) || isMention(blamed) || pictures.some(({ undecided }) => undecided));
  if (blamesDrawing) return routes(pictures);
  return blamed ? routes([blamed]) : { kind: "nothing" };
}
