import type { Results, StudentResult } from "../grading/results.ts";
import { printable } from "../text/printable.ts";
import { adviceFor, toneOf } from "./content/answer.ts";
import { placeOf } from "./content/program.ts";
import { caseName } from "./content/student.ts";
import { WORDS, type Words } from "./words/words.ts";

type Outcome = "failure" | "error" | "skipped";

function escaped(text: string): string {
  return printable(text).replace(/[&<>"\n\t]/g, (character) => `&#${character.charCodeAt(0)};`);
}

interface Test {
  readonly name: string;
  readonly outcome: Outcome | null;
  readonly message: string;
}

/** A failed build is one test, and so is a student who was never run, since Jenkins drops an empty suite. */
function testsOf({ cases, status, cause, compileError }: StudentResult, words: Words): Test[] {
  if (status === "missing") return [{ name: "submission", outcome: "skipped", message: words.report.missing.title }];
  if (compileError) {
    const { location, message } = compileError;
    return [{ name: "build", outcome: "failure", message: location ? `${placeOf(location)}: ${message}` : message }];
  }
  if (cases.length === 0) return [{ name: "submission", outcome: "error", message: cause ?? "" }];
  let hiddenSoFar = 0;
  return cases.map(({ fixture, group, hidden, verdict, fault }) => ({
    name: `${group}/${caseName({ maze: hidden ? ++hiddenSoFar : fixture }, words)}`,
    outcome: ({ good: null, bad: "failure", unsure: "error" } as const)[toneOf(verdict)],
    message: adviceFor({ verdict, fault: hidden ? null : fault }, words).title,
  }));
}

function counts(tests: readonly Test[]): string {
  const count = (outcome: Outcome): number => tests.filter((test) => test.outcome === outcome).length;
  return `tests="${tests.length}" failures="${count("failure")}" errors="${count("error")}" skipped="${count("skipped")}"`;
}

/** One suite for each student. CI shows it to anyone, so a hidden maze is only a numbered verdict. */
export function renderJunit({ assignment, students }: Results): string {
  const words = WORDS[assignment.locale];
  const suites = students.map((student) => {
    const id = escaped(student.id);
    const tests = testsOf(student, words);
    const lines = tests.map(({ name, outcome, message }) => {
      const start = `<testcase classname="${id}" name="${escaped(name)}"`;
      if (!outcome) return `${start}/>`;
      const said = escaped(message);
      return `${start}><${outcome} message="${said}">${said}</${outcome}></testcase>`;
    });
    return `<testsuite name="${id}" ${counts(tests)}>\n${lines.join("\n")}\n</testsuite>\n`;
  });
  const name = escaped(assignment.name);
  return `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="${name}">\n${suites.join("")}</testsuites>\n`;
}
