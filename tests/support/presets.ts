import { join } from "node:path";
import { loadAssignment } from "../../src/assignment/load.ts";
import { type Preset, presetFiles } from "../../src/assignment/presets.ts";
import { tempFolder } from "./cli.ts";

export const SEED = "0123456789abcdef0123456789abcdef";

export function presetFolder(preset: Preset, seed = SEED) {
  return tempFolder(presetFiles(preset, "en", seed));
}

export const loadCourse = (folder: string) => loadAssignment(join(folder, "grader.config.yaml"));
export const loadPreset = (preset: Preset, seed = SEED) => loadCourse(presetFolder(preset, seed));
