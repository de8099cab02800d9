import { join } from "node:path";
import { loadAssignment } from "../../src/assignment/load.ts";
import { type Preset, presetFiles } from "../../src/assignment/presets.ts";
import { tempFolder } from "./cli.ts";

export function presetFolder(preset: Preset, seed = "0123456789abcdef0123456789abcdef") {
  return tempFolder(presetFiles(preset, "en", seed));
}

export const loadCourse = (folder: string) => loadAssignment(join(folder, "grader.config.yaml"));
export const loadPreset = (preset: Preset) => loadCourse(presetFolder(preset));
