import { dirname, resolve } from "node:path";
import type { Assignment } from "../model/assignment.ts";
import { openIntake } from "../intake/intake.ts";
import type { Intake } from "../model/submission.ts";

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
  return openIntake(path, { roster: roster ?? assignment.course.roster, exclude });
}
