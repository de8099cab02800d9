// The parts of the class page that ask something of the TA.
import type { Results, SimilarPair } from "../../model/class-results.ts";
import type { StudentDetail, StudentResult } from "../../model/results.ts";
import { outOf } from "../../words/phrases.ts";
import type { Words } from "../../words/words.ts";
import { explainRun } from "./answer.ts";
import { type Block, present, quiet, section, text } from "./blocks.ts";
import { changeRows, describeHold, type MazeTally } from "./class.ts";
import { explainCompileError } from "./program.ts";
import { studentLabel } from "./student.ts";

/** Past this many, an item is only listed. Its evidence is still in the student's report, or in results.json. */
const MAX_ILLUSTRATED = 200;

export type DetailOf = (student: StudentResult) => StudentDetail | null;

function table(columns: readonly string[], rows: readonly (readonly string[])[]): Block[] {
  return present(rows.length > 0 && { kind: "table", columns, rows });
}

function heldItem(student: StudentResult, detail: StudentDetail | null, words: Words): Block | null {
  const { cause, suggestedScore } = student.hold!;
  const run = detail?.evidence.find(({ fixture }) => !("fixtures" in cause) || cause.fixtures.includes(fixture!));
  const suggested =
    suggestedScore === null
      ? []
      : [words.answer.labelled(words.staff.suggested, outOf(suggestedScore, student.maxScore))];
  const blocks = present(
    { kind: "list", items: [describeHold(student.hold!, words), ...suggested] },
    student.compileError && section(words.report.firstError, explainCompileError(student.compileError, words)),
    run && section(run.fixture ?? "", explainRun(run, detail!.dialect, words)),
    !run && "fixtures" in cause && quiet(words.staff.appeal),
  );
  return section(studentLabel(student), blocks, { aside: words.staff.hold[cause.kind], fold: "closed" });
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
  const held = students.filter(({ hold }) => hold);
  const suspects = mazes.filter(({ suspect }) => suspect);
  return present(
    part(
      staff.status.ungraded,
      staff.holdHint,
      held.length,
      held.map((student, index) => heldItem(student, index < MAX_ILLUSTRATED ? detailOf(student) : null, words)),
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
      staff.similar,
      staff.similarHint,
      results.similar.length,
      results.similar.map((pair, index) => similarItem(pair, index < MAX_ILLUSTRATED)),
    ),
    tabled(staff.changes, null, staff.changeColumns, changeRows(results, words)),
  );
}
