// Results for a class of any size, with no program run: made-up answers, put through the real judge and scoring.
import { renderInput } from "../src/assignment/layout.ts";
import { judgeSubmission } from "../src/judge/judge.ts";
import type { Maze, Path } from "../src/maze/maze.ts";
import { shortestPath } from "../src/maze/solve.ts";
import type { Assignment } from "../src/model/assignment.ts";
import type { Results } from "../src/model/class-results.ts";
import type { Assessment } from "../src/model/results.ts";
import { assessmentOf } from "../src/scoring/assessment.ts";
import { studentResult } from "../src/scoring/student-result.ts";

const listed = (path: Path | null | undefined): string =>
  path?.map((cell) => `(${cell.join(",")})`).join("\n") ?? "no path";

export const ANSWERS = {
  right: (maze: Maze): string => listed(shortestPath(maze)),
  "no-diagonals": (maze: Maze): string => listed(shortestPath(maze, ["E", "S", "W", "N"])),
  "skips-cells": (maze: Maze): string => listed(shortestPath(maze)?.toSpliced(1, 2)),
};

export function assessAnswers(assignment: Assignment, answer: (maze: Maze) => string): Assessment {
  const layout = assignment.layouts[0]!;
  const cases = assignment.groups.flatMap(({ name: group, hidden, fixtures }) =>
    fixtures.map(({ name: fixture, maze }) => ({ fixture, group, hidden, maze, output: answer(maze) })),
  );
  const { dialect, judgements } = judgeSubmission(cases);
  const trials = cases.map(({ maze, output }, index) => {
    const judgement = judgements[index]!;
    const input = renderInput(maze, layout);
    return { maze, input, output, stderr: "", verdict: judgement.verdict, judgement, ending: null, finished: true };
  });
  const benchmark = [20, 50, 100].map((size) => ({ size, cpuMs: size / 10, memoryKb: 1500 + size, runs: 1 }));
  return { ...assessmentOf(cases, trials, dialect), source: { kind: "input", layout }, language: "C", benchmark };
}

/** The students take the assessments in turn. */
export function madeUpClass(assignment: Assignment, assessments: readonly Assessment[], size: number): Results {
  const students = Array.from({ length: size }, (_, index) => {
    const id = `student-${index + 1}`;
    const identity = { id, folder: id, name: null, lmsKeys: {}, submittedAt: null, markedLate: false, sourceHash: id };
    return studentResult(identity, assessments[index % assessments.length]!, assignment);
  });
  return {
    version: 1,
    assignment: { ...assignment, hash: "" },
    protection: "bubblewrap",
    shard: null,
    lms: "plain",
    students,
    unmatched: [],
    reference: assessments[0]!.benchmark,
    similar: [],
    changes: [],
  };
}
