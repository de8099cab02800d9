import type { LmsSheet, MarkColumn } from "../../intake/submission.ts";

/** What a course puts around an assignment's name, as in "Lab 3: Maze" or "实验三 迷宫". */
const NUMBERING = /^(\d+|lab|hw|homework|assignment|project|pa|week|[实验作业第次周一二三四五六七八九十])$/;

const wordsOf = (text: string): string[] =>
  text.toLowerCase().match(/\p{Script=Han}|\d+|[^\P{L}\p{Script=Han}]+/gu) ?? [];
const spaced = (text: string) => ` ${wordsOf(text).join(" ")} `;

/** Null unless one column is clearly this assignment's: another's marks must never be overwritten. */
export function chooseColumn({ lms, markColumns, rows, ids }: LmsSheet, name: string): MarkColumn | null {
  if (lms === "moodle") return markColumns[0] ?? null;
  const wanted = spaced(name);
  const hasName = ({ title }: MarkColumn) => spaced(title).includes(wanted);
  // "EX" and Blackboard's "Needs Grading" are no marks.
  const isEmpty = ({ index }: MarkColumn) =>
    rows.every((row, line) => ids[line] === null || !/\d/.test(row[index] ?? ""));
  const tests: ((column: MarkColumn) => boolean)[] = [
    ({ title }) => spaced(title) === wanted,
    (column) =>
      hasName(column) && wordsOf(spaced(column.title).replace(wanted, " ")).every((word) => NUMBERING.test(word)),
    (column) => (hasName(column) || wanted.includes(spaced(column.title))) && isEmpty(column),
    (column) => (markColumns.length === 1 || /maze|迷宫/i.test(column.title)) && isEmpty(column),
  ];
  const [column = null, rival] = tests.map((test) => markColumns.filter(test)).find(({ length }) => length > 0) ?? [];
  return rival ? null : column;
}
