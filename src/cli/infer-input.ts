// `grade init --from`: the config's `input`, worked out from the staff's own solution as it would be for a student.
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { randomSeed } from "../assignment/generated.ts";
import { loadAssignment } from "../assignment/load.ts";
import { writeNewFile } from "../assignment/new-files.ts";
import { type Preset, presetFiles } from "../assignment/presets.ts";
import { DEFAULT_CONFIG_FILE } from "../assignment/read-maze.ts";
import { testPlanOf } from "../assignment/test-plan.ts";
import { openExecutor } from "../execution/executor.ts";
import { assess } from "../grading/assess.ts";
import { readSubmission } from "../intake/folder.ts";
import { recoverSources } from "../languages/recover/recover.ts";
import type { Assignment, Locale } from "../model/assignment.ts";
import { layoutConfigOf } from "../model/layout.ts";
import { UsageError } from "../words/usage-error.ts";

async function presetWithAutoInput(preset: Preset, locale: Locale): Promise<Assignment> {
  const folder = mkdtempSync(join(tmpdir(), "grade-init-"));
  try {
    for (const [path, text] of Object.entries(presetFiles(preset, locale, randomSeed(), "auto")))
      writeNewFile(folder, path, text);
    return await loadAssignment(join(folder, DEFAULT_CONFIG_FILE), { hidden: false });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export async function inputOfSolution(path: string, preset: Preset, locale: Locale): Promise<object | string> {
  if (!existsSync(path)) throw new UsageError(({ config }) => config.noSolution(path));
  const contents = await readSubmission(path, [], locale);
  if (contents.kind === "unreadable") throw new UsageError(() => contents.cause);
  const plan = testPlanOf(await presetWithAutoInput(preset, locale), {});
  // The program is the user's own, as it is for `grade test`.
  await using executor = await openExecutor({ protection: "none", jobs: availableParallelism(), cache: false });
  const { assessment } = await assess(recoverSources(contents.files, plan.build), plan, executor);
  const { source, cases, compileError } = assessment;
  if (compileError) throw new UsageError(({ config }) => config.solutionFails(path, compileError.message));
  // It may be written for another goal than the preset's, and a legal route is enough to show how it reads.
  const showsRoute = cases.some(
    ({ verdict, shortcut, fault }) => (verdict === "pass" && !shortcut) || fault === "not-shortest",
  );
  if (showsRoute && source?.kind === "input") return layoutConfigOf(source.layout);
  if (showsRoute && source?.kind === "built-in") return "built-in";
  throw new UsageError(({ config }) => config.solutionNotRead(path, preset));
}
