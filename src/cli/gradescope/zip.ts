import { mkdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { writeFileSync } from "atomically";
import { strToU8, unzipSync, type ZipOptions, zipSync } from "fflate";
import { loadAssignment } from "../../assignment/load.ts";
import { exists } from "../../assignment/new-files.ts";
import { maxScoreOf } from "../../scoring/score.ts";
import { packageFile } from "../../util/package-file.ts";
import { renderUngraded } from "../../report/ci/gradescope.ts";
import { UsageError } from "../../words/usage-error.ts";
import { ownFiles } from "../ci/own-copy.ts";
import { FROZEN_FILE, freeze } from "./frozen.ts";

const UNIX = 3;
const withMode = (mode: number): ZipOptions => ({ os: UNIX, attrs: (0o100000 | mode) << 16 });

function isAutograder(file: string): boolean {
  const marks = [FROZEN_FILE, "grader/dist/build-id"];
  try {
    const found = unzipSync(readFileSync(file), { filter: ({ name }) => marks.includes(name) });
    return Object.keys(found).length === marks.length;
  } catch {
    return false;
  }
}

export async function writeAutograder(configFile: string, out: string): Promise<void> {
  const assignment = await loadAssignment(configFile);
  if (exists(out) && !isAutograder(out))
    throw new UsageError(`${out} is in the way, and the grader did not write it. Move it, or choose another --out.`);
  const script = (name: string): Uint8Array => readFileSync(packageFile("assets", "ci", "gradescope", name));
  const zip = zipSync(
    {
      "setup.sh": [script("setup.sh"), withMode(0o755)],
      run_autograder: [script("run_autograder"), withMode(0o755)],
      [FROZEN_FILE]: [strToU8(freeze(assignment)), withMode(0o600)],
      "ungraded.json": strToU8(renderUngraded(assignment.locale)),
      ...Object.fromEntries(ownFiles().map(([path, bytes]) => [`grader/${path}`, bytes])),
    },
    { ...withMode(0o644), level: 3 },
  );
  mkdirSync(dirname(out), { recursive: true });
  writeFileSync(out, zip, { mode: 0o600 });
  console.log(
    `Wrote ${out}. Upload it under Configure Autograder, and set the autograder's points to ${maxScoreOf(assignment)}.\n` +
      "It holds the hidden mazes, so keep it from students.",
  );
  if (assignment.course.overrides) console.log("Overrides are left out: set extensions and marks in Gradescope.");
}
