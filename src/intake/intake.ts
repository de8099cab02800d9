import { groupBy } from "../util/group-by.ts";
import { latestAttempts } from "./attempts.ts";
import { collect } from "./collect.ts";
import { openPath } from "./disk.ts";
import { type Download, isEmpty, type Unmatched } from "./downloads/claim.ts";
import { openDownload } from "./downloads/download.ts";
import type { Owner } from "./roster/owners.ts";
import type { Contents, Intake, Student, Submission } from "../model/submission.ts";
import { byText } from "./tree.ts";
import type { Locale } from "../model/assignment.ts";
import { WORDS, type Words } from "../words/words.ts";

interface IntakeOptions {
  readonly roster?: string;
  /** The list of who is in which team. It serves as the roster where there is none. */
  readonly groups?: string;
  /** Paths that are no student's. */
  readonly exclude: readonly string[];
  /** The language of the reasons that results will store. */
  readonly locale?: Locale;
}

/** Accounts for every student and every file of a class. */
export async function openIntake(
  path: string,
  { groups, roster: rosterFile = groups, exclude, locale = "en" }: IntakeOptions,
): Promise<Intake> {
  const words = WORDS[locale];
  const roster = rosterFile ? await (await import("./roster/roster.ts")).readRoster(rosterFile) : null;
  const canvasUsers = new Set(roster?.people.flatMap(({ lmsKeys }) => lmsKeys.canvas ?? []));
  const download = await openDownload(openPath(path, rosterFile ? [...exclude, rosterFile] : exclude), canvasUsers);
  const { owners, strays } = roster
    ? await (await import("./roster/owners.ts")).findOwners(download, roster, groups)
    : byName(download);
  const students = owners.map((owner) => submissionOf(owner, words));
  const unmatched = [...download.unmatched, ...strays, ...students.flatMap(({ earlier }) => earlier)];
  return {
    lms: download.lms,
    submissions: students.map(({ submission }) => submission).sort((a, b) => byText(a.id, b.id)),
    unmatched: unmatched
      .map(({ file, reason }) => ({ file, reason: reason(words) }))
      .sort((a, b) => byText(a.file, b.file)),
    sheet: roster?.sheet ?? null,
  };
}

function byName({ claims }: Download): { owners: Owner[]; strays: Unmatched[] } {
  const groups = [...groupBy(claims, ({ id }) => id).values()];
  return { owners: groups.map((own) => ({ student: own[0], claims: own })), strays: [] };
}

function submissionOf(
  { student, claims, doubt, team }: Owner,
  words: Words,
): { submission: Submission; earlier: readonly Unmatched[] } {
  const [claim] = claims;
  const logins = student.aliases?.join(" ");
  const details: Student = {
    id: student.id,
    name: student.name ?? claim?.name ?? null,
    lmsKeys: { ...claim?.lmsKeys, ...student.lmsKeys, ...(team && { team }), ...(logins && { logins }) },
    submittedAt: student.submittedAt ?? claim?.submittedAt ?? null,
    markedLate: student.markedLate || (claim?.markedLate ?? false),
  };
  const held = (cause: string) => ({
    submission: { ...details, load: async () => ({ kind: "unreadable", cause }) as const },
    earlier: [],
  });
  const isMissing = claims.every(isEmpty);
  // Work that may be this student's is not "missing", which a TA would turn into a zero.
  if (isMissing && doubt) return held(doubt(words));
  if (!claim || isMissing) return { submission: { ...details, load: null }, earlier: [] };
  const link = claims.flatMap(({ sources }) => sources).find(({ kind }) => kind === "refused");
  if (link?.kind === "refused" && claims.length === 1 && claim.sources.length === 1) {
    return held(words.intake.notRead(link.name, words.intake.refused[link.reason]));
  }
  const attempts = latestAttempts(claims);
  if (attempts.kind === "unclear") return held(attempts.cause(words));
  const hasEarlier = attempts.earlier.length > 0 || claim.hasEarlier;
  const load = async (): Promise<Contents> => {
    const contents = await collect(
      async () => (await Promise.all(attempts.counted.map(async (each) => each.nodes()))).flat(),
      words,
    );
    // A report sent after the program does not replace it.
    if (!hasEarlier || contents.kind !== "files" || contents.files.length > 0) return contents;
    return { kind: "unreadable", cause: words.intake.noCodeInLatest };
  };
  return { submission: { ...details, load }, earlier: attempts.earlier };
}
