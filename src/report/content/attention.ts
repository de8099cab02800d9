// The parts of the class page that ask something of the TA.
import type { Results, SimilarPair } from "../../model/class-results.ts";
import type { StudentDetail, StudentResult } from "../../model/results.ts";
import { decimal, outOf } from "../../words/phrases.ts";
import type { Words } from "../../words/words.ts";
import { explainRun } from "./answer.ts";
import { type Block, present, quiet, section, text } from "./blocks.ts";
import { type ChangeRow, changeRows, latestChangeRows, stuckDecisions } from "./changes.ts";
import { awaitsHandMark, describeHold, excusedIds, type MazeTally, reportLink } from "./class.ts";
import { explainCompileError } from "./program.ts";
import { studentLabel } from "./student.ts";
import { timeFormatter } from "./times.ts";

/** Past this many, an item is only listed. Its evidence is still in the student's report, or in results.json. */
const MAX_ILLUSTRATED = 200;

export type DetailOf = (student: StudentResult) => StudentDetail | null;

/** `link` is that of the first cell. */
interface TableRow {
  readonly cells: readonly string[];
  readonly link?: string;
}

function table(columns: readonly string[], rows: readonly TableRow[]): Block {
  return { kind: "table", columns, rows: rows.map(({ cells }) => cells), links: rows.map(({ link }) => link) };
}

/** Null if there is nothing to count. */
function part(title: string, hint: string | null, count: number, blocks: readonly (Block | null)[]): Block | null {
  return count > 0 ? section(title, present(hint !== null && quiet(hint), ...blocks), { aside: `${count}` }) : null;
}

function tabled(title: string, hint: string | null, columns: readonly string[], rows: TableRow[]): Block | null {
  return part(title, hint, rows.length, [table(columns, rows)]);
}

function studentRow(student: StudentResult, ...cells: string[]): TableRow {
  return { cells: [studentLabel(student), ...cells], link: reportLink(student) };
}

function linksTo(students: readonly StudentResult[]): Block {
  return { kind: "links", links: students.map((each) => ({ text: studentLabel(each), href: reportLink(each) })) };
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
    { kind: "links", links: [{ text: words.staff.openReport, href: reportLink(student) }] },
    student.compileError && section(words.report.firstError, explainCompileError(student.compileError, words)),
    run && section(run.fixture ?? "", explainRun(run, detail!.dialect, words)),
    !run && "fixtures" in cause && quiet(words.staff.appeal),
  );
  return section(studentLabel(student), blocks, { aside: words.staff.hold[cause.kind], fold: "closed" });
}

function absentAndLate(results: Results, { staff, answer }: Words): (Block | null)[] {
  const { deadline, timeZone } = results.assignment;
  const showTime = timeFormatter(timeZone);
  const isExcused = excusedIds(results);
  const missing = results.students.filter(({ id, status }) => status === "missing" && !isExcused.has(id));
  const excused = results.students.filter(({ id }) => isExcused.has(id));
  const late = results.students
    .filter(({ flags }) => flags.includes("late"))
    .map((student) => {
      const penalty = student.adjustments.find(({ kind }) => kind === "late");
      const time = student.submittedAt ? showTime(student.submittedAt) : staff.unknownTime;
      return studentRow(student, time, `${penalty?.daysLate ?? "-"}`, penalty ? decimal(-penalty.points) : "-");
    });
  const due = deadline ? answer.labelled(staff.deadline, `${showTime(deadline)} (${timeZone})`) : null;
  return [
    part(staff.status.missing, due, missing.length, [linksTo(missing)]),
    part(staff.excused, staff.excusedHint, excused.length, [linksTo(excused)]),
    tabled(staff.late, due, staff.lateColumns, late),
  ];
}

type StudentsById = ReadonlyMap<string, StudentResult>;

