import type { Results } from "../../model/class-results.ts";
import type { CaseResult, StudentResult, Verdict } from "../../model/results.ts";
import type { StudentTableData } from "../html/student-table.tsx";
import type { Advice } from "../../words/phrases.ts";
import type { Words } from "../../words/words.ts";
import { adviceFor, toneOf } from "./answer.ts";
import { excusedIds, type MazeTally, reportLink, scoreText, tagsOf } from "./class.ts";
import { mainProblem } from "./main-problem.ts";

/** The grid must be readable without its colours. */
const SYMBOLS: Record<Verdict, string> = {
  pass: "·",
  "wrong-answer": "×",
  "compile-error": "B",
  crash: "C",
  "time-limit": "T",
  "memory-limit": "M",
  "output-limit": "O",
  undecided: "?",
  "grader-error": "!",
};

/** The student's numbers and logins in the LMS. */
function loginsOf({ lmsKeys: { extension: _extension, moodleFolder: _folder, ...keys } }: StudentResult): string {
  return Object.values(keys).join(" ");
}

export function studentTable(results: Results, mazes: readonly MazeTally[], words: Words): StudentTableData {
  const { staff } = words;
  const excused = excusedIds(results);
  const columnOf = new Map(mazes.map(({ fixture }, column) => [fixture, column]));
  const seen = new Map<Advice, { index: number; verdict: Verdict }>();
  const indexOf = (outcome: CaseResult): number => {
    const advice = adviceFor(outcome, words);
    if (!seen.has(advice)) seen.set(advice, { index: seen.size, verdict: outcome.verdict });
    return seen.get(advice)!.index;
  };
  const rows = results.students.map((student) => {
    const cells = mazes.map(() => -1);
    for (const outcome of student.cases) cells[columnOf.get(outcome.fixture)!] = indexOf(outcome);
    const { id, name } = student;
    return {
      id,
      name: name && !id.includes(name) ? name : "",
      logins: loginsOf(student),
      link: reportLink(student),
      score: student.score,
      scoreText: scoreText(student, excused.has(id), words),
      language: student.language ?? "",
      remark: mainProblem(student, words),
      flags: tagsOf(student, excused.has(id), words),
      cells,
    };
  });
  const result = (verdict: Verdict, { title }: Advice): StudentTableData["results"][number] => ({
    tone: toneOf(verdict),
    symbol: SYMBOLS[verdict],
    title,
  });
  const verdicts = new Set([...seen.values()].map(({ verdict }) => verdict));
  return {
    rows,
    mazes: mazes.map(({ fixture, hidden, suspect }) => ({ name: fixture, hidden, suspect })),
    results: [...seen].map(([advice, { verdict }]) => result(verdict, advice)),
    legend: (Object.keys(SYMBOLS) as Verdict[])
      .filter((verdict) => verdicts.has(verdict))
      .map((verdict) => result(verdict, words.answer.verdict[verdict])),
    labels: {
      student: staff.student,
      score: words.report.score,
      language: staff.language,
      remark: staff.remark,
      search: staff.search,
      previous: staff.previous,
      next: staff.next,
    },
  };
}
