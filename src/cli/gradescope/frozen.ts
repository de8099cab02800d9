// The autograder holds the assignment as it was loaded. So it needs no seed, and no file from outside the zip.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import type { Assignment } from "../../model/assignment.ts";
import type { StaffCode } from "../../model/literal.ts";
import type { SourceFile } from "../../model/program.ts";
import { fromMazeData, toMazeData } from "../../maze/maze.ts";

export const FROZEN_FILE = "assignment.json";

const frozenFile = ({ path, bytes }: SourceFile): object => ({ path, bytes: Buffer.from(bytes).toString("base64") });
const frozenCode = ({ origin, files, main }: StaffCode): object => ({
  origin: basename(origin),
  main,
  files: files.map(frozenFile),
});

/** Gradescope has its own roster and overrides, and its own marking by hand, so those are left out. */
export function freeze({ configFile: _configFile, ...assignment }: Assignment): string {
  const groups = assignment.groups.map((group) => ({
    ...group,
    fixtures: group.fixtures.map((fixture) => ({ ...fixture, file: null, maze: toMazeData(fixture.maze) })),
    cases: group.cases?.map((item) => ({ ...item, files: [] })),
    checker: group.checker && frozenCode(group.checker),
  }));
  return JSON.stringify({
    ...assignment,
    provided: assignment.provided && frozenCode(assignment.provided),
    starter: assignment.starter?.map(frozenFile),
    groups,
    mains: {},
    course: { similarity: false, handMarked: [], late: assignment.course.late },
  });
}

export function thaw(file: string): Assignment {
  const frozen = JSON.parse(readFileSync(file, "utf8"), (key, value) => {
    if (key === "bytes") return Buffer.from(value, "base64");
    return key === "maze" && value.grid ? fromMazeData(value) : value;
  });
  return { ...frozen, configFile: file };
}
