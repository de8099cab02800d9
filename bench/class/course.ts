// Writes a seeded class and its mazes, both as an assignment and as the baseline's plain files.
import { renderInput } from "../../src/assignment/layout.ts";
import { formatMaze } from "../../src/assignment/maze-file.ts";
import { STEPS } from "../../src/maze/directions.ts";
import { generateMaze } from "../../src/maze/generate.ts";
import { DEFAULT_RULES } from "../../src/maze/maze.ts";
import { seededRandom } from "../../src/maze/random.ts";
import { shortestPath } from "../../src/maze/solve.ts";
import { parseTemplate } from "../../src/model/layout.ts";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const PROGRAMS = {
  c: { file: "maze.c", edit: ["", ""] },
  bits: { file: "maze.cpp", edit: ["INCLUDES", "#include <bits/stdc++.h>"] },
  iostream: { file: "maze.cpp", edit: ["INCLUDES", "#include <iostream>\n#include <vector>"] },
  python: { file: "maze.py", edit: ["", ""] },
  java: { file: "Maze.java", edit: ["", ""] },
  endless: { file: "maze.c", edit: ["memset(mark, 0, sizeof mark);", "for (volatile int spin = 1; spin;) {}"] },
} as const;

export type Kind = keyof typeof PROGRAMS;
export type Roll = Partial<Record<Kind, number>>;

export interface Course {
  readonly folder: string;
  readonly seed: string;
  readonly mazeCount: number;
}

const FAMILIES = ["simple", "loops", "rooms", "simple", "diagonal", "unsolvable"] as const;
const LAYOUT = { parts: parseTemplate("{rows} {cols}\n{grid}\n{entry} {exit}\n"), base: 0, ring: false } as const;
const [MIN_SIZE, MAX_SIZE] = [10, 100];

function write(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

export function writeStudent({ folder, seed }: Course, kind: Kind, id: string, attempt = 1): void {
  const { file, edit } = PROGRAMS[kind];
  const steps = seededRandom(`${seed} ${id} ${attempt}`).shuffled(Object.values(STEPS));
  const source = readFileSync(join(import.meta.dirname, "programs", file), "utf8")
    .replace(edit[0], edit[1])
    .replace("STUDENT", `${id}, attempt ${attempt}`)
    .replace("ROW_STEPS", steps.map(([row]) => row).join(", "))
    .replace("COLUMN_STEPS", steps.map(([, column]) => column).join(", "));
  write(join(folder, "submissions", id, file), source);
}

export function writeMaze({ folder, seed }: Course, index: number, size: number): void {
  const family = FAMILIES[index % FAMILIES.length]!;
  const rules = { ...DEFAULT_RULES, moves: 8 } as const;
  const maze = generateMaze({ family, rows: size, columns: size, seed: `${seed} ${index}`, rules });
  write(join(folder, "fixtures", index % 2 ? "hidden" : "visible", `maze-${index}.yaml`), formatMaze(maze));
  write(join(folder, "inputs", `${index}.${shortestPath(maze) ? 1 : 0}`), renderInput(maze, LAYOUT));
}

/** Everything but the groups is left at its default. */
export function writeConfig({ folder }: Course, visiblePoints = 40): void {
  const groups = [
    { name: "visible", points: visiblePoints, fixtures: ["fixtures/visible/*.yaml"] },
    { name: "hidden", points: 100 - visiblePoints, hidden: true, fixtures: ["fixtures/hidden/*.yaml"] },
  ];
  write(join(folder, "grader.config.yaml"), JSON.stringify({ groups }));
}

export function writeCourse(course: Course, roll: Roll): Course {
  const kinds = Object.entries(roll).flatMap(([kind, count]) => Array<Kind>(count).fill(kind as Kind));
  // In no order of cost, as in a real class.
  for (const [index, kind] of seededRandom(course.seed).shuffled(kinds).entries()) {
    writeStudent(course, kind, `s${String(index).padStart(4, "0")}-${kind}`);
  }
  for (let index = 0; index < course.mazeCount; index++) {
    writeMaze(course, index, Math.round(MIN_SIZE + ((MAX_SIZE - MIN_SIZE) * index) / (course.mazeCount - 1)));
  }
  writeConfig(course);
  return course;
}
