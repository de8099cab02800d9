// Random programs: each prints right routes and one damaged route in its own dialect, with noise around them.
import { directionsFor } from "../../src/maze/directions.ts";
import { gridLines, isExit } from "../../src/maze/maze.ts";
import { seededRandom } from "../../src/maze/random.ts";
import { drawingPrinter } from "./drawings.ts";
import { listPrinter, movePrinter } from "./lists.ts";
import { DAMAGE, randomMaze, routeThrough, visitOrder } from "./mazes.ts";

const BEFORE = [
  () => "Enter the number of rows and columns: ",
  () => "请输入迷宫（0表示通路，1表示墙）：\n",
  () => "Enter the start, e.g. (1,1):\n",
  () => "1. Solve  2. New maze  0. Quit\nYour choice: \n",
  () => "Legend: # = wall, x = dead end, * = path\n",
  () => "如果没有通路则输出-1\n",
  () => "Directions: up down left right\n",
  () => "==========================\n",
  (maze) => `Maze size: ${maze.rows} x ${maze.columns}\n`,
  (maze) => `${maze.rows} ${maze.columns}\n${gridLines(maze, " ").join("\n")}\n`,
  (maze) => `迷宫如下：\n${gridLines(maze, "", { wall: "#", open: "." }).join("\n")}\n`,
  (maze, show) =>
    `Start: (${show(maze.entry)})\n${maze.exit === "border" ? "" : `End: (${show(maze.exit)})\n`}Searching...\n`,
  (maze, show) =>
    `Visited: ${visitOrder(maze, undefined, true)
      .slice(0, -1)
      .concat([maze.entry])
      .map((cell) => `(${show(cell)})`)
      .join(" ")}\nDone\n`,
];
const HEADINGS = [
  "",
  "Path:\n",
  "Path: ",
  "The route in reverse order is\n",
  "找到路径：",
  "迷宫路径如下：\n",
  "Found it!\n",
  "경로:\n",
];
const AFTER = [
  () => "",
  () => "Time: 0.003 s\n",
  () => "Press any key to continue . . .",
  () => "Nodes explored: 57\n",
  () => "是否继续？(y/n)",
  () => "sh: 1: pause: not found\n",
  (path) => (path ? `Path length: ${path.length}\n` : ""),
  (path) => (path ? `共${path.length - 1}步\n` : ""),
];
const NO_PATH_LINES = [
  "No path found.",
  "no",
  "-1",
  "The maze cannot be solved",
  "Sorry, there is no way out!",
  "找不到路径",
  "此迷宫无解！",
  "不能到达终点",
];

/** A program with a random way of printing. */
function randomProgram(random, moves) {
  const form = random.pick(["list", "list", "moves", "drawing"]);
  const [base, swaps, reverses, omits] = [
    random.below(2),
    random.below(5) === 0,
    random.below(3) === 0,
    random.below(6) === 0,
  ];
  const show = ([row, column]) => (swaps ? [column + base, row + base] : [row + base, column + base]);
  const [list, steps, draw] = [listPrinter(random), movePrinter(random, moves), drawingPrinter(random)];
  const before = random.shuffled(BEFORE).slice(0, random.below(4));
  const [heading, after, noPath] = [random.pick(HEADINGS), random.pick(AFTER), random.pick(NO_PATH_LINES)];
  const answer = (maze, path) => {
    if (!path) return noPath;
    if (form === "moves") return heading + steps(path);
    if (form === "list")
      return heading + list((reverses ? path.slice(Number(omits)).reverse() : path.slice(Number(omits))).map(show));
    const deadEnds = visitOrder(maze).filter(
      (cell) => !isExit(maze, ...cell) && !path.some((step) => String(step) === String(cell)),
    );
    return `${heading.trim()}\n${draw(maze, path, omits ? deadEnds : [])}`;
  };
  const print = (maze, path) =>
    `${before.map((part) => part(maze, show)).join("")}${answer(maze, path)}\n${after(path)}`;
  return { form, print };
}

function solvedMaze(random, rules, algorithm) {
  for (;;) {
    const maze = randomMaze(random, rules);
    const path = routeThrough(maze, random.shuffled(directionsFor(maze.moves)), algorithm);
    if (!path || path.length > 5) return { maze, path };
  }
}

/** Damage that the form can show. Marks that leave out a cell may still make a route, unless it was a shortest one. */
const KINDS = {
  list: Object.keys(DAMAGE),
  moves: ["wall", "revisit", "bounds", "end"],
  drawing: ["wall", "jump", "end"],
};

export function randomTrial(seed) {
  const random = seededRandom(seed);
  const rules = { moves: random.pick([4, 8]), border: random.below(5) === 0 };
  const { form, print } = randomProgram(random, rules.moves);
  const cases = [];
  while (cases.filter(({ path }) => path).length < 3)
    cases.push({ ...solvedMaze(random, rules, random.pick(["stack", "queue"])), verdict: "pass" });
  for (;;) {
    const { maze, path } = solvedMaze(random, rules, form === "drawing" ? "queue" : "stack");
    const damaged =
      path && (random.below(8) === 0 ? { maze, path: null } : DAMAGE[random.pick(KINDS[form])](maze, path, random));
    if (!damaged) continue;
    return [...cases, { ...damaged, verdict: "wrong-answer" }].map((item) => ({
      ...item,
      output: print(item.maze, item.path),
    }));
  }
}
