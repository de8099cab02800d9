// CPU time to judge a typical output, 1 MB and 10 MB of each form and of junk, and to validate a long route.
// npx tsx bench/reader.ts [part of a row's name]
import { judge, judgeSubmission } from "../src/judge/judge.ts";
import { checkRoute } from "../src/judge/check/routes.ts";
import { generateMaze } from "../src/maze/generate.ts";
import { DEFAULT_RULES, gridLines, type Maze, type Path } from "../src/maze/maze.ts";
import { seededRandom } from "../src/maze/random.ts";
import { shortestPath } from "../src/maze/solve.ts";

const MB = 1_000_000;
const only = process.argv[2] ?? "";

/** The least of several runs, since other work on the machine only adds time. */
function cpuMs(work: () => unknown, runs: number): number {
  const times = Array.from({ length: runs }, () => {
    const before = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  });
  return Math.min(...times);
}

function solved(family: "serpentine" | "loops", side: number, seed = "reader"): [Maze, Path] {
  const maze = generateMaze({ family, rows: side, columns: side, seed, rules: DEFAULT_RULES });
  return [maze, shortestPath(maze)!];
}

function drawing(maze: Maze, path: Path): string {
  const rows = gridLines(maze, " ").map((row) => row.split(" "));
  for (const [row, column] of path) rows[row]![column] = "*";
  return rows.map((row) => row.join(" ")).join("\n");
}

function moves(path: Path, names: readonly string[]): string[] {
  return path.slice(1).map(([row, column], at) => {
    const [fromRow, fromColumn] = path[at]!;
    return names[row === fromRow ? (column < fromColumn ? 2 : 3) : row < fromRow ? 0 : 1]!;
  });
}

const FORMS: Record<string, (maze: Maze, path: Path) => string> = {
  "list on one line": (_, path) => path.map((cell) => `(${cell.join(",")})`).join("->"),
  "bare pairs": (_, path) => path.map((cell) => cell.join(" ")).join("\n"),
  "worded pairs": (_, path) => path.map((cell) => `Mouse at (${cell.join(", ")})`).join("\n"),
  letters: (_, path) => moves(path, ["U", "D", "L", "R"]).join(""),
  "direction words": (_, path) => moves(path, ["up", "down", "left", "right"]).join(" "),
  drawing,
  "maze, list and drawing": (maze, path) =>
    `${drawing(maze, [])}\nPath:\n${FORMS["list on one line"]!(maze, path)}\nLength: ${path.length}\n${drawing(maze, path)}`,
};

type Sample = (bytes: number) => [Maze, string];
const [small, smallPath] = solved("loops", 10);
const repeated =
  (text: string): Sample =>
  (bytes) => [small, text.repeat(Math.ceil(bytes / text.length))];
const junk =
  (alphabet: string): Sample =>
  (bytes) => {
    const random = seededRandom("junk");
    return [small, Array.from({ length: bytes }, () => alphabet[random.below(alphabet.length)]).join("")];
  };

/** One route, through a maze that is as large as it must be for the output to be about `bytes` long. */
const oneRoute =
  (print: (maze: Maze, path: Path) => string): Sample =>
  (bytes) => {
    const side = Math.min(4000, Math.round(300 * Math.sqrt(bytes / print(...solved("serpentine", 300)).length)));
    const [maze, path] = solved("serpentine", side);
    return [maze, print(maze, path)];
  };

const NOISE: Record<string, Sample> = {
  frames: repeated(`${drawing(small, smallPath)}\n\n`),
  "one answer for ever": repeated(`Path: ${FORMS["list on one line"]!(small, smallPath)}\n`),
  "a loop between two cells": repeated("(0,0) (0,1)\n"),
  "a menu for ever": repeated("1. Solve  2. Quit\nYour choice: not a valid choice\n"),
  "junk: bytes": junk(String.fromCharCode(...Array.from({ length: 256 }, (_, code) => code))),
  "junk: digits and brackets": junk("0123456789(), []-\n"),
  "junk: grid symbols": junk(`${"01# *".repeat(4)}\n`),
  "junk: one long line": junk("UDLR nopath01("),
};

function report(name: string, sample: Sample, mustPass: boolean): void {
  if (!name.includes(only)) return;
  const [one, ten] = [MB, 10 * MB].map((bytes) => {
    const [maze, output] = sample(bytes);
    const work = (): void => {
      if (judge(maze, output).verdict !== "pass" && mustPass) throw new Error(`${name} was misread`);
    };
    return (cpuMs(work, bytes === MB ? 3 : 1) * bytes) / output.length;
  }) as [number, number];
  console.log(
    `${name.padEnd(28)}${one.toFixed(0).padStart(6)} ms for 1 MB${ten.toFixed(0).padStart(7)} ms for 10 MB  ${(ten / one).toFixed(1)}x`,
  );
}

const typical = Array.from({ length: 20 }, (_, seed) => solved("loops", 10, String(seed)));
for (const [name, print] of Object.entries(FORMS)) {
  if (!`typical ${name}`.includes(only)) continue;
  const attempts = typical.map(([maze, path]) => ({ maze, output: print(maze, path) }));
  const ms = cpuMs(() => Array.from({ length: 20 }, () => judgeSubmission(attempts)), 10) / 20 / attempts.length;
  console.log(`typical ${name.padEnd(24)}${ms.toFixed(3)} ms for a 10x10 maze`);
}
for (const [name, print] of Object.entries(FORMS)) report(name, oneRoute(print), true);
for (const [name, sample] of Object.entries(NOISE)) report(name, sample, false);
if ("validate".includes(only)) {
  const [lesser, greater] = [632, 2000].map((side) => {
    const [maze, path] = solved("serpentine", side);
    return cpuMs(() => checkRoute(maze, path), 9);
  }) as [number, number];
  console.log(
    `validate: ${lesser.toFixed(1)} ms at 632x632, ${greater.toFixed(1)} ms at 2000x2000  ${(greater / lesser).toFixed(1)}x`,
  );
}
