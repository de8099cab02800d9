import { join } from "node:path";
import type { Results } from "../model/class-results.ts";
import type { StudentResult } from "../model/results.ts";
import { WORDS, type Words } from "../words/words.ts";
import { type Block, present, quiet, section, text } from "./content/blocks.ts";
import { latestChangeRows, stuckDecisions } from "./content/changes.ts";
import { describeHold, excusedIds, headcount, isJudged, scoreText, shortened, tallyMazes } from "./content/class.ts";
import { mainProblem, problemGroups } from "./content/main-problem.ts";
import { passCount, studentLabel } from "./content/student.ts";
import { renderTerminal } from "./text/terminal.ts";

/** A larger class is summed up by cause. */
const MAX_STUDENT_ROWS = 40;
const MAX_ITEMS = 8;
const MAX_ITEM_LENGTH = 300;
const MAX_NAME_LENGTH = 32;

/** A long name is cut, so that the id always shows. */
function shortLabel({ id, name }: Pick<StudentResult, "id" | "name">): string {
  const letters = Array.from(name ?? "");
  const isLong = letters.length > MAX_NAME_LENGTH && !id.includes(name!);
  return studentLabel({ id, name: isLong ? `${letters.slice(0, MAX_NAME_LENGTH - 1).join("")}…` : name });
}

function overview(results: Results, maxRows: number, words: Words): Block {
  const { staff } = words;
  const { students } = results;
  if (students.length > maxRows) {
    const rows = problemGroups(students, words).map(([cause, members]) => [String(members.length), cause]);
    return { kind: "table", columns: [staff.students, staff.remark], rows: rows.slice(0, MAX_ITEMS) };
  }
  const excused = excusedIds(results);
  const rows = students.map((student) => [
    shortLabel(student),
    scoreText(student, excused.has(student.id), words),
    isJudged(student) && student.cases.length > 0 ? `${passCount(student.cases)}/${student.cases.length}` : "",
    mainProblem(student, words),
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
  const { averages, ...counts } = headcount(results);
  const names = new Map(students.map(({ id, name }) => [id, name]));
  const table = overview(results, maxStudentRows, words);
  return present(
    table.kind === "table" && table.rows.length > 0 && table,
    listed(
      staff.status.ungraded,
      students.flatMap((each) => (each.hold ? answer.labelled(shortLabel(each), describeHold(each.hold, words)) : [])),
    ),
    listed(
      staff.stuck,
      stuckDecisions(results, words).map(({ student, why }) => answer.labelled(shortLabel(student), why)),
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
      latestChangeRows(results, words).map((row) => {
        const isUploadOther = row.upload !== "" && row.upload !== row.mark;
        const values = isUploadOther ? [row.mark, answer.labelled(staff.uploaded, row.upload)] : [row.mark];
        return answer.labelled(shortLabel(row), `${staff.clauses(values)} (${row.why})`);
      }),
    ),
    listed(
      staff.tooLarge,
      (results.similarityGaps?.tooLarge ?? []).map(({ id, file }) =>
        answer.labelled(shortLabel({ id, name: names.get(id) ?? null }), file),
      ),
    ),
    text(staff.headcount(students.length, counts)),
    averages && text(staff.averages(averages.mean, averages.median)),
    results.similar.length > 0 && text(answer.labelled(staff.similar, `${results.similar.length}`)),
    results.similarityGaps?.isStarterUnused && text(staff.starterUnused),
    shard && quiet(staff.shard(shard.index, shard.count)),
    results.protection !== "bubblewrap" && text(staff.protection[results.protection]),
  );
}

/** A screenful, whatever the size of the class. */
export function renderSummary(results: Results, outDir: string): string {
  const words = WORDS[results.assignment.locale];
  const reports = text(words.answer.labelled(words.staff.reports, join(outDir, "index.html")));
  const waiting = results.students.filter(({ status }) => status === "ungraded").length;
  // A shard is reviewed after the merge.
  const review = waiting > 0 && !results.shard && text(words.staff.reviewNext(waiting));
  return renderTerminal(present(...summaryBlocks(results, MAX_STUDENT_ROWS), reports, review), words);
}
