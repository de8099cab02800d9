// What counts as evidence for and against each bug of the catalogue. No rule assumes a direction order or a kind of search.
import type { Scope } from "../harness/harness.ts";
import { judge } from "../judge/judge.ts";
import { answerOf, checkAnswer } from "../judge/check/answer.ts";
import { indexOf, isExit, isInside, isOpen, type Maze, sameCell } from "../maze/maze.ts";
import { neighbours } from "../maze/neighbours.ts";
import { shortestLength } from "../maze/reference.ts";
import { hasLoop, openEdgeCells, sharesLine, categoryOf } from "../maze/shapes.ts";
import type { JudgedRun } from "../model/judged-run.ts";
import type { Bug } from "../model/results.ts";
import { memoize } from "../util/memoize.ts";
import { CATALOGUE, type Mutant } from "./catalogue.ts";
import { noBoundsCheck } from "./bounds-hypothesis.ts";
import { missingDirections } from "./directions-hypothesis.ts";
import { gaveUp, showsIf, solverOf, type Hypothesis, usualPlan, type Weight } from "./hypothesis.ts";
import { isFailure, symptomOf } from "./symptoms.ts";

/** The bug shows when a wrong answer is the right one for the maze that the program believes it was given. */
function misreader({ bug, solver }: Mutant, misread: (maze: Maze) => Maze): Hypothesis {
  const isSane = (believed: Maze): boolean =>
    isOpen(believed, ...believed.entry) && (believed.exit === "border" || isInside(believed, ...believed.exit));
  const weigh = (run: JudgedRun): Weight => {
    const believed = misread(run.maze);
    if (believed === run.maze) return "unrelated";
    if (!isSane(believed) || isExit(believed, ...believed.entry)) return isFailure(run) ? "fits" : "unrelated";
    if (run.verdict !== "pass" && run.verdict !== "wrong-answer") return "unrelated";
    // The route is right for the real maze too, so it shows no misreading.
    if (symptomOf(run) === "wrong-length") return "unrelated";
    const { path } = run.judgement;
    const agrees = gaveUp(run)
      ? shortestLength(believed) === null
      : (path !== null && !checkAnswer(believed, answerOf([path]))) || judge(believed, run.output).verdict === "pass";
    if (run.verdict === "pass") return agrees ? "unrelated" : "refutes";
    // Silence on a maze that has no path anyway says nothing of how the maze was read.
    return showsIf(agrees && !(gaveUp(run) && shortestLength(run.maze) === null));
  };
  // With other endpoints, a route between them is far stronger evidence than "no path".
  const isInformative = (maze: Maze): boolean => {
    const believed = misread(maze);
    const moved = believed.entry !== maze.entry || believed.exit !== maze.exit;
    return !moved || (isSane(believed) && categoryOf(believed) === "solvable");
  };
  return { bug, weigh, plan: usualPlan(solver, isInformative) };
}

/** Every cell is open and touches an earlier one, and the list runs from the entry to an exit: the search's trail. */
function isTrail(run: JudgedRun): boolean {
  const { maze, judgement } = run;
  const { path } = judgement;
  if (!path || !["jump", "revisit"].includes(symptomOf(run))) return false;
  const seen = new Set([indexOf(maze, maze.entry)]);
  const grows = path.slice(1).every((cell) => {
    const touches = isOpen(maze, ...cell) && neighbours(maze, cell).some((other) => seen.has(indexOf(maze, other)));
    return seen.add(indexOf(maze, cell)) && touches;
  });
  return grows && seen.size > (shortestLength(maze) ?? Infinity) && path.some((cell) => isExit(maze, ...cell));
}

/** The route is legal from its last visit to the entry on, as it is when the entry is just never marked. */
function onlyReentersEntry({ maze, judgement: { path } }: JudgedRun): boolean {
  const restart = path?.findLastIndex((cell) => sameCell(cell, maze.entry)) ?? 0;
  return restart > 0 && checkAnswer({ ...maze, goal: "any" }, answerOf([path!.slice(restart)])) === null;
}

