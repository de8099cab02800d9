import type { Accommodation, Build, BuildOptions, Obstacle, SourceFile } from "../model/program.ts";
import { REFUSALS } from "../words/refusals.ts";
import { chooseEntry } from "./choose/entry.ts";
import { refusal } from "./errors/compile-error.ts";
import type { Note, BuildContext } from "./language.ts";
import { languagesIn } from "./languages.ts";
import { answerElsewhere, whyNoSource } from "./choose/unknown-language.ts";

const MAX_SUBJECTS = 12;

function listed(subjects: ReadonlySet<string>): string {
  return [...subjects].slice(0, MAX_SUBJECTS).join(", ") + (subjects.size > MAX_SUBJECTS ? ", …" : "");
}

function nothingToBuild(obstacle: Obstacle): Build {
  const failure = refusal(REFUSALS.noSource);
  return { kind: "compile-error", language: null, ...failure, obstacle, accommodations: [] };
}

/** Builds a copy of the files in `context.folder`. It returns the student's errors, and throws the grader's. */
export async function buildProgram(
  files: readonly SourceFile[],
  options: BuildOptions & { readonly sanitize?: boolean; readonly leakCheck?: string },
  context: BuildContext,
): Promise<Build> {
  const languages = languagesIn(files, options.languages);
  if (languages.length === 0) return nothingToBuild(whyNoSource(files));
  const choice = chooseEntry(files, languages, options);
  const known = languages.flatMap(({ extensions }) => extensions);
  const elsewhere = answerElsewhere(files, choice, known);
  if (elsewhere) return nothingToBuild(elsewhere);

  const notes = new Map<Accommodation["kind"], Set<string>>();
  const note: Note = (kind, subject) => notes.set(kind, (notes.get(kind) ?? new Set<string>()).add(subject));

  const { language, sources, entry, candidateCount } = choice;
  if (candidateCount > 1) note("chosen-main", entry.source.path);
  for (const { path, encoding } of entry.reach) {
    if (encoding && !options.strict) note("source-encoding", encoding === "UTF-8" ? path : `${path} (${encoding})`);
  }
  const provided = files.filter(({ path }) => options.provided?.includes(path));
  const project = {
    files,
    provided,
    sources,
    entry,
    strict: options.strict,
    sanitize: options.sanitize === true,
    leakCheck: options.leakCheck,
    note,
  };
  const { language: name = language.name, ...outcome } = await language.build(project, context);

  const accommodations = [...notes].map(([kind, subjects]) => ({ kind, subject: listed(subjects) }));
  return "error" in outcome
    ? { kind: "compile-error", language: name, ...outcome, accommodations }
    : { kind: "program", program: { ...outcome, language: name, folder: context.folder }, accommodations };
}
