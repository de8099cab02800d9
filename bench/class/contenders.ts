// Times `grade` and the baseline on a course, and refuses a timing whose marks are wrong.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import type { Results } from "../../src/model/class-results.ts";
import type { Course } from "./course.ts";

export const GRADE = join(import.meta.dirname, "../../dist/grade.js");

export interface Timing {
  readonly seconds: number;
  /** Of the largest process. */
  readonly peakMb: number;
}

const isEndless = (id: string): boolean => id.endsWith("-endless");

export async function timeGrade({ folder }: Course, cache: string, ...flags: string[]): Promise<Timing> {
  const command = ["-f", "%M", process.execPath, GRADE, "submissions", ...flags];
  const { durationMs, stderr } = await execa("time", command, { cwd: folder, env: { GRADE_CACHE_DIR: cache } });
  const { students, protection }: Results = JSON.parse(readFileSync(join(folder, "reports/results.json"), "utf8"));
  assert.equal(protection, "bubblewrap");
  assert.equal(students.length, readdirSync(join(folder, "submissions")).length);
  for (const { id, score } of students) assert.equal(score, isEndless(id) ? 0 : 100, id);
  return { seconds: durationMs / 1000, peakMb: Number(stderr.split("\n").at(-1)) / 1024 };
}

/** With no earlier reports, so that every file is written. */
export function timeFreshGrade(course: Course, cache: string): Promise<Timing> {
  rmSync(join(course.folder, "reports"), { recursive: true, force: true });
  return timeGrade(course, cache, "--no-cache");
}

export async function timeBaseline({ folder, mazeCount }: Course): Promise<number> {
  await execa("gcc", ["-O2", "-o", join(folder, "checker"), join(import.meta.dirname, "checker.c")]);
  // A version manager's shim would slow the baseline unfairly.
  const { stdout: python } = await execa("python3", ["-c", "import sys; print(sys.executable)"]);
  const ids = readdirSync(join(folder, "submissions"));
  const loop = [`-P${availableParallelism()}`, "-n1", "bash", join(import.meta.dirname, "baseline.sh"), python];
  const { stdout, durationMs } = await execa("xargs", loop, { cwd: folder, input: ids.join("\n") });
  assert.deepEqual(stdout.split("\n").sort(), ids.map((id) => `${id} ${isEndless(id) ? 0 : mazeCount}`).sort());
  return durationMs / 1000;
}
