// A course's own programs, mazes and outputs are no part of the project. Tests of them run where they lie beside it.
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { projectRoot } from "./cli.ts";

export const material = (...path: string[]) => join(projectRoot, "../shared", ...path);
export const hasMaterial = existsSync(material("programs"));

export const BORDER_PROGRAMS = ["border-simple", "border-two-exits", "border-loop"];

/** Hands in each of the labs' programs under its own name. */
export function handIn(cwd: string, ...programs: string[]) {
  for (const name of programs) cpSync(material("programs", name), join(cwd, "submissions", name), { recursive: true });
  return cwd;
}
