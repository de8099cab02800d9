import { join } from "node:path";
import { ANSWERS, assessAnswers, madeUpClass } from "../../bench/made-up-class.ts";
import { loadAssignment } from "../../src/assignment/load.ts";
import { studentViewer } from "../../src/report/student-view.ts";
import { renderStudentFiles } from "../../src/report/student.ts";
import { projectRoot } from "../support/cli.ts";

export const lab = await loadAssignment(join(projectRoot, "grader.config.yaml"));
export const right = assessAnswers(lab, ANSWERS.right);
export const skipping = assessAnswers(lab, ANSWERS["skips-cells"]);

export function filesFor(assessment, { locale = "en", ...student } = {}) {
  const results = madeUpClass({ ...lab, locale }, [assessment], 1);
  return renderStudentFiles(studentViewer(results)({ ...results.students[0], ...student }, assessment));
}

/** Markup of every format that a report is written in. */
export const MARKUP =
  "</script><img src=x onerror=alert(1)>\"'&amp; ]]> ``` [a](b) **c** | d\x1b[2J\x1b]0;title\x07\0\u202e\ud800\n# e\n```\n<b>f</b>";

const place = { file: MARKUP, line: 3, source: MARKUP };
const [run] = skipping.evidence;
const noisyRun = { ...run, stderr: MARKUP, input: MARKUP, output: { firstLine: 1, lines: MARKUP.split("\n") } };

/** Has `MARKUP` wherever a student's text can go. */
export const noisy = {
  ...skipping,
  accommodations: [{ kind: "include-path", subject: MARKUP }],
  evidence: [noisyRun],
  diagnosis: { bug: null, smallest: { ...noisyRun, fixture: null }, crash: { error: MARKUP, frames: [place] } },
};
export const uncompiled = { ...skipping, compileError: { message: MARKUP, location: place, log: `${MARKUP}!` } };

export function noisyClass() {
  const results = madeUpClass({ ...lab, name: MARKUP }, [noisy, uncompiled, right], 3);
  const hold = { cause: { kind: "grader-error", subject: MARKUP }, suggestedScore: null };
  const excerpt = { file: MARKUP, firstLine: 7, lines: [MARKUP] };
  const students = results.students.map((student, index) => ({ ...student, id: `${index}${MARKUP}`, name: MARKUP }));
  students[2] = { ...students[2], status: "ungraded", score: null, cases: [], hold };
  return {
    ...results,
    students,
    unmatched: [{ file: MARKUP, reason: MARKUP }],
    similar: [{ ids: [MARKUP, MARKUP], similarity: 0.9, matches: [[excerpt, excerpt]] }],
    changes: [{ id: MARKUP, before: 1, after: 2, reasons: ["submission"] }],
  };
}
