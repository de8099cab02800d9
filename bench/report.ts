// The CPU time of rendering reports for the lab preset. Run `npm run build` first.
import { loadAssignment } from "../src/assignment/load.ts";
import { studentViewer } from "../src/grading/student-view.ts";
import { renderClassFiles } from "../src/report/class.ts";
import { renderStudentFiles } from "../src/report/student.ts";
import { ANSWERS, assessAnswers, madeUpClass } from "./made-up-class.ts";

const STUDENTS = 300;

function measure(render: () => Record<string, string>[]): { cpuMs: number; kilobytes: number } {
  const before = process.cpuUsage();
  const texts = render().flatMap((files) => Object.values(files));
  const kilobytes = texts.reduce((sum, text) => sum + Buffer.byteLength(text), 0) / 1024;
  const { user, system } = process.cpuUsage(before);
  return { cpuMs: (user + system) / 1000, kilobytes };
}

const assignment = await loadAssignment("grader.config.yaml");
const assessments = Object.values(ANSWERS).map((answer) => assessAnswers(assignment, answer));

for (const [index, name] of Object.keys(ANSWERS).entries()) {
  const assessment = assessments[index]!;
  const results = madeUpClass(assignment, [assessment], STUDENTS);
  const viewOf = studentViewer(results);
  const { cpuMs, kilobytes } = measure(() =>
    results.students.map((student) => renderStudentFiles(viewOf(student, assessment))),
  );
  const each = `${(cpuMs / STUDENTS).toFixed(2)} ms and ${Math.round(kilobytes / STUDENTS)} KB a student`;
  console.log(`${name}, ${assessment.evidence.length} mazes drawn: ${each}`);
}

for (const size of [STUDENTS, 10 * STUDENTS]) {
  const results = madeUpClass(assignment, assessments, size);
  const { cpuMs, kilobytes } = measure(() => [renderClassFiles(results, () => null)]);
  console.log(`class page and junit.xml, ${size} students: ${Math.round(cpuMs)} ms, ${Math.round(kilobytes)} KB`);
}
