import type { Evidence, Verdict } from "../../model/results.ts";
import type { Dialect, Fault, Judgement } from "../../model/judgement.ts";
import { isMove, touches } from "../../maze/adjacent.ts";
import { type Cell, fromMazeData, isOpen, type Maze, type Path } from "../../maze/maze.ts";
import { shortestPath, solve } from "../../maze/solve.ts";
import type { Advice } from "../../words/phrases.ts";
import type { Words } from "../../words/words.ts";
import { type Block, code, present, quiet, text, type Tone } from "./blocks.ts";
import type { Picture } from "./picture.ts";

export function toneOf(verdict: Verdict): Tone {
  if (verdict === "pass") return "good";
  return verdict === "undecided" || verdict === "grader-error" ? "unsure" : "bad";
}

export function adviceFor({ verdict, fault }: { verdict: Verdict; fault: Fault | null }, words: Words): Advice {
  return verdict === "wrong-answer" && fault ? words.answer.fault[fault] : words.answer.verdict[verdict];
}

export function adviceForRun({ verdict, judgement }: Evidence, words: Words): Advice {
  return adviceFor({ verdict, fault: judgement?.fault ?? null }, words);
}

export function cellText([first, second]: Cell): string {
  return `(${first}, ${second})`;
}

function inDialect([row, column]: Cell, dialect: Dialect | null): Cell {
  const base = dialect?.base ?? 0;
  return dialect?.axes === "column-first" ? [column + base, row + base] : [row + base, column + base];
}

/** A step to an open neighbour is refused for its direction or as a squeeze, and neither is a jump to a student. */
function neighbourFault(maze: Maze, before: Cell | undefined, cell: Cell): "diagonal" | "direction" | "squeeze" | null {
  if (!before || !touches(before, cell) || !isOpen(maze, ...cell)) return null;
  if (isMove(maze, cell[0] - before[0], cell[1] - before[1])) return "squeeze";
  return maze.moves === 4 ? "diagonal" : "direction";
}

function describeFault(maze: Maze, judgement: Judgement, dialect: Dialect | null, { answer }: Words): string | null {
  const { fault, path, blame } = judgement;
  switch (fault) {
    case null:
    case "no-answer":
    case "repeated-path":
    case "several-numbers":
    case "shortest-missing":
      return null;
    case "wrong-format": {
      const { column, wanted, printed } = blame.difference!;
      return answer.difference(judgement.line!, column, wanted, printed);
    }
    case "false-no-path":
      return path && answer.routeAndNoPath;
    case "not-shortest":
    case "missing-paths":
    case "wrong-length":
    case "wrong-count":
      if (blame.found === undefined) return null;
      if (blame.expected === undefined) return answer.number.impossible(blame.found);
      if (fault === "wrong-count" || maze.answer) return answer.number.wrong(blame.found, blame.expected);
      return answer.amount[fault](blame.found, blame.expected);
    default: {
      const [before, cell] = blame.step === undefined ? [] : [path?.[blame.step - 1], path?.[blame.step]];
      if (!cell) return null;
      const written = (at: Cell, printed?: Cell): string => cellText(printed ?? inDialect(at, dialect));
      const kind = ((fault === "jump" || fault === "wall") && neighbourFault(maze, before, cell)) || fault;
      return answer.step[kind]({
        cell: written(cell, blame.printed),
        before: before ? written(before, blame.printedBefore) : null,
        entry: written(maze.entry),
        exit: maze.exit === "border" ? null : written(maze.exit),
      });
    }
  }
}

/** One sentence, in the student's own coordinates. */
export function describeJudgement(maze: Maze, judgement: Judgement, dialect: Dialect | null, words: Words): string {
  const { answer } = words;
  if (judgement.verdict === "pass" && judgement.form === "number") return answer.number.right(judgement.blame.found!);
  if (judgement.verdict === "pass")
    return judgement.path ? answer.rightRoute(judgement.path.length) : answer.rightNoPath;
  if (judgement.verdict === "undecided") return answer.verdict.undecided.hint;
  return describeFault(maze, judgement, dialect, words) ?? answer.sentence(adviceFor(judgement, words).title);
}

const MAX_INPUT_SHOWN = 3000;

/** Signals, and their counterparts among Windows' exit codes. */
const CRASHES: Readonly<Record<string, keyof Words["answer"]["crash"]>> = {
  SIGSEGV: "memory",
  SIGBUS: "memory",
  "0xc0000005": "memory",
  SIGABRT: "abort",
  "0xc0000409": "abort",
  SIGFPE: "division",
  "0xc0000094": "division",
};

/** What the program printed, and what it was given. */
export function printedIn({ output, stderr, input }: Evidence, { answer }: Words, markedLine?: number | null): Block[] {
  return present(
    output.lines.some((line) => line.trim())
      ? { kind: "code", title: answer.output, ...output, markedLine }
      : quiet(answer.noOutput),
    stderr.trim() !== "" && code(answer.stderr, stderr),
    input !== "" && input.length <= MAX_INPUT_SHOWN && { ...code(answer.input, input), copy: true },
  );
}

/** Under `tieBreak`, a shortest route may not be a right one. */
function correctRoute(maze: Maze): Path | null {
  const solution = maze.tieBreak && maze.goal === "any" ? solve(maze) : null;
  return solution?.kind === "solved" ? (solution.paths[0] ?? null) : shortestPath(maze);
}

/** What happened in one run: the maze with the route on it, beside the reason, the output and the input. */
export function explainRun(evidence: Evidence, dialect: Dialect | null, words: Words): Block[] {
  const { answer } = words;
  const { verdict, judgement, ending, note } = evidence;
  const maze = fromMazeData(evidence.maze);
  const answered = verdict === "pass" || verdict === "wrong-answer" || verdict === "undecided";
  const judged = answered || note === "right-before-failure" ? judgement : null;
  const correct = judged?.verdict === "pass" ? null : correctRoute(maze);
  const picture: Picture = {
    maze,
    base: dialect?.base ?? 0,
    route: judged?.path ?? null,
    badStep: judged?.blame.step ?? null,
    correct,
  };
  const crash = verdict === "crash" && note !== "stack-overflow" && CRASHES[ending ?? ""];
  const reasons = present(
    !answered &&
      text(ending && verdict === "crash" ? answer.ended(ending) : answer.sentence(answer.verdict[verdict].title)),
    crash && text(answer.crash[crash]),
    answered && judged && text(describeJudgement(maze, judged, dialect, words)),
    judged?.fault === "no-answer" && quiet(maze.answer ? answer.number.lookedFor : answer.lookedFor),
    judged?.truncated && text(answer.truncated),
    judged?.verdict !== "pass" && !correct && text(answer.reallyNoPath),
    note && text(answer.note[note]),
  );
  return [
    ...reasons,
    { kind: "columns", columns: [[{ kind: "picture", picture }], printedIn(evidence, words, judged?.line)] },
  ];
}

/** A run on its own, with its verdict and how the output was read. */
export function explainAlone(evidence: Evidence, dialect: Dialect, words: Words): Block[] {
  const { verdict } = evidence;
  const { hint } = adviceForRun(evidence, words);
  return present(
    { kind: "callout", tone: toneOf(verdict), title: words.answer.verdict[verdict].title, hint: "" },
    ...explainRun(evidence, dialect, words),
    dialect.form && quiet(words.answer.dialect(dialect)),
    toneOf(verdict) === "bad" && text(words.answer.labelled(words.report.nextStep, hint)),
  );
}
