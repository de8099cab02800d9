// The zip of reports that Moodle or Canvas hands back to the students.
import type { Locale } from "../../model/assignment.ts";
import type { Results } from "../../model/class-results.ts";
import type { StudentResult } from "../../model/results.ts";
import { groupBy } from "../../util/group-by.ts";
import { WORDS } from "../../words/words.ts";
import { writeZip, type ZipFile } from "./zip.ts";

export type ReadReport = (student: StudentResult) => Promise<Uint8Array | null>;

interface Feedback {
  readonly lms: "moodle" | "canvas";
  /** For each path in the zip, whose report it is. */
  readonly files: ReadonlyMap<string, StudentResult>;
  /** The ids of graded students whose own mark is in no file. */
  readonly byHand: readonly string[];
}

const PATH_OF = {
  moodle: ({ lmsKeys }: StudentResult) => lmsKeys.moodleFolder && `${lmsKeys.moodleFolder}/report.html`,
  canvas: ({ lmsKeys }: StudentResult) => lmsKeys.canvasFile,
};

const markOf = ({ score, adjustments }: StudentResult): string =>
  JSON.stringify([score, adjustments.map(({ points, reason }) => [points, reason])]);

/** Null for an LMS that takes no such zip. A team has one file, which the LMS gives to every member. */
export function planFeedback({ lms, students }: Results): Feedback | null {
  if (lms !== "moodle" && lms !== "canvas") return null;
  const files = new Map<string, StudentResult>();
  const byHand: string[] = [];
  for (const [path, members] of groupBy(students, PATH_OF[lms])) {
    const graded = members.filter(({ status }) => status === "graded");
    // One member's late penalty or override is not for the others to read.
    const isShared = new Set(members.map(markOf)).size === 1;
    const sent = path ? graded.find(({ adjustments }) => isShared || adjustments.length === 0) : undefined;
    if (path && sent) files.set(path, sent);
    byHand.push(...graded.filter((each) => !sent || markOf(each) !== markOf(sent)).map(({ id }) => id));
  }
  return { lms, files, byHand: byHand.sort() };
}

export function feedbackZip({ lms, files }: Feedback, readReport: ReadReport, locale: Locale): Promise<Uint8Array> {
  /** Canvas shows feedback under the name of the student's own file, such as lab.zip or maze.c. */
  async function forCanvas(path: string, report: Uint8Array): Promise<Uint8Array> {
    if (path.endsWith(".zip")) return writeZip([["report.html", report]]);
    return Buffer.concat([Buffer.from(`<!-- ${WORDS[locale].intake.renameReport} -->\n`), report]);
  }

  async function* entries(): AsyncGenerator<ZipFile> {
    for (const [path, student] of files) {
      const report = await readReport(student);
      if (report) yield [path, lms === "canvas" ? await forCanvas(path, report) : report];
    }
  }
  return writeZip(entries());
}
