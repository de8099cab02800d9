import type { Accommodation, SourceFile } from "../../model/program.ts";
import { withLocalPaths } from "../source/data-paths.ts";
import type { Note, Project } from "../language.ts";
import { extensionOf, stagedPath } from "../source/paths.ts";
import { RANDOMNESS } from "../source/seed.ts";
import { fileOf, type Source, wordsOf } from "../source/sources.ts";
import { defines, LINKAGE, suppliedTo } from "./functions.ts";
import { GNU_STAND_INS, STAND_INS, STANDARD_C, STANDARD_CPP } from "./headers.ts";
import { includesOf, libraryHeader, relink } from "./includes.ts";
import { withLineFixes } from "./line-fixes.ts";
import { withFreshPrototype } from "./prototypes.ts";
import { isC, type BuildPlan } from "./plan.ts";
import { defineOnce, fromWindows, rename, WAIT_DECLARATIONS, widenLoopScope, withoutMain } from "./rewrites.ts";
import seed from "./stand-ins/seed.c?raw";
import support from "./stand-ins/support.c?raw";
import { isUnit, partsOf } from "./units.ts";

const STAND_IN_FOLDER = "stand-ins";
const SEED = `${STAND_IN_FOLDER}/seed.c`;
const SUPPORT = `${STAND_IN_FOLDER}/support.c`;
const PRELUDE = `${STAND_IN_FOLDER}/prelude.h`;
const THREADS =
  /\bpthread_create\b|\bstd::(?:j?thread|async)\b|\bj?thread(?: +\w+)? ?[({>](?<!<thread>)|vector<thread>/;
const HARMLESS_LINE = /^(?:#\s*(?:define\s+_CRT_\w+(?:\s+\d)?|pragma\s+warning.*))?$/;

/** A plan's files, as the compiler is to see them. */
export interface Staging {
  readonly files: readonly SourceFile[];
  readonly flags: readonly string[];
  /** Our own files that are compiled with the program. */
  readonly linked: readonly string[];
  /** The standard headers that every unit includes before anything else. */
  readonly leading: readonly string[];
  readonly notes: readonly Accommodation[];
}

function leadingHeaders({ code }: Source, plan: BuildPlan): string[] {
  const headers: string[] = [];
  for (const line of code.split("\n", 400).map((each) => each.trim())) {
    const name = /^#\s*include\s*<([^>]+)>$/.exec(line)?.[1] ?? "";
    if (STANDARD_C.has(name) || (plan.dialect === "c++" && STANDARD_CPP.has(name))) headers.push(name);
    else if (!HARMLESS_LINE.test(line)) break;
  }
  return headers;
}

/** A Chinese character takes two bytes in GBK and three in UTF-8, which matters once it is stored or compared. */
function dependsOnGbk({ encoding, code, text }: Source): boolean {
  if (encoding !== "GB18030") return false;
  return [...code.matchAll(/" +"/g)].some(({ index, 0: blank }) => {
    const printedAtOnce = /(?:\bprintf(?:_s)? ?\(|\bputs ?\(|<<)\s*$/.test(code.slice(Math.max(0, index - 40), index));
    return !printedAtOnce && text[index] === '"' && /[^\0-\x7f]/.test(text.slice(index, index + blank.length));
  });
}

function noteFiles(plan: BuildPlan, parts: readonly Source[], { sources }: Project, note: Note): void {
  for (const source of sources.filter(isUnit)) {
    const { path } = source;
    if (!plan.units.includes(source)) note(parts.includes(source) ? "included-source" : "skipped-files", path);
    else if (!path.endsWith(extensionOf(path))) note("file-extension", path);
    if (plan.units.includes(source) && isC(source) && plan.dialect === "c++") note("c-as-cpp", path);
  }
}

export function stage(plan: BuildPlan, project: Project, canUseGbk: boolean): Staging {
  const { sources, strict } = project;
  const parts = partsOf(plan.units, sources);
  const notes = [...plan.notes];
  const note: Note = (kind, subject) => notes.push({ kind, subject });
  const uses = (word: string): boolean => parts.some((part) => wordsOf(part).has(word));

  const edit = (original: Source): Source => {
    if (strict || !parts.includes(original)) return relink(original, sources, null);
    let source = fromWindows(withLocalPaths(relink(original, sources, note), note), parts, note);
    source = withLineFixes(source, plan.lineFixes);
    if (plan.units.indexOf(original) > 0) source = withoutMain(source);
    for (const name of plan.stalePrototypes) source = withFreshPrototype(source, name, parts);
    for (const name of plan.loopVariables) source = widenLoopScope(source, name);
    if (plan.dialect === "c++" && !isUnit(original)) for (const name of plan.shared) source = defineOnce(source, name);
    for (const name of plan.renamed) source = rename(source, name, parts);
    return source;
  };
  // A header may be named by a macro, so every one is staged.
  const edited = new Map(
    sources.filter((source) => parts.includes(source) || !isUnit(source)).map((source) => [source, edit(source)]),
  );
  const files = [...edited.values()].map((source) => fileOf(source, stagedPath(source.path)));
  const add = (path: string, text: string): number => files.push({ path, bytes: Buffer.from(text) });
  const [first, ...rest] = plan.units.map((unit) => leadingHeaders(edited.get(unit)!, plan));
  const leading = [...new Set(first)].filter((name) => rest.every((others) => others.includes(name)));

  const threaded = parts.some(({ code }) => THREADS.test(code));
  const flags = threaded ? ["-pthread", "-DGRADE_THREADS"] : [];
  let needsSupport = threaded;
  if (!strict) {
    noteFiles(plan, parts, project, note);
    const supplied = suppliedTo(parts);
    for (const { kind, name } of supplied) note(kind, name);
    const sleeps = threaded
      ? []
      : ["sleep", "usleep", "nanosleep", "clock_nanosleep", "thrd_sleep", "sleep_for", "sleep_until"].filter(
          (name) => uses(name) && !defines(parts, name),
        );
    for (const name of sleeps) note("no-waiting", name);
    if (sleeps.length > 0) flags.push("-DGRADE_NO_WAITING");
    const waits = [...edited.values()].some(({ code }) => /\bgrade_(?:system|getch|kbhit|sleep)\b/.test(code));
    needsSupport ||= waits || sleeps.length > 0 || supplied.some(({ linked }) => linked);

    const prelude = [
      ...(waits ? WAIT_DECLARATIONS : []),
      ...supplied.map(({ declaration }) => declaration),
      ...plan.prelude,
    ];
    if (prelude.length > 0) {
      add(PRELUDE, `${[LINKAGE, ...prelude].join("\n")}\n`);
      flags.push("-include", PRELUDE);
    }
    const named = new Set(parts.flatMap(includesOf).map(libraryHeader));
    const standIns = [...STAND_INS, ...(process.platform === "linux" ? [] : GNU_STAND_INS)];
    if (standIns.some(([name]) => named.has(name))) {
      for (const [name, text] of standIns)
        if (named.has(name) || name === "tchar.h") add(`${STAND_IN_FOLDER}/${name}`, text);
      flags.push("-idirafter", STAND_IN_FOLDER);
    }
    if (canUseGbk && parts.some(dependsOnGbk)) flags.push("-fexec-charset=GB18030");
  }
  if (needsSupport) add(SUPPORT, support);
  const isRandom = parts.some(({ code }) => RANDOMNESS.test(code));
  if (isRandom) add(SEED, seed);
  if (isRandom && ["kill", "fork"].some(uses)) flags.push("-DGRADE_REAL_PID");
  const linked = [...(needsSupport ? [SUPPORT] : []), ...(isRandom ? [SEED] : [])];
  return { files, flags, linked, leading, notes };
}
