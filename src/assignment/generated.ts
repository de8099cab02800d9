import { createHmac, randomBytes } from "node:crypto";
import { type Family, generateMaze } from "../maze/generate.ts";
import { MAX_CELLS, type Maze, type Rules } from "../maze/maze.ts";
import type { Config, EXIT_KINDS } from "./schema.ts";
import type { YamlFile } from "./yaml-file.ts";
import type { Phrase } from "../words/words.ts";

const SEED_VARIABLE = "GRADE_HIDDEN_SEED";
const SEED_BYTES = 16;
const MAX_SIDE = 50_000;

export interface MazeSpec {
  readonly family: Family;
  readonly rows: number;
  readonly columns: number;
  readonly exit?: (typeof EXIT_KINDS)[number];
}

export function randomSeed(): string {
  return randomBytes(SEED_BYTES).toString("hex");
}

/** Reads `12` or `9x15`. Otherwise it throws what `refuse` makes of the problem. */
export function parseSize(
  size: string | number,
  refuse: (problem: Phrase) => Error,
): Pick<MazeSpec, "rows" | "columns"> {
  const [, first = "0", second = first] = /^(\d+)(?:\s*[x×*,]\s*(\d+))?$/i.exec(String(size)) ?? [];
  const [rows, columns] = [Number(first), Number(second)];
  if (rows * columns < 2) throw refuse((words) => words.config.badSize);
  if (Math.max(rows, columns) > MAX_SIDE) throw refuse((words) => words.config.sideTooLong(MAX_SIDE));
  const side = Math.sqrt(MAX_CELLS);
  if (rows * columns > MAX_CELLS) throw refuse((words) => words.config.sizeTooLarge(side));
  return { rows, columns };
}

/** Why the spec cannot give what its family promises, or null. */
export function specProblem({ family, rows, columns, exit }: MazeSpec, rules: Rules): Phrase | null {
  const byBorder = (exit ?? (family === "exits" ? "border" : "corner")) === "border";
  if (byBorder && Math.min(rows, columns) < 4) return (words) => words.config.tooSmallForBorder;
  if (family === "diagonal" && (rules.moves !== 8 || !rules.squeeze)) {
    return (words) => words.config.needsEightMoves;
  }
  return null;
}

/**
 * Each maze has its own stream, a one-way hash of the seed and of what identifies the maze. So seeing one maze
 * tells nothing of the seed or of the others, and adding mazes changes none.
 */
export function makeMaze(spec: MazeSpec, rules: Rules, seed: string, identity: readonly (string | number)[]): Maze {
  const { family, rows, columns, exit } = spec;
  const stream = createHmac("sha256", seed)
    .update(JSON.stringify([family, rows, columns, ...identity]))
    .digest("hex");
  return generateMaze({
    family,
    rows,
    columns,
    rules,
    seed: stream,
    exit: exit === "corner" ? [rows - 1, columns - 1] : exit,
  });
}

/** The variable outranks the config, so that a config that others can read need not hold the real seed. */
export function hiddenSeedOf(config: Config, yaml: YamlFile): string {
  const refuse = (problem: Phrase): Error => yaml.mistake(["hiddenSeed"], problem);
  const seed = (process.env[SEED_VARIABLE]?.trim() || config.hiddenSeed)?.toLowerCase();
  if (seed === undefined) {
    const how = `node -p "crypto.randomBytes(${SEED_BYTES}).toString('hex')"`;
    throw refuse((words) => words.config.missingSeed(how));
  }
  if (seed === "env") throw refuse((words) => words.config.seedNotSet(SEED_VARIABLE));
  if (!/^[\da-f]{32,}$/.test(seed)) throw refuse((words) => words.config.badSeed(SEED_VARIABLE));
  if (seed === String(config.visibleSeed).toLowerCase()) throw refuse((words) => words.config.sameSeeds);
  return seed;
}
