// What one output cannot show and all of a submission's outputs can: what its marks, lists and warnings mean.
import { indexOf, isOpen, type Maze } from "../maze/maze.ts";
import { type Drawn, isConnected } from "./drawings/marks.ts";
import type { Findings } from "./findings.ts";
import { firstLineOf } from "./offer.ts";
import { fillsMaze, isVisitOrder, touchesItself } from "./shortcuts.ts";
import type { Ruling } from "./verdict.ts";

function drawingOf({ offer }: Ruling): Drawn | null {
  return offer && "mark" in offer ? offer : null;
}

function isSolved({ judgement }: Ruling): boolean {
  return judgement.verdict === "pass" && !judgement.shortcut;
}

/** The marks of most of the routes drawn. A mark that works in one drawing of many is luck. */
export function usualMarks(drawn: readonly Drawn[]): Set<string> {
  const counts = new Map<string, number>();
  for (const { mark, flaw, branches } of drawn)
    if (!flaw || branches) counts.set(mark, (counts.get(mark) ?? 0) + (flaw ? 0.5 : 1));
  const most = Math.max(...counts.values());
  return new Set([...counts].filter(([, count]) => 2 * count > most).map(([mark]) => mark));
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

/** A wrong answer that is the cells that a search visited: all open, and in one piece. */
function showsVisits(maze: Maze, ruling: Ruling): boolean {
  const { fault, path, form } = ruling.judgement;
  if (form === "drawing") return drawingOf(ruling)!.branches === true;
  if ((fault !== "jump" && fault !== "revisit") || !path!.every((cell) => isOpen(maze, ...cell))) return false;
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
export function discountVisits(outputs: readonly Findings[], rulings: readonly Ruling[]): Ruling[] {
  const mazeOf = (at: number): Maze => outputs[at]!.maze;
  const isTangled = (ruling: Ruling, at: number): boolean =>
    ruling.judgement.verdict === "pass" &&
    drawingOf(ruling)?.unordered === true &&
    touchesItself(mazeOf(at), ruling.offer!.path);
  const fills = (ruling: Ruling, at: number): boolean =>
    isTangled(ruling, at) && fillsMaze(mazeOf(at), ruling.offer!.path);
  const visits = rulings.filter((ruling, at) => showsVisits(mazeOf(at), ruling) || fills(ruling, at)).length;
  if (visits === 0) return [...rulings];

  const proves = (ruling: Ruling, at: number): boolean =>
    isSolved(ruling) && !isTangled(ruling, at) && !isVisitOrder(mazeOf(at), ruling.offer!.path);
  const onlyFills = !rulings.some((ruling, at) => showsVisits(mazeOf(at), ruling));
  if (onlyFills ? rulings.some(isSolved) : rulings.filter(proves).length >= Math.min(visits, 2)) return [...rulings];
  if (3 * visits < rulings.filter(isTangled).length) return [...rulings];
  return rulings.map((ruling, at) => {
    const { judgement, offer } = ruling;
    if (judgement.verdict !== "pass" || !offer) return ruling;
    if (isTangled(ruling, at))
      return { offer, judgement: { ...judgement, verdict: "wrong-answer", fault: "no-answer", shortcut: false } };
    const isLucky = offer.form === "drawing" || !proves(ruling, at);
    return isLucky ? { offer, judgement: { ...judgement, shortcut: true } } : ruling;
  });
}
