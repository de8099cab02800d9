// Finds what to type to make a program solve its built-in maze: the keys of its menus, and the ends if it asks for them.
import { type Cell, cellAt, isExit, type Maze } from "../../maze/maze.ts";
import { flip } from "../../maze/shapes.ts";
import { breadthFirst } from "../../maze/traverse.ts";
import { keysIn } from "../input/menus.ts";
import type { Candidates } from "./candidates.ts";
import type { BuiltInMaze, Transcript } from "./find.ts";
import { gridsIn, marginOf } from "./frame.ts";

export interface Dialogue {
  readonly text: string;
  readonly mazes: readonly BuiltInMaze[];
}

/** What the program prints for some input, and whether it then waits for more. Null once its time is spent. */
export type Type = (text: string) => Promise<{ readonly output: string; readonly waits: boolean } | null>;

type Reply = Pick<Transcript, "typedEnds"> & { readonly text: string };

const MAX_RUNS = 60;
const MAX_REPLIES = 4;
const MAX_ENTRIES = 6;
/** For a question that offers no keys. */
const BLIND_KEYS = ["", "y", "1", "2"];
const ASKS_FOR_ENDS = /entry|entrance|coord|start(?:ing)? ?(?:point|pos|cell|row|x\b|\()|起点|入口|坐标/i;
const FORMATS: readonly ((ends: readonly Cell[]) => string)[] = [
  (ends) => ends.map((end) => end.join(" ")).join("\n"),
  (ends) => ends.flat().join("\n"),
  (ends) => ends.flat().join(" "),
  (ends) => ends.map((end) => end.join(",")).join("\n"),
];

/** Far apart, and neither in a corner nor on the diagonal, so that a program which ignores or swaps them shows it. */
function endsIn(maze: Maze): Cell[] | null {
  const open = [...maze.walls.keys()].filter((index) => !maze.walls[index]).map((index) => cellAt(maze, index));
  const [first, last] = [open[0], open.at(-1)];
  if (maze.exit === "border") {
    const door = open.findLast((cell) => cell[1] < maze.columns - 1 && isExit({ ...maze, entry: [-1, -1] }, ...cell));
    return door ? [door] : null;
  }
  const byDistance = open
    .filter((cell) => cell !== first && cell[0] !== cell[1])
    .sort((a, b) => a[0] + a[1] - b[0] - b[1]);
  for (const entry of byDistance.slice(0, MAX_ENTRIES)) {
    const reached: Cell[] = [];
    breadthFirst(
      { ...maze, entry, exit: [-1, -1] },
      { visit: (index) => (reached.push(cellAt(maze, index)), "expand") },
    );
    const distance = ([row, column]: Cell): number => Math.abs(row - entry[0]) + Math.abs(column - entry[1]);
    const [exit] = reached.filter((cell) => String(cell) !== String(last)).sort((a, b) => distance(b) - distance(a));
    if (exit && distance(exit) >= (maze.rows + maze.columns) / 4) return [entry, exit];
  }
  return null;
}

/** Ends in the largest array, in each way that a program may want them. */
function endReplies({ arrays }: Candidates, rules: Maze): Reply[] {
  const [literal] = arrays.map(({ literals }) => literals.at(-1)!).sort((a, b) => b.slots.length - a.slots.length);
  const { rows, columns } = literal!;
  const ring = marginOf({ literal: literal!, offset: 1, rows: rows - 2, columns: columns - 2 });
  const pairs = gridsIn({ literal: literal!, offset: 0, rows, columns })
    .filter(({ open }) => ring.size > 1 || !ring.has(open))
    .sort((a, b) => Number(a.open === rules.wall) - Number(b.open === rules.wall))
    .flatMap(({ walls }) => [endsIn({ ...rules, rows, columns, walls })].filter((ends) => ends !== null));
  const fromOne = ([row, column]: Cell): Cell => [row + 1, column + 1];
  const numberings = [(cell: Cell) => cell, fromOne, flip, (cell: Cell) => flip(fromOne(cell))];
  return pairs.flatMap((typedEnds) =>
    numberings.flatMap((number) => FORMATS.map((format) => ({ typedEnds, text: format(typedEnds.map(number)) }))),
  );
}

/** Null if nothing that was typed made the program work on a maze in its source. */
export async function findDialogue(
  type: Type,
  candidates: Candidates,
  rules: Maze,
  find: (transcript: Transcript) => BuiltInMaze[],
): Promise<Dialogue | null> {
  const ends = candidates.arrays.length > 0 ? endReplies(candidates, rules) : [];
  let runs = 0;
  /** Kept in case there is no better, since the program may be wrong about its own maze. */
  let doubtful: Dialogue | null = null;

  async function goOn(replies: readonly Reply[], before: string): Promise<Dialogue | null> {
    const text = replies.map((reply) => `${reply.text}\n`).join("");
    const result = ++runs <= MAX_RUNS ? await type(text) : null;
    if (!result) return null;
    const { output, waits } = result;
    const typedEnds = replies.find((reply) => reply.typedEnds)?.typedEnds;
    const mazes = find({ output, typedEnds });
    // A route through a random maze may fit the built-in one by chance.
    if (mazes.some(({ solved, echoed }) => solved && (echoed || !candidates.isRandom))) return { text, mazes };
    const isBetter = !doubtful || (mazes[0]?.solved && !doubtful.mazes[0]!.solved);
    if (mazes.length > 0 && isBetter && (!waits || mazes[0]!.route)) doubtful = { text, mazes };
    if (!waits || replies.length === MAX_REPLIES) return null;

    const prompt = output.slice(before.length) || output;
    const offered = keysIn(prompt).onward.map(([key]) => key);
    const keys = (offered.length > 0 ? offered : ASKS_FOR_ENDS.test(prompt) ? [] : BLIND_KEYS)
      .filter((key) => !replies.some((reply) => reply.text === key))
      .map((key) => ({ text: key }));
    // Ends are not tried at a menu, where each of their numbers would be taken for a key.
    const numbers = typedEnds || offered.length > 1 ? [] : ends;
    for (const reply of offered.length > 0 ? [...keys, ...numbers] : [...numbers, ...keys]) {
      const found = await goOn([...replies, reply], output);
      if (found) return found;
    }
    return null;
  }

  return (await goOn([], "")) ?? doubtful;
}