/** A route that stops after a cell or two may not be read as a route at all. */
function startsBesideExitLine(maze: Maze): boolean {
  const { entry, exit } = maze;
  return exit !== "border" && [entry, ...neighbours(maze, entry)].some((cell) => sharesLine(cell, exit));
}

/** Under `all`, a program that picks the wrong route as the shortest has still found every route. */
const missesRoutes = (run: JudgedRun): boolean =>
  symptomOf(run) === (run.maze.goal === "all" ? "missing-paths" : "not-shortest");
/** Missing such an exit looks just like stopping early. */
const hasExitInLine = (maze: Maze): boolean =>
  maze.exit === "border" && openEdgeCells(maze).some((cell) => isExit(maze, ...cell) && sharesLine(cell, maze.entry));
/** In a maze without loops, never unmarking cells is harmless, so only stopping early can miss a route. */
const firstPathPlan = usualPlan(solverOf("first-path"), (maze) => !hasLoop(maze) && !hasExitInLine(maze));

function simple(kind: Exclude<Bug["kind"], "missing-direction">, weigh: Hypothesis["weigh"]): Hypothesis {
  return { bug: { kind }, weigh, plan: usualPlan(solverOf(kind)) };
}

const FIXED_HYPOTHESES: readonly Hypothesis[] = [
  ...CATALOGUE.flatMap((mutant) => (mutant.misread ? [misreader(mutant, mutant.misread)] : [])),
  {
    ...simple("first-path", (run) => {
      if (symptomOf(run) !== "missing-paths") return showsIf(missesRoutes(run));
      return (run.judgement.blame.found ?? 0) > 1 ? "refutes" : "shows";
    }),
    plan: firstPathPlan,
  },
  {
    ...simple("marks-never-undone", (run) =>
      missesRoutes(run) ? (hasLoop(run.maze) ? "shows" : "refutes") : "unrelated",
    ),
    plan(pool) {
      const controls = firstPathPlan(pool).traps;
      return { traps: controls.length > 0 ? usualPlan(solverOf("marks-never-undone"))(pool).traps : [], controls };
    },
  },
  simple("dead-ends-kept", (run) => (onlyReentersEntry(run) ? "fits" : showsIf(isTrail(run)))),
  {
    ...simple("stops-in-exit-line", (run) => {
      const { exit } = run.maze;
      const { path } = run.judgement;
      if (exit === "border" || !isFailure(run)) return "unrelated";
      if (startsBesideExitLine(run.maze)) return "fits";
      const stop = path?.findIndex((cell) => sharesLine(cell, exit));
      return showsIf(symptomOf(run) === "end" && stop === path!.length - 1);
    }),
    plan: usualPlan(solverOf("stops-in-exit-line"), (maze) => !startsBesideExitLine(maze)),
  },
  simple("entry-is-exit", (run) => {
    if (categoryOf(run.maze) !== "entry-is-exit") return "unrelated";
    return isFailure(run) ? "shows" : "refutes";
  }),
];

const wordsIn = ({ output }: JudgedRun): string[] => output.match(/\p{L}+/gu) ?? [];
const silencePlan = memoize(usualPlan(solverOf("silent-no-path")));

/** Words that appear in no run with a route are a "no path" message that the reader missed, so they are not silence. */
function silentNoPath(runs: readonly JudgedRun[]): Hypothesis {
  const weigh = (run: JudgedRun): Weight => {
    if (shortestLength(run.maze) !== null) return symptomOf(run) === "no-answer" ? "refutes" : "unrelated";
    if (run.verdict === "pass" && categoryOf(run.maze) === "unsolvable") return "refutes";
    if (symptomOf(run) !== "no-answer") return "unrelated";
    const usual = new Set(runs.filter(({ judgement }) => judgement.path).flatMap(wordsIn));
    return showsIf(wordsIn(run).every((word) => usual.has(word)));
  };
  return { bug: { kind: "silent-no-path" }, weigh, plan: silencePlan };
}

export function hypothesesFor(runs: readonly JudgedRun[], moves: Maze["moves"], ringed: Scope["ringed"]): Hypothesis[] {
  return [...missingDirections(runs, moves), noBoundsCheck(ringed), silentNoPath(runs), ...FIXED_HYPOTHESES];
}
