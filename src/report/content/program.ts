import { type Layout, templateOf } from "../../model/layout.ts";
import type { CompileError, SourceLocation } from "../../model/program.ts";
import type { Bug, Diagnosis } from "../../model/results.ts";
import type { Advice } from "../../words/phrases.ts";
import type { PageWords } from "../../words/page-words.ts";
import { translateRefusal } from "../../words/refusals.ts";
import type { StudentView } from "../student-view.ts";
import { type Block, code, present, quiet, text } from "./blocks.ts";

export function bugAdvice(bug: Bug, { program }: PageWords): Advice {
  if (bug.kind !== "missing-direction") return program.bug[bug.kind];
  return program.missingDirection(bug.directions.map((direction) => program.direction[direction]));
}

export function placeOf({ file, line }: SourceLocation): string {
  return `${file}:${line}`;
}

export function sourceLine(title: string, { line, source }: SourceLocation): Block {
  return { kind: "code", title, lines: [source.trim()], firstLine: line, markedLine: line };
}

export function explainCompileError({ message, location, log }: CompileError, words: PageWords): Block[] {
  return present(
    text(translateRefusal(message, words)),
    location && sourceLine(placeOf(location), location),
    log.trim() !== "" && log.trim() !== message && code(words.report.compilerOutput, log),
  );
}

const MAX_FRAMES = 4;
/** The sanitizers' names for it. */
const OUT_OF_RANGE = /buffer-(over|under)flow|out of bounds for type/;

export function explainCrash({ error, frames }: NonNullable<Diagnosis["crash"]>, words: PageWords): Block[] {
  // Recursion repeats one frame many times.
  const distinct = [...new Map(frames.map((frame) => [placeOf(frame), frame]))].slice(0, MAX_FRAMES);
  return [
    text(OUT_OF_RANGE.test(error) ? words.answer.labelled(words.report.outOfRange, error) : error),
    ...distinct.map(([place, frame], depth) => sourceLine(depth === 0 ? place : words.report.calledFrom(place), frame)),
  ];
}

/** The layout's templates, with each placeholder in words. */
export function layoutOutline(title: string, { parts, typed }: Layout, { program }: PageWords): Block[] {
  const names: Readonly<Record<string, string>> = program.placeholders;
  const inWords = (some: Layout["parts"]): string =>
    templateOf(some).replace(/\{(\w+)\}/g, (whole, name: string) => names[name] ?? whole);
  return present(code(title, inWords(parts)), typed && code(program.typedInput, inWords(typed)));
}

/** How the program was built, fed and read. */
export function explainProgram({ assignment, language, detail }: StudentView, words: PageWords): Block[] {
  if (!detail) return [];
  const { program, answer } = words;
  const { source, dialect, accommodations } = detail;
  const facts = [
    language && program.language(language),
    source && source.kind !== "saved-outputs" && program.limits(assignment.limits),
    ...(source?.kind === "input" ? program.layout(source.layout) : [source && program.source[source.kind]]),
    dialect && answer.dialect(dialect),
  ].filter((fact): fact is string => Boolean(fact));
  const accommodated = accommodations.map(({ kind, subject }) =>
    subject ? answer.labelled(program.accommodation[kind], subject) : program.accommodation[kind],
  );
  return present(
    facts.length > 0 && { kind: "list", items: facts },
    ...(source?.kind === "input" ? layoutOutline(program.readsLayout, source.layout, words) : []),
    accommodated.length > 0 && quiet(program.accommodated),
    accommodated.length > 0 && { kind: "list", items: accommodated },
  );
}
