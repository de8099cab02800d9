import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Preset } from "../../src/assignment/presets.ts";
import { projectRoot, tempFolder } from "../support/cli.ts";
import { presetFolder } from "../support/presets.ts";

export const PROGRAMS = join(projectRoot, "tests/programs/built-in");

/** A preset's course with no students. `edit` changes the text of its config. */
export function presetCourse(preset: Preset, edit = (config: string) => config) {
  const cwd = presetFolder(preset);
  rmSync(join(cwd, "submissions"), { recursive: true });
  const config = join(cwd, "grader.config.yaml");
  writeFileSync(config, edit(readFileSync(config, "utf8")));
  return cwd;
}

export const builtIn = (config: string) => config.replace(/^input:\n( {2}- .*\n)+/m, "input: built-in\n");

/** Four moves, any route, and some mazes with no way out. */
export function fourMovesCourse(input = "built-in") {
  const generate = ["simple", "loops", "unsolvable"].map((family) => ({ family, size: 9 }));
  const groups = [
    { name: "open", points: 40, generate },
    { name: "secret", points: 60, hidden: true, generate },
  ];
  const config = { rules: { moves: 4 }, input, hiddenSeed: "5eed".repeat(8), benchmark: { sizes: [] }, groups };
  return tempFolder({ "grader.config.yaml": JSON.stringify(config) });
}

export function enrol(cwd: string, ...paths: string[]) {
  for (const path of paths)
    cpSync(join(PROGRAMS, path), join(cwd, "submissions", path.split("/")[1] ?? ""), { recursive: true });
  return cwd;
}

export const swapsOf = ({ cases }) => cases.filter(({ fixture }) => fixture.startsWith("swap-"));
export const failures = ({ cases }) => cases.filter(({ verdict }) => verdict !== "pass");
