import { groupBy } from "../util/group-by.ts";
import { latestAttempts } from "./attempts.ts";
import { collect } from "./collect.ts";
import { openPath } from "./disk.ts";
import type { Claim, Download, Unmatched } from "./downloads/claim.ts";
import { openDownload } from "./downloads/download.ts";
import { isSystemLitter } from "./file-kinds.ts";
import { matcher } from "./roster/match.ts";
import type { Person } from "./roster/people.ts";
import type { Contents, Intake, Student, Submission } from "../model/submission.ts";
import { byText, type Node } from "./tree.ts";
import type { Locale } from "../model/assignment.ts";
import { type Phrase, WORDS, type Words } from "../words/words.ts";

/** A student, the work that is surely theirs, and the names of files that may be. */
interface Owner {
  readonly student: Student;
  readonly claims: Claim[];
  readonly doubtful: string[];
}

interface IntakeOptions {
  readonly roster?: string;
  /** Paths that are no student's. */
  readonly exclude: readonly string[];
  /** The language of the reasons that results will store. */
  readonly locale?: Locale;
}

/** Accounts for every student and every file of a class. */
export async function openIntake(
  path: string,
  { roster: rosterFile, exclude, locale = "en" }: IntakeOptions,
): Promise<Intake> {
  const words = WORDS[locale];
  const roster = rosterFile ? await (await import("./roster/roster.ts")).readRoster(rosterFile) : null;
  const download = await openDownload(openPath(path, rosterFile ? [...exclude, rosterFile] : exclude));
  const { owners, strays } = roster ? byRoster(download, roster.people) : byName(download);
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
  return { owners: groups.map((own) => ({ student: own[0], claims: own, doubtful: [] })), strays: [] };
}

function byRoster({ lms, claims }: Download, people: readonly Person[]): { owners: Owner[]; strays: Unmatched[] } {
  const owners = new Map(people.map((student): [Person, Owner] => [student, { student, claims: [], doubtful: [] }]));
  const strays: Unmatched[] = [];
  const match = matcher(people, lms);
  for (const claim of claims) {
    const { kind, people: found } = match(claim);
    for (const owner of found.flatMap((person) => owners.get(person) ?? [])) {
      if (kind === "sure") owner.claims.push(claim);
      else owner.doubtful.push(claim.sources[0].name);
    }
    if (kind === "sure") continue;
    const ids = found.map(({ id }) => id);
    const reason: Phrase = ({ intake }) => (ids.length > 0 ? intake.mayBelongTo(ids) : intake.notOnRoster);
    strays.push(...claim.sources.map(({ name }) => ({ file: name, reason })));
  }
  return { owners: [...owners.values()], strays };
}

/** Only folders and litter. What cannot be listed may hold work. */
function isEmpty({ sources, hasEarlier }: Claim): boolean {
  const isBare = (node: Node): boolean =>
    isSystemLitter(node.name) || (node.kind === "folder" && node.children().every(isBare));
  try {
    return !hasEarlier && sources.every(isBare);
  } catch {
    return false;
  }
}

function submissionOf(
  { student, claims, doubtful }: Owner,
  words: Words,
): { submission: Submission; earlier: readonly Unmatched[] } {
  const [claim] = claims;
  const details: Student = {
    id: student.id,
    name: student.name ?? claim?.name ?? null,
    lmsKeys: { ...claim?.lmsKeys, ...student.lmsKeys },
    submittedAt: student.submittedAt ?? claim?.submittedAt ?? null,
    markedLate: student.markedLate || (claim?.markedLate ?? false),
  };
  const held = (cause: string) => ({
    submission: { ...details, load: async () => ({ kind: "unreadable", cause }) as const },
    earlier: [],
  });
  const isMissing = claims.every(isEmpty);
  // Work that may be this student's is not "missing", which a TA would turn into a zero.
  if (isMissing && doubtful.length > 0) return held(words.intake.unclearOwner(doubtful.join(", ")));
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
