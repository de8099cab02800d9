import { sumOf } from "../../util/sum.ts";
import type { CompileError, SourceFile } from "../../model/program.ts";
import { REFUSALS } from "../../words/refusals.ts";
import { failureOf } from "../errors/compile-error.ts";
import type { BuiltInLanguage, Project, BuildContext } from "../language.ts";
import { SEED_ENV } from "../source/seed.ts";
import { type Source, C_SYNTAX } from "../source/sources.ts";
import { findTool, MissingTool } from "../toolchain/tools.ts";
import { type Attempt, attempt } from "./attempt.ts";
import { COMPILERS } from "./compiler.ts";
import { includedData } from "./includes.ts";
import { obstacleBehind } from "./obstacles.ts";
import { firstPlan, isC, type BuildPlan } from "./plan.ts";
import { withNextFix } from "./compile-fixes.ts";
import { READS_INPUT } from "./rewrites.ts";
import { EXTENSIONS, isUnit, neededUnits, partsOf, starts } from "./units.ts";
import { PROFILE } from "./profile.ts";

const MAX_ATTEMPTS = 7;
const SANITIZER_ENV = {
  ASAN_OPTIONS:
    "detect_leaks=0:detect_stack_use_after_return=0:max_malloc_fill_size=0:allocator_may_return_null=1:handle_abort=1:quarantine_size_mb=32:color=never",
  UBSAN_OPTIONS: "print_stacktrace=1:color=never",
};

/** Tries the plan, then its fixes. A program that built is kept if a fix for its warnings breaks it. */
async function attemptWithFixes(
  first: BuildPlan,
  firstNumber: number,
  project: Project,
  context: BuildContext,
): Promise<Attempt> {
  let latest = await attempt(first, firstNumber, project, context);
  for (let count = 1; count < MAX_ATTEMPTS && latest.status !== "stopped" && !project.strict; count++) {
    const mayPrune = latest.plan.units === first.units;
    const plan = withNextFix(latest.plan, latest.log, latest.status === "failed", project, mayPrune);
    if (!plan) break;
    const next = await attempt(plan, firstNumber + count, project, context);
    if (latest.status === "ok" && next.status !== "ok") break;
    latest = next;
  }
  return latest;
}

const errorCount = ({ log }: Attempt): number => log.match(/:\d+: (?:fatal )?error: /g)?.length ?? 0;

/** A .c file that fails as C may be C++. If it fails as both, the one with fewer errors is what the student wrote. */
async function bestAttempt(project: Project, context: BuildContext): Promise<Attempt> {
  const plan = firstPlan(project);
  const first = await attemptWithFixes(plan, 0, project, context);
  const hopeless = first.status !== "failed" || /fatal error|out of memory/.test(first.log) || errorCount(first) === 0;
  if (hopeless || project.strict || !plan.units.some(isC)) return first;
  const asWritten = plan.units.every(isC) ? "c" : "mixed";
  const other = { ...plan, dialect: plan.dialect === "c++" ? asWritten : "c++" } as const;
  const second = await attemptWithFixes(other, MAX_ATTEMPTS, project, context);
  return second.status === "ok" || (second.status === "failed" && errorCount(second) * 2 < errorCount(first))
    ? second
    : first;
}

/** Rewords the two errors that beginners meet most often and understand least. */
function plainMessage({ message, location }: CompileError, sources: readonly Source[]): string {
  if (/^undefined reference to [`'](?:main|WinMain)\b/.test(message)) return REFUSALS.noMainFunction;
  if (!location || !/^stray '\\|^extended character|'[\u2018-\u201d\u3000-\u3011\uff01-\uff5e]/.test(message))
    return message;
  const line = sources.find(({ path }) => path === location.file)?.code.split("\n")[location.line - 1];
  const character = /[^\0-\x7f\p{L}\p{C}]/u.exec(line ?? "")?.[0];
  const code = character?.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0");
  return character ? `'${character}' (U+${code}) ${REFUSALS.notAscii}` : message;
}

const mentions = ({ bytes }: SourceFile, text: string): boolean =>
  Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).includes(text);

export const cFamily: BuiltInLanguage = {
  ...PROFILE,
  name: "C",
  extensions: EXTENSIONS,
  companions: [".h", ".hh", ".hpp", ".hxx", ".inl", ".tpp"],
  syntax: C_SYNTAX,
  readsInput: READS_INPUT,
  starts,
  reach: (start, sources) => partsOf(neededUnits(start, sources), sources),
  async tools(files, toolchainCache) {
    const [c, cpp] = [findTool(COMPILERS.c, toolchainCache), findTool(COMPILERS["c++"], toolchainCache)];
    const [needed, optional] = files.filter(isUnit).every(isC) ? [c, cpp] : [cpp, c];
    const ifInstalled = optional.catch((error: unknown) =>
      error instanceof MissingTool ? [] : Promise.reject(error as Error),
    );
    return (await Promise.all([needed, ifInstalled])).flat();
  },
  costMs(files) {
    const units = files.filter(isUnit);
    if (units.some((unit) => mentions(unit, "stdc++.h"))) return 2200;
    return 150 + sumOf(units, (unit) => (isC(unit) ? 60 : 500));
  },
  async build(given, context) {
    const { files, strict, sanitize, note } = given;
    const project = { ...given, sources: [...given.sources, ...includedData(given.sources, files, strict)] };
    const { plan, compiler, status, log, output, notes } = await bestAttempt(project, context);
    for (const { kind, subject } of notes) note(kind, subject);
    const language = plan.dialect === "c" ? "C" : "C++";
    if (status !== "ok") {
      const { error } = failureOf(status, log, files);
      const obstacle = obstacleBehind(error, partsOf(plan.units, project.sources), files);
      return { language, obstacle, error: { ...error, message: plainMessage(error, project.sources) } };
    }
    return {
      language,
      command: [`{build}/${output}`],
      env: { LANG: "C.UTF-8", ...SEED_ENV, ...(sanitize && SANITIZER_ENV) },
      // A compiler outside the system folders links against its own libraries.
      mounts: compiler.mounts,
      managedMemory: sanitize,
      allowance: { startSeconds: 0, secondsPerMillionCells: 0 },
      signs: { outOfMemory: /std::bad_alloc/ },
    };
  },
};
