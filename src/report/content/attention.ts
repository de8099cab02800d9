// The parts of the class page that ask something of the TA.
import type { Results, SimilarPair, StudentDetail, StudentResult } from "../../grading/results.ts";
import type { Words } from "../words/words.ts";
import { explainRun } from "./answer.ts";
import { type Block, present, quiet, section, text } from "./blocks.ts";
import { changeRows, describeReview, type MazeTally, scoreText } from "./class.ts";
import { studentLabel } from "./student.ts";

/** Past this many, an item is only listed. Its evidence is still in the student's report, or in results.json. */
const MAX_ILLUSTRATED = 200;

export type DetailOf = (student: StudentResult) => StudentDetail | null;

function table(columns: readonly string[], rows: readonly (readonly string[])[]): Block[] {
  return present(rows.length > 0 && { kind: "table", columns, rows });
}

function reviewItem(student: StudentResult, detail: StudentDetail | null, words: Words): Block | null {
  const named = student.reviews.flatMap((review) => ("fixtures" in review ? review.fixtures : []));
  const aboutInput = student.reviews.some(({ kind }) => kind === "ignores-input" || kind === "fixed-answer");
  const run = detail?.evidence.find(({ fixture }) => aboutInput || named.includes(fixture!));
  const reasons = student.reviews.map((review) => describeReview(review, words));
  const blocks = present(
    { kind: "list", items: [words.answer.labelled(words.report.score, scoreText(student, words)), ...reasons] },
    run && section(run.fixture ?? "", explainRun(run, detail!.dialect, words)),
    !run && named.length > 0 && quiet(words.staff.appeal),
  );
  const aside = words.answer.list(student.reviews.map(({ kind }) => words.staff.review[kind]));
  return section(studentLabel(student), blocks, { aside, fold: "closed" });
}

function similarItem({ ids, similarity, matches }: SimilarPair, illustrated: boolean): Block | null {
  const sideBySide = (illustrated ? matches : []).map(
    (match): Block => ({
      kind: "columns",
      columns: match.map(({ file, firstLine, lines }, side) => [
        { kind: "code", title: `${ids[side]} · ${file}`, firstLine, lines },
      ]),
    }),
  );
  const [title, aside] = [ids.join(" ↔ "), `${Math.round(100 * similarity)}%`];
  return section(title, sideBySide, { aside, fold: "closed" }) ?? text(`${title} ${aside}`);
}

export function needsAttention(
  results: Results,
  mazes: readonly MazeTally[],
  detailOf: DetailOf,
  words: Words,
): Block[] {
  const { staff } = words;
  const { students, unmatched } = results;
  const part = (title: string, hint: string | null, count: number, blocks: readonly (Block | null)[]): Block | null =>
    count > 0 ? section(title, present(hint !== null && quiet(hint), ...blocks), { aside: `${count}` }) : null;
  const tabled = (title: string, hint: string | null, columns: readonly string[], rows: string[][]): Block | null =>
    part(title, hint, rows.length, table(columns, rows));
  const ungraded = students.filter(({ status }) => status === "ungraded");
  const flagged = students.filter(({ reviews }) => reviews.length > 0);
  const suspects = mazes.filter(({ suspect }) => suspect);
  return present(
    tabled(
      staff.status.ungraded,
      null,
      [staff.student, staff.cause],
      ungraded.map((student) => [studentLabel(student), student.cause ?? ""]),
    ),
    tabled(
      staff.unmatched,
      null,
      staff.unmatchedColumns,
      unmatched.map(({ file, reason }) => [file, reason]),
    ),
    tabled(
      staff.suspect,
      staff.suspectHint,
      [words.answer.picture.maze, staff.group, staff.passed],
      suspects.map(({ fixture, group, passed, tried }) => [fixture, group, `${passed} / ${tried}`]),
    ),
    part(
      staff.toReview,
      staff.reviewHint,
      flagged.length,
      flagged.map((student, index) => reviewItem(student, index < MAX_ILLUSTRATED ? detailOf(student) : null, words)),
    ),
    part(
      staff.similar,
      staff.similarHint,
      results.similar.length,
      results.similar.map((pair, index) => similarItem(pair, index < MAX_ILLUSTRATED)),
    ),
    tabled(staff.changes, null, staff.changeColumns, changeRows(results, words)),
  );
}
