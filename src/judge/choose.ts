// The one place that decides which of the things found in an output is its answer.
import { indexOf, isInside, type Maze, sameCell } from "../maze/maze.ts";
import type { Drawn } from "./drawings/marks.ts";
import type { Findings } from "./findings.ts";
import type { Dialect } from "../model/judgement.ts";
import { isGoal, type Numbering, readLists } from "./lists/routes.ts";
import { readMoves } from "./moves/routes.ts";
import { firstLineOf, type Offer } from "./offer.ts";
import { touches, walkingShare } from "./prose/directions.ts";

export type Answer =
  /** Every one of these has to be legal. */
  | { readonly kind: "routes"; readonly offers: readonly (Offer | Drawn)[] }
  | { readonly kind: "no-path"; readonly line: number }
  | { readonly kind: "nothing" };

export interface Conventions {
  readonly numbering: Numbering;
  /** The only form that counts, if the course has pinned one. */
  readonly form: Dialect["form"] | undefined;
  /** The marks that the submission draws its routes with. */
  readonly marks: ReadonlySet<string>;
}

function isComplete(maze: Maze, { path }: Offer): boolean {
  return sameCell(path[0]!, maze.entry) && isGoal(maze, path.at(-1)!);
}

/** Whether it jumps or goes back on itself, as the record of a search does. */
function wanders({ path, flaw }: Offer): boolean {
  if (!flaw) return false;
  if (flaw.fault === "revisit" || path.some((cell, at) => at > 0 && !touches(path[at - 1]!, cell))) return true;
  return new Set(path.map(([row, column]) => row * 2 ** 20 + column)).size < path.length;
}

function covers(maze: Maze, trace: Offer, route: Offer): boolean {
  const cells = new Set(trace.path.filter((cell) => isInside(maze, ...cell)).map((cell) => indexOf(maze, cell)));
  return route.path.every((cell) => cells.has(indexOf(maze, cell)));
}

/** A line that names the two ends, or a legend that names each direction once. */
function isRemark({ path, form, flaw }: Offer): boolean {
  if (!flaw) return false;
  if (form === "list") return path.length <= 2;
  return path.length <= 3 || ((path.length === 5 || path.length === 9) && sameCell(path[0]!, path.at(-1)!));
}

function isLogged(offer: Offer): boolean {
  return offer.logged || offer.heading.label === "search";
}

/** Routes that one print statement wrote are of one kind. */
function kindOf({ form, heading }: Offer): string {
  return form + heading.words;
}

/** The lists and moves that are put forward as routes, beside at least one legal route. */
function rivalsOf(maze: Maze, stated: readonly Offer[], legal: readonly Offer[]): Offer[] {
  const peers = new Set(legal.map(kindOf));
  const [firstLine, last] = [firstLineOf(legal[0]!), legal.at(-1)!];
  return stated.filter((offer) => {
    if (!offer.flaw) return true;
    const isPeer = peers.has(kindOf(offer));
    // The routes so far of a search are legal as far as they go; guesses are not.
    if (!isComplete(maze, offer))
      return isPeer && !wanders(offer) && (offer.flaw.fault === "wall" || offer.flaw.fault === "bounds");
    if (!wanders(offer)) return true;
    if (walkingShare(offer.path) < 0.3) return false;
    if (isPeer && (firstLineOf(offer) > firstLine || offer.heading.label === "route")) return true;
    return offer.heading.label === "route" || !(covers(maze, offer, last) || covers(maze, offer, legal[0]!));
  });
}

/** Of things that are not routes, the one that looks most like a try at one. */
function likeliest(maze: Maze, offers: readonly Offer[]): Offer | undefined {
  const likeness = (offer: Offer): number => {
    const anchors =
      Number(sameCell(offer.path[0]!, maze.entry) && offer.form === "list") + Number(isGoal(maze, offer.path.at(-1)!));
    const walks = walkingShare(offer.path);
    if (offer.form === "list" && isRemark(offer)) {
      // One or two cells are a try at a route if they are both its ends, or set out from the entry with no other words.
      const setsOut = offer.flaw?.fault === "end" && (offer.heading.words === "" || offer.heading.label === "route");
      return !offer.logged && (anchors === 2 || setsOut) ? 0.1 : 0;
    }
    if (isRemark(offer) || (walks < 0.3 && anchors < 2)) return 0;
    if (offer.form === "moves" && offer.path.length < 5 && anchors === 0 && offer.heading.label !== "route") return 0;
    return 1 + anchors + walks + (isLogged(offer) ? 0 : 2);
  };
  let [best, most]: [Offer | undefined, number] = [undefined, 0.01];
  for (const offer of offers) {
    const score = likeness(offer);
    if (score >= most) [best, most] = [offer, score];
  }
  return best;
}

