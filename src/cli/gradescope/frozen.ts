// The autograder holds the assignment as it was loaded. So it needs no seed, and no file from outside the zip.
import { readFileSync } from "node:fs";
import type { Assignment } from "../../model/assignment.ts";
import { fromMazeData, toMazeData } from "../../maze/maze.ts";

export const FROZEN_FILE = "assignment.json";

/** Gradescope has its own roster and overrides, and its own marking by hand, so those are left out. */
export function freeze({ configFile: _configFile, ...assignment }: Assignment): string {
  const groups = assignment.groups.map((group) => ({
    ...group,
    fixtures: group.fixtures.map((fixture) => ({ ...fixture, file: null, maze: toMazeData(fixture.maze) })),
  }));
  return JSON.stringify({
    ...assignment,
    groups,
    mains: {},
    course: { similarity: false, handMarked: [], late: assignment.course.late },
  });
}

export function thaw(file: string): Assignment {
  const frozen = JSON.parse(readFileSync(file, "utf8"), (key, value) =>
    key === "maze" && value.grid ? fromMazeData(value) : value,
  );
  return { ...frozen, configFile: file };
}
