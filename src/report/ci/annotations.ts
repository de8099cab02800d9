import type { SourceLocation } from "../../model/program.ts";
import { printable } from "../../util/printable.ts";
import { translateRefusal } from "../../words/refusals.ts";
import { WORDS } from "../../words/words.ts";
import { nextStep } from "../content/next-step.ts";
import type { StudentView } from "../student-view.ts";
import { withoutCommands } from "./commands.ts";

/** GitHub drops a step's annotations after the tenth of a level. */
const MAX_PER_LEVEL = 10;
const MAX_TITLE_LENGTH = 200;
const MAX_MESSAGE_LENGTH = 1000;

export interface Annotation {
  readonly level: "error" | "warning";
  readonly student: string;
  readonly title: string;
  readonly message: string;
  readonly location: SourceLocation | null;
}

/** The one thing to say about a student's work, or null if nothing is wrong with it. */
export function annotationOf(view: StudentView): Annotation | null {
  const words = WORDS[view.assignment.locale];
  const [step] = nextStep(view, words);
  if (view.status === "missing" || step?.kind !== "callout" || step.tone === "good") return null;
  const { compileError, diagnosis } = view.detail ?? {};
  const crash = diagnosis?.crash;
  return {
    level: step.tone === "bad" ? "error" : "warning",
    student: view.id,
    title: view.id ? words.answer.labelled(view.id, step.title) : step.title,
    message: compileError ? translateRefusal(compileError.message, words) : (crash?.error ?? (step.hint || step.title)),
    location: compileError?.location ?? crash?.frames[0] ?? null,
  };
}

function encoded(text: string, maxLength: number, special: RegExp): string {
  return withoutCommands(printable(text.slice(0, maxLength))).replace(special, encodeURIComponent);
}

/** GitHub's commands, one to a line. `pathOf` gives a student's file as a path in the repository, if it has one. */
export function renderAnnotations(
  annotations: readonly Annotation[],
  pathOf: (student: string, location: SourceLocation) => string | null,
): string {
  const placedFirst = annotations.toSorted((a, b) => Number(b.location !== null) - Number(a.location !== null));
  const shown = (["error", "warning"] as const).flatMap((wanted) =>
    placedFirst.filter(({ level }) => level === wanted).slice(0, MAX_PER_LEVEL),
  );
  const lines = shown.map(({ level, student, title, message, location }) => {
    const file = location && pathOf(student, location);
    const properties = [
      ...(file ? [`file=${encoded(file, Infinity, /[%\n:,]/g)}`, `line=${location.line}`] : []),
      `title=${encoded(title, MAX_TITLE_LENGTH, /[%\n:,]/g)}`,
    ];
    const text = location && !file ? `${location.file}:${location.line}: ${message}` : message;
    return `::${level} ${properties.join(",")}::${encoded(text, MAX_MESSAGE_LENGTH, /[%\n]/g)}\n`;
  });
  return lines.join("");
}
