import { loadAssignment } from "../../src/assignment/load.ts";
import { type Preset, presetFiles } from "../../src/assignment/presets.ts";
import { testPlanOf } from "../../src/assignment/test-plan.ts";
import { tempFolder } from "./cli.ts";
import { join } from "node:path";

export const SEED = "0123456789abcdef0123456789abcdef";

export function presetFolder(preset: Preset, seed = SEED) {
  return tempFolder(presetFiles(preset, "en", seed));
}

export const loadCourse = (folder: string) => loadAssignment(join(folder, "grader.config.yaml"));
export const loadPreset = (preset: Preset, seed = SEED) => loadCourse(presetFolder(preset, seed));

/** The assignment's test cases: all, the visible and the hidden. */
export function casesOf(assignment) {
  const { cases } = testPlanOf(assignment, {});
  return { cases, visible: cases.filter(({ hidden }) => !hidden), hidden: cases.filter(({ hidden }) => hidden) };
}