function similarItem({ ids, similarity, matches }: SimilarPair, illustrated: boolean, byId: StudentsById): Block {
  const labels = ids.map((id) => studentLabel(byId.get(id) ?? { id, name: null }));
  const sideBySide = (illustrated ? matches : []).map(
    (match): Block => ({
      kind: "columns",
      columns: match.map(({ file, firstLine, lines }, side) => [
        { kind: "code", title: `${labels[side]} · ${file}`, firstLine, lines },
      ]),
    }),
  );
  const blocks = [linksTo(ids.flatMap((id) => byId.get(id) ?? [])), ...sideBySide];
  const aside = `${Math.round(100 * similarity)}%`;
  return { kind: "section", title: labels.join(" ↔ "), aside, fold: "closed", blocks };
}

function similarCode({ similar, similarityGaps }: Results, byId: StudentsById, { staff }: Words): Block | null {
  const tooLarge = (similarityGaps?.tooLarge ?? []).map(({ id, file }) => studentRow(byId.get(id)!, file));
  const blocks = present(
    similar.length > 0 && quiet(staff.similarHint),
    similarityGaps?.isStarterUnused && text(staff.starterUnused),
    ...similar.map((pair, index) => similarItem(pair, index < MAX_ILLUSTRATED, byId)),
    tabled(staff.tooLarge, staff.tooLargeHint, [staff.student, staff.file], tooLarge),
  );
  return section(staff.similar, blocks, { aside: `${similar.length}` });
}

function changedMarks(results: Results, byId: StudentsById, words: Words): (Block | null)[] {
  const { staff } = words;
  const changeTable = (rows: readonly ChangeRow[]): Block => {
    const hasUploads = rows.some(({ upload }) => upload !== "");
    return table(
      [staff.student, words.report.score, ...(hasUploads ? [staff.uploaded] : []), staff.why],
      rows.map(({ id, name, mark, upload, why }) => ({
        cells: [studentLabel({ id, name }), mark, ...(hasUploads ? [upload] : []), why],
        link: byId.has(id) ? reportLink(byId.get(id)!) : undefined,
      })),
    );
  };
  const showTime = timeFormatter(results.assignment.timeZone);
  const latest = latestChangeRows(results, words);
  const earlier = (results.changeLists ?? []).slice(results.hasNewChanges ? 1 : 0).map(({ time, changes }) =>
    section(showTime(time), [changeTable(changeRows(changes, words))], {
      aside: staff.changeCount(changes.length),
      fold: "closed",
    }),
  );
  return [
    part(staff.changes, null, latest.length, [changeTable(latest)]),
    part(staff.earlierChanges, null, earlier.length, earlier),
  ];
}

export function needsAttention(
  results: Results,
  mazes: readonly MazeTally[],
  detailOf: DetailOf,
  words: Words,
): Block[] {
  const { staff } = words;
  const { students, unmatched } = results;
  const byId = new Map(students.map((student) => [student.id, student]));
  const toMark = students.filter(awaitsHandMark);
  const held = students.filter(({ hold }) => hold);
  return present(
    part(
      staff.status.ungraded,
      staff.holdHint,
      held.length,
      held.map((student, index) => heldItem(student, index < MAX_ILLUSTRATED ? detailOf(student) : null, words)),
    ),
    part(staff.toMark, staff.toMarkHint, toMark.length, [linksTo(toMark)]),
    tabled(
      staff.stuck,
      null,
      [staff.student, staff.decision, staff.why],
      stuckDecisions(results, words).map(({ student, decision, why }) => studentRow(student, decision, why)),
    ),
    tabled(
      staff.unmatched,
      null,
      [staff.file, staff.why],
      unmatched.map(({ file, reason }) => ({ cells: [file, reason] })),
    ),
    ...absentAndLate(results, words),
    tabled(
      staff.suspect,
      staff.suspectHint,
      [words.answer.picture.maze, staff.group, staff.passed],
      mazes
        .filter(({ suspect }) => suspect)
        .map(({ fixture, group, capable }) => ({ cells: [fixture, group, `${capable.passed} / ${capable.tried}`] })),
    ),
    similarCode(results, byId, words),
    ...changedMarks(results, byId, words),
  );
}
