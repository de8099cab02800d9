import { dirname, resolve } from "node:path";
import { overruledRules } from "../assignment/overruled-rules.ts";
import { readSubmission } from "../intake/folder.ts";
import type { Assignment } from "../model/assignment.ts";
import { openIntake } from "../intake/intake.ts";
import type { SourceFile } from "../model/program.ts";
import type { Intake } from "../model/submission.ts";
import { warn } from "../report/log.ts";
import { UsageError } from "../words/usage-error.ts";
import { WORDS } from "../words/words.ts";

/** The staff's own files, which are nobody's submission and which no program may read. */
export function staffFiles({ configFile, groups, course }: Assignment): string[] {
  const fixtures = groups.flatMap((group) => group.fixtures.flatMap(({ file }) => file ?? []));
  return [configFile, ...fixtures, ...[course.roster, course.overrides].flatMap((file) => file ?? [])];
}

export function openClass(
  path: string,
  assignment: Assignment,
  roster: string | undefined,
  outPaths: readonly string[],
): Promise<Intake> {
  const files = staffFiles(assignment);
  const { starter } = assignment.course;
  const exclude = [...files, ...files.map(dirname), ...(starter ? [starter] : []), ...outPaths].filter(
    (item) => item !== resolve(path),
  );
  return openIntake(path, { roster: roster ?? assignment.course.roster, exclude, locale: assignment.locale });
}

export async function readStarter({ course: { starter, similarity } }: Assignment): Promise<readonly SourceFile[]> {
  if (!starter || !similarity) return [];
  const contents = await readSubmission(starter);
  if (contents.kind === "unreadable") throw new UsageError(({ cli }) => cli.starterUnreadable(contents.cause));
  return contents.files;
}

export function warnOfOverruledRules(assignment: Assignment): void {
  for (const rule of overruledRules(assignment)) warn(() => WORDS[assignment.locale].verify.overruled(rule));
}
