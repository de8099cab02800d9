import { join } from "node:path";
import { loadAssignment } from "../../src/assignment/load.ts";
import { type Preset, presetFiles } from "../../src/assignment/presets.ts";
import { tempFolder } from "./cli.ts";

export const SEED = "0123456789abcdef0123456789abcdef";

export function presetFolder(preset: Preset) {
  return tempFolder(presetFiles(preset, "en", SEED));
}

export const loadCourse = (folder: string) => loadAssignment(join(folder, "grader.config.yaml"));
export const loadPreset = (preset: Preset) => loadCourse(presetFolder(preset));
