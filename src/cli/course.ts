import { readdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { overruledRules } from "../assignment/overruled-rules.ts";
import { readSubmission } from "../intake/folder.ts";
import type { Assignment } from "../model/assignment.ts";
import { openIntake } from "../intake/intake.ts";
import type { SourceFile } from "../model/program.ts";
import type { Intake } from "../model/submission.ts";
import { warn } from "../report/log.ts";
import { UsageError } from "../words/usage-error.ts";
import { WORDS } from "../words/words.ts";
import { PROVIDED_FOLDER } from "./kit-paths.ts";

/** Windows ignores case and hides extensions, so `Groups.csv.csv` is meant too. */
const GROUPS_FILE = /^(?:groups|teams|分组)(?:\.(?:csv|xlsx)){1,2}$/i;

export function groupsFiles(configFile: string): string[] {
  const folder = dirname(configFile);
  return readdirSync(folder).flatMap((name) => (GROUPS_FILE.test(name) ? [join(folder, name)] : []));
}

/** The list of teams beside the config, if there is one. */
export function groupsFile(assignment: Assignment): string | undefined {
  const [groups, ...others] = groupsFiles(assignment.configFile);
  if (others.length > 0) throw new UsageError(({ intake }) => intake.severalGroupLists([groups, ...others].join(", ")));
  return groups;
}

/** The staff's own files, which are nobody's submission and which no program may read. */
export function staffFiles({ configFile, groups, course }: Assignment): string[] {
  const fixtures = groups.flatMap((group) => group.fixtures.flatMap(({ file }) => file ?? []));
  return [
    configFile,
    ...fixtures,
    ...groups.flatMap(({ cases = [] }) => cases.flatMap(({ files }) => files)),
    ...groups.flatMap(({ checker }) => checker?.origin ?? []),
    ...groupsFiles(configFile),
    ...[course.roster, course.overrides].flatMap((file) => file ?? []),
  ];
}

/** Where the provided files are, which are nobody's submission. */
export const staffCode = ({ provided }: Assignment): string[] => (provided ? [provided.origin] : []);

export function openClass(
  path: string,
  assignment: Assignment,
  roster: string | undefined,
  outPaths: readonly string[],
  groups?: string,
): Promise<Intake> {
  const files = staffFiles(assignment);
  const { starter } = assignment.course;
  const exclude = [
    ...files,
    ...files.map(dirname),
    ...(starter ? [starter] : []),
    ...staffCode(assignment),
    ...outPaths,
  ].filter((item) => item !== resolve(path));
  return openIntake(path, { roster: roster ?? assignment.course.roster, groups, exclude, locale: assignment.locale });
}

/** A mistyped id would leave the student's program to be chosen without the TA's word. */
export function checkMains({ mains, configFile }: Assignment, ids: readonly string[]): void {
  const unknown = Object.keys(mains).find((id) => !ids.includes(id));
  if (unknown !== undefined) throw new UsageError(({ intake }) => intake.unknownMain(configFile, unknown));
}

/** The code that students were given, which similarity ignores. */
export async function readStarter({
  course: { starter, similarity },
  provided,
}: Assignment): Promise<readonly SourceFile[]> {
  if (!similarity) return [];
  const given = (provided?.files ?? []).map((file) => ({ ...file, path: `${PROVIDED_FOLDER}/${file.path}` }));
  if (!starter) return given;
  const contents = await readSubmission(starter);
  if (contents.kind === "unreadable") throw new UsageError(({ cli }) => cli.starterUnreadable(contents.cause));
  return [...contents.files, ...given];
}

export function warnOfOverruledRules(assignment: Assignment): void {
  for (const rule of overruledRules(assignment)) warn(() => WORDS[assignment.locale].verify.overruled(rule));
}
