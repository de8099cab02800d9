import type { Results } from "../model/class-results.ts";
import type { StudentResult } from "../model/results.ts";
import { printable } from "../util/printable.ts";
import { translateRefusal } from "../words/refusals.ts";
import { WORDS, type Words } from "../words/words.ts";
import { toneOf } from "./content/answer.ts";
import { adviceForCase } from "./content/cases.ts";
import { placeOf } from "./content/program.ts";
import { caseName } from "./content/student.ts";
import { shownVerdict } from "./student-view.ts";

type Outcome = "failure" | "error" | "skipped";

function escaped(text: string): string {
  return printable(text).replace(/[&<>"\n\t]/g, (character) => `&#${character.charCodeAt(0)};`);
}

interface Test {
  readonly name: string;
  readonly outcome: Outcome | null;
  readonly message: string;
}

/** A failed build is one test, and so is a student who is held or was never run, since Jenkins drops an empty suite. */
function testsOf({ cases, status, hold, compileError }: StudentResult, words: Words): Test[] {
  if (status === "missing") return [{ name: "submission", outcome: "skipped", message: words.report.missing.title }];
  if (hold) return [{ name: "submission", outcome: "error", message: words.staff.hold[hold.cause.kind] }];
  if (compileError) {
    const { location } = compileError;
    const message = translateRefusal(compileError.message, words);
    return [{ name: "build", outcome: "failure", message: location ? `${placeOf(location)}: ${message}` : message }];
  }
  if (cases.length === 0) return [{ name: "submission", outcome: "skipped", message: words.report.override }];
  let hiddenSoFar = 0;
  return cases
    .map((item) => ({ ...item, verdict: shownVerdict(item) }))
    .map(({ fixture, group, hidden, verdict, fault, pointsOnly }) => ({
      name: `${group}/${caseName({ maze: hidden ? ++hiddenSoFar : fixture }, words)}`,
      outcome: ({ good: null, bad: "failure", unsure: "error" } as const)[toneOf(verdict)],
      message: adviceForCase({ verdict, pointsOnly, fault: hidden ? null : fault }, words).title,
    }));
}

function counts(tests: readonly Test[]): string {
  const count = (outcome: Outcome): number => tests.filter((test) => test.outcome === outcome).length;
  return `tests="${tests.length}" failures="${count("failure")}" errors="${count("error")}" skipped="${count("skipped")}"`;
}

/** One test for each student, which is bad if any of theirs is. */
function summedUp(tests: readonly Test[], words: Words): Test[] {
  if (tests.length === 1) return [...tests];
  const outcome = (["error", "failure"] as const).find((kind) => tests.some((test) => test.outcome === kind)) ?? null;
  const passed = tests.filter((test) => test.outcome === null).length;
  return [{ name: "mazes", outcome, message: words.report.passed(passed, tests.length) }];
}

/** Results hold no timings, so that equal marks give equal files, and every time is 0. */
function suite(studentId: string, tests: readonly Test[]): string {
  const id = escaped(studentId);
  const lines = tests.map(({ name, outcome, message }) => {
    const start = `<testcase classname="${id}" name="${escaped(name)}" time="0"`;
    if (!outcome) return `${start}/>`;
    const said = escaped(message);
    return `${start}><${outcome} message="${said}">${said}</${outcome}></testcase>`;
  });
  return `<testsuite name="${id}" ${counts(tests)}>\n${lines.join("\n")}\n</testsuite>\n`;
}

/** GitLab refuses a file of 30 MB. */
const MAX_BYTES = 29_000_000;

/** One suite for each student. CI shows it to anyone, so a hidden maze is only a numbered verdict. */
export function renderJunit({ assignment, students }: Results): string {
  const words = WORDS[assignment.locale];
  let suites: string[] = [];
  let bytes = 0;
  for (const student of students) {
    suites.push(suite(student.id, testsOf(student, words)));
    bytes += Buffer.byteLength(suites.at(-1)!);
    if (bytes > MAX_BYTES) break;
  }
  if (bytes > MAX_BYTES)
    suites = students.map((student) => suite(student.id, summedUp(testsOf(student, words), words)));
  const name = escaped(assignment.name);
  return `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="${name}">\n${suites.join("")}</testsuites>\n`;
}
