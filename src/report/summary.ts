import { join } from "node:path";
import type { Results } from "../model/class-results.ts";
import type { StudentResult } from "../model/results.ts";
import { WORDS, type Words } from "../words/words.ts";
import { type Block, present, quiet, section, text } from "./content/blocks.ts";
import {
  causeGroups,
  changeRows,
  describeHold,
  headcount,
  mainCause,
  scoreText,
  shortened,
  tallyMazes,
} from "./content/class.ts";
import { passCount } from "./content/student.ts";
import { renderTerminal } from "./text/terminal.ts";

/** A larger class is summed up by cause. */
const MAX_STUDENT_ROWS = 40;
const MAX_ITEMS = 8;
const MAX_ITEM_LENGTH = 300;

function overview(students: readonly StudentResult[], maxRows: number, words: Words): Block {
  const { staff } = words;
  if (students.length > maxRows) {
    const rows = causeGroups(students, words).map(([cause, members]) => [String(members.length), cause]);
    return { kind: "table", columns: [staff.students, staff.remark], rows: rows.slice(0, MAX_ITEMS) };
  }
  const rows = students.map((student) => [
    student.id,
    scoreText(student, words),
    student.status === "graded" && student.cases.length > 0
      ? `${passCount(student.cases)}/${student.cases.length}`
      : "",
    student.status === "graded" ? mainCause(student, words) : "",
  ]);
  return { kind: "table", columns: [staff.student, words.report.score, staff.passed, staff.remark], rows };
}

/** It quotes no program's output, so a CI log may hold it. */
export function summaryBlocks(results: Results, maxStudentRows: number): Block[] {
  const words = WORDS[results.assignment.locale];
  const { staff, answer } = words;
  const { students, shard } = results;
  const listed = (title: string, items: readonly string[]): Block | null => {
    const shown = shortened(items, MAX_ITEMS, staff.more).map((item) => item.slice(0, MAX_ITEM_LENGTH));
    return section(title, present(items.length > 0 && { kind: "list", items: shown }), { aside: `${items.length}` });
  };
  const { graded, missing, ungraded, averages } = headcount(students);
  const table = overview(students, maxStudentRows, words);
  return present(
    table.kind === "table" && table.rows.length > 0 && table,
    listed(
      staff.status.ungraded,
      students.flatMap(({ id, hold }) => (hold ? answer.labelled(id, describeHold(hold, words)) : [])),
    ),
    listed(
      staff.unmatched,
      results.unmatched.map(({ file, reason }) => answer.labelled(file, reason)),
    ),
    listed(
      staff.suspect,
      tallyMazes(results).flatMap(({ fixture, suspect }) => (suspect ? fixture : [])),
    ),
    listed(
      staff.changes,
      changeRows(results, words).map(([id, before, after, why]) =>
        answer.labelled(id!, `${before} -> ${after} (${why})`),
      ),
    ),
    text(staff.headcount(students.length, graded, missing, ungraded)),
    averages && text(staff.averages(averages.mean, averages.median)),
    results.similar.length > 0 && text(answer.labelled(staff.similar, `${results.similar.length}`)),
    shard && quiet(staff.shard(shard.index, shard.count)),
    results.protection !== "bubblewrap" && text(staff.protection[results.protection]),
  );
}

/** A screenful, whatever the size of the class. */
export function renderSummary(results: Results, outDir: string): string {
  const words = WORDS[results.assignment.locale];
  const reports = text(words.answer.labelled(words.staff.reports, join(outDir, "index.html")));
  return renderTerminal([...summaryBlocks(results, MAX_STUDENT_ROWS), reports], words);
}
