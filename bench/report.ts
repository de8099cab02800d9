// The CPU time of rendering reports for the lab preset. Run `npm run build` first.
import { loadAssignment } from "../src/assignment/load.ts";
import { studentViewer } from "../src/report/student-view.ts";
import { renderClassFiles } from "../src/report/class.ts";
import { renderStudentFiles } from "../src/report/student.ts";
import { sumOf } from "../src/util/sum.ts";
import { withCpuTime } from "./cpu-time.ts";
import { ANSWERS, assessAnswers, madeUpClass } from "./made-up-class.ts";

const STUDENTS = 300;

async function measure(render: () => Record<string, string>[]): Promise<{ cpuMs: number; kilobytes: number }> {
  const [bytes, cpuMs] = await withCpuTime(() =>
    sumOf(render().flatMap(Object.values), (text) => Buffer.byteLength(text)),
  );
  return { cpuMs, kilobytes: bytes / 1024 };
}

const assignment = await loadAssignment("grader.config.yaml");
const assessments = Object.values(ANSWERS).map((answer) => assessAnswers(assignment, answer));

for (const [index, name] of Object.keys(ANSWERS).entries()) {
  const assessment = assessments[index]!;
  const results = madeUpClass(assignment, [assessment], STUDENTS);
  const viewOf = studentViewer(results);
  const { cpuMs, kilobytes } = await measure(() =>
    results.students.map((student) => renderStudentFiles(viewOf(student, assessment))),
  );
  const each = `${(cpuMs / STUDENTS).toFixed(2)} ms and ${Math.round(kilobytes / STUDENTS)} KB a student`;
  console.log(`${name}, ${assessment.evidence.length} mazes drawn: ${each}`);
}

for (const size of [STUDENTS, 10 * STUDENTS]) {
  const results = madeUpClass(assignment, assessments, size);
  const { cpuMs, kilobytes } = await measure(() => [renderClassFiles(results, () => null)]);
  console.log(`class page and junit.xml, ${size} students: ${Math.round(cpuMs)} ms, ${Math.round(kilobytes)} KB`);
}
