// A small Canvas class with one student of each kind that the class page tells apart.
import { madeUpClass } from "../../bench/made-up-class.ts";
import { uploadValues } from "../../src/report/upload-values.ts";
import { assignmentFacts } from "../../src/scoring/change-causes.ts";
import { trackChanges } from "../../src/scoring/changes.ts";
import { lab, right, skipping } from "./sample.ts";

export const [perfect, failing] = madeUpClass(lab, [right, skipping], 2).students;
const absent = { status: "missing", score: null, cases: [], language: null, sourceHash: null };

export const student = (id, more = {}) => ({ ...perfect, id, folder: id, sourceHash: id, ...more });
export const override = (points, reason, row = `adjust ${points}`) => ({
  kind: "override",
  points,
  reason,
  origin: { row: `${row}: ${reason}`, sourceHash: null },
});
export const lateBy = (daysLate, points = -10 * daysLate) => ({ kind: "late", points, reason: null, daysLate });

/** `marks` holds each row's cell, by id. */
export function gradebook(marks, maxPoints = 10) {
  const rows = Object.entries(marks).map(([id, mark]) => [id, "", mark]);
  return {
    lms: "canvas",
    rows: [["Student", "Section", `${lab.name} (7)`], ...rows],
    ids: [null, ...Object.keys(marks)],
    textColumns: [0],
    markColumns: [{ index: 2, title: lab.name, maxPoints }],
    delimiter: ",",
    decimalComma: false,
    bom: false,
  };
}

export function runOf(students, { previous = null, sheet = null, assignment = lab, time = new Date() } = {}) {
  const results = {
    ...madeUpClass(assignment, [right], 0),
    assignment: { ...assignment, hash: "", ...assignmentFacts(assignment) },
    students,
    uploads: uploadValues(sheet, assignment.name, students),
  };
  return { ...results, ...trackChanges(previous, results, time) };
}

export const LONG_NAME = "Very Long Name ".repeat(8).trim();

export function mixedClass(locale = "en") {
  const late = { deadline: "2027-03-01 23:59", timeZone: "Asia/Shanghai" };
  const assignment = { ...lab, locale, course: { ...lab.course, late } };
  const hold = { cause: { kind: "fixed-answer" }, suggestedScore: 20 };
  const lateness = { flags: ["late"], submittedAt: "2027-03-03T02:30:00Z", score: 80, adjustments: [lateBy(2)] };
  const decided = (reason) => ({ flags: ["override"], score: 95, adjustments: [override(-5, reason)] });
  const students = [
    student("s1", { name: "Áccénted Łøgin", lmsKeys: { canvas: "9001", login: "acc42" } }),
    student("s2", { name: LONG_NAME, ...lateness }),
    student("s3", { name: "Missing Work", ...absent }),
    student("s4", { name: "Excused Absent", ...absent }),
    student("s5", { name: "Excused Adjusted", ...decided("untidy code") }),
    student("s6", { name: "Held Back", status: "ungraded", score: null, flags: ["review"], hold }),
    student("s7", { name: "跳格", score: failing.score, cases: failing.cases }),
    student("s8", { name: "Not Enrolled", ...decided("no comments") }),
  ];
  const sheet = gradebook({ s1: "", s2: "", s3: "", s4: "EX", s5: "ex", s6: "", s7: "" });
  const after = (previous, changed, day) =>
    runOf(
      students.map((each) => (changed.includes(each.id) ? student(each.id, { name: each.name }) : each)),
      { previous, sheet, assignment, time: new Date(`2027-03-0${day}T01:00:00Z`) },
    );
  return after(after(after(null, ["s2", "s8"], 4), ["s2"], 5), [], 6);
}