function writtenOffers({ maze, runs, moves }: Findings, { numbering, form }: Conventions): Offer[] {
  const lists = (form ?? "list") === "list" ? readLists(maze, runs, numbering) : [];
  const inOrder = lists.some(({ flaw, contrary, path }) => !flaw && !contrary && path.length > 2);
  // Only beside a route in the dialect's order may another be read the other way round.
  const offers = inOrder
    ? lists
    : lists.map(
        (offer): Offer =>
          offer.contrary
            ? {
                ...offer,
                path: offer.path.toReversed(),
                lineOf: (step) => offer.lineOf(offer.path.length - 1 - step),
                flaw: { fault: "start", step: 0 },
              }
            : offer,
      );
  if ((form ?? "moves") !== "moves") return offers;
  const legalMoves = (order: Dialect["order"]): Offer[] | null => {
    const read = readMoves(maze, moves, order);
    return read.some(({ flaw }) => !flaw) ? read : null;
  };
  const beside = inOrder && moves.length > 0 ? (legalMoves("entry-first") ?? legalMoves("exit-first")) : null;
  return [...offers, ...(beside ?? readMoves(maze, moves, numbering.order))];
}

/** A mention of an end or of one direction can be a legal route, but is not the answer beside anything longer. */
function withoutScraps(offers: readonly Offer[], { denials, drawings }: Findings): Offer[] {
  const isDenied = denials.length > 0;
  const longer = offers.filter(
    (offer) => offer.path.length > 2 && !isRemark(offer) && offer.heading.label !== "search",
  );
  const starts = new Set(longer.map(firstLineOf));
  const isAlone = longer.length === 0 && !isDenied;
  const peers = new Set(longer.filter(({ flaw, logged }) => !flaw && !logged).map(kindOf));
  const isMeant = (offer: Offer): boolean =>
    (isAlone && (drawings.line < 0 || offer.heading.words === "")) ||
    peers.has(kindOf(offer)) ||
    (!isDenied &&
      offer.heading.label === "route" &&
      !starts.has(firstLineOf(offer)) &&
      !/from|从/i.test(offer.heading.text));
  return offers.filter((offer) => offer.flaw !== null || offer.path.length > 2 || isMeant(offer));
}

export function choose(findings: Findings, conventions: Conventions): Answer {
  const { maze, drawings, denials } = findings;
  const routes = (offers: readonly Offer[]): Answer => ({ kind: "routes", offers });
  const drawn = (): Drawn[] => ((conventions.form ?? "drawing") === "drawing" ? drawings.read(conventions.marks) : []);
  const offers = withoutScraps(writtenOffers(findings, conventions), findings)
    .map((offer) => ({ offer, line: firstLineOf(offer) }))
    .sort((a, b) => a.line - b.line)
    .map(({ offer }) => offer);
  const stated = offers.filter((offer) => !isRemark(offer) && !isLogged(offer));
  const legal = stated.filter(({ flaw }) => !flaw);
  if (legal.length > 0) return routes(rivalsOf(maze, stated, legal));

  const walks = stated.filter((offer) => !wanders(offer));
  const complete = walks.find((offer) => isComplete(maze, offer));
  if (complete) return routes([complete]);

  // A list that stops short still outranks a drawing or a trace, unless it is one of many pictures of the stack.
  const isAnchored = ({ form, path, flaw }: Offer): boolean =>
    form === "list" ? sameCell(path[0]!, maze.entry) || isGoal(maze, path.at(-1)!) : flaw!.step! > 3;
  const partial = walks.filter((offer) =>
    offer.heading.label === "route" ? walks.length <= 2 : stated.length <= 2 && isAnchored(offer),
  );
  const attempt = likeliest(maze, partial);
  if (attempt && denials.length === 0) return routes([attempt]);

  // A list that jumps or backtracks is a trace if a drawing follows it, or a log that does not.
  const wandering = stated.findLast((offer) => isComplete(maze, offer) && walkingShare(offer.path) >= 0.3);
  const misstated = wandering && wandering.heading.label === "route" ? wandering : undefined;
  const pictures = wandering && firstLineOf(wandering) > drawings.line ? [] : drawn();
  const isEcho = drawings.line < 0 && denials.length > 0;
  const traces = misstated
    ? []
    : offers.filter((offer) => isLogged(offer) && !isRemark(offer) && !wanders(offer) && isComplete(maze, offer));
  if (pictures.length > 0 && pictures.every(({ flaw }) => !flaw) && !isEcho)
    return routes([...traces.filter(({ flaw }) => !flaw), ...pictures]);
  // The cells that a search visited may form a route by luck, which does not undo a "no path" after them.
  const stands = (trace: Offer): boolean =>
    !trace.flaw && !(trace.heading.label === "search" && denials.at(-1)!.line > trace.lineOf(trace.path.length - 1));
  if (traces.length > 0 && (denials.length === 0 || traces.some(stands))) return routes(traces);
  if (denials.length > 0) return { kind: "no-path", line: denials[0]!.line };

  const blamed =
    misstated ??
    likeliest(
      maze,
      offers.filter(({ flaw }) => flaw),
    );
  const blamesDrawing =
    pictures.length > 0 &&
    (!blamed || isLogged(blamed) || isRemark(blamed) || pictures.some(({ undecided }) => undecided));
  if (blamesDrawing) return routes(pictures);
  return blamed ? routes([blamed]) : { kind: "nothing" };
}
