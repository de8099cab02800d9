import { loadAssignment } from "../../assignment/load.ts";
import { exists } from "../../assignment/new-files.ts";
import { renderUngraded } from "../../report/ci/gradescope.ts";
import { listZip, writeZip, type ZipFile } from "../../report/exports/zip.ts";
import { print } from "../../report/log.ts";
import { maxScoreOf } from "../../scoring/score.ts";
import { packageFile } from "../../util/package-file.ts";
import { UsageError } from "../../words/usage-error.ts";
import { WORDS } from "../../words/words.ts";
import { ownFiles } from "../ci/own-copy.ts";
import { freeze, FROZEN_FILE } from "./frozen.ts";
import { mkdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { writeFileSync } from "atomically";

async function isAutograder(file: string): Promise<boolean> {
  try {
    const names = (await listZip(readFileSync(file))).map(({ filename }) => filename);
    return names.includes(FROZEN_FILE) && names.includes("grader/dist/build-id");
  } catch {
    return false;
  }
}

export async function writeAutograder(configFile: string, out: string): Promise<void> {
  const assignment = await loadAssignment(configFile);
  if (exists(out) && !(await isAutograder(out))) throw new UsageError((words) => words.config.inTheWay(out));
  const script = (name: string): Uint8Array => readFileSync(packageFile("assets", "ci", "gradescope", name));
  const zip = await writeZip([
    ["setup.sh", script("setup.sh"), 0o755],
    ["run_autograder", script("run_autograder"), 0o755],
    [FROZEN_FILE, Buffer.from(freeze(assignment)), 0o600],
    ["ungraded.json", Buffer.from(renderUngraded(assignment.locale))],
    ...ownFiles().map(([path, bytes]): ZipFile => [`grader/${path}`, bytes]),
  ]);
  mkdirSync(dirname(out), { recursive: true });
  writeFileSync(out, zip, { mode: 0o600 });
  const { config } = WORDS[assignment.locale];
  print(config.wroteAutograder(out, maxScoreOf(assignment)));
  if (assignment.course.overrides) print(config.overridesLeftOut);
}
