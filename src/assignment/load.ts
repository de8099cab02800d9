import type { Assignment, Course, Group } from "../model/assignment.ts";
import type { Limits } from "../model/program.ts";
import { UsageError } from "../words/usage-error.ts";
import { codeRulesOf } from "./code-rules-schema.ts";
import { readConfig } from "./config.ts";
import { loadGroups } from "./groups.ts";
import { loadInput } from "./input.ts";
import { hiddenInputs } from "./literal-cases.ts";
import type { Config } from "./schema.ts";
import { loadProvided, readStaffCode, refuseSecrets } from "./staff-code.ts";
import type { YamlFile } from "./yaml-file.ts";
import { readdirSync } from "node:fs";
import { dirname, resolve } from "node:path";

const DEFAULT_LIMITS: Limits = { cpuSeconds: 1, memoryMb: 256, outputMb: 1, processes: 32, compileSeconds: 30 };
const DEFAULT_BENCHMARK = { sizes: [20, 50, 100], repeats: 1 };
/** Windows ignores case and hides extensions, so `Overrides.csv.csv` is meant too. */
const USUAL_OVERRIDES = /^overrides(?:\.(?:csv|txt|xlsx)){1,2}$/i;
const DEFAULT_LATE = { percentPerDay: 10, maxPercent: 100, graceMinutes: 0 };

function encodingOf({ encoding }: Config, yaml: YamlFile): string | null {
  try {
    return encoding === undefined ? null : new TextDecoder(encoding).encoding;
  } catch {
    throw yaml.mistake(["encoding"], (words) => words.config.unknownEncoding);
  }
}

function lateRule({ late }: Config, yaml: YamlFile): Course["late"] {
  try {
    // An abbreviation names several zones: BST is taken for Dhaka.
    if (late && !/\/|^(?:UTC|GMT)$/i.test(late.timeZone)) throw new RangeError(late.timeZone);
    if (late) Intl.DateTimeFormat("en", { timeZone: late.timeZone });
    return late && { ...DEFAULT_LATE, ...late };
  } catch {
    throw yaml.mistake(["late", "timeZone"], (words) => words.config.unknownTimeZone);
  }
}

function usualOverrides(folder: string): string | undefined {
  const names = readdirSync(folder).filter((name) => USUAL_OVERRIDES.test(name));
  if (names.length > 1) throw new UsageError(({ config }) => config.severalOverrides(names.join(", ")));
  return names[0];
}

function courseOf(config: Config, yaml: YamlFile, folder: string): Course {
  const absolute = (path?: string): string | undefined => path && resolve(folder, path.replaceAll("\\", "/"));
  return {
    roster: absolute(config.roster),
    overrides: absolute(config.overrides ?? usualOverrides(folder)),
    starter: absolute(config.starter),
    similarity: config.similarity ?? true,
    handMarked: (config.handMarked ?? []).map(({ name, points }) => ({ name: String(name), points })),
    late: lateRule(config, yaml),
  };
}

function benchmarkOf({ benchmark = true }: Config): Assignment["benchmark"] {
  if (typeof benchmark === "boolean") return benchmark ? DEFAULT_BENCHMARK : { ...DEFAULT_BENCHMARK, sizes: [] };
  const { sizes, repeats } = { ...DEFAULT_BENCHMARK, ...benchmark };
  return { sizes: [...new Set(sizes)].sort((a, b) => a - b), repeats };
}

function staffCodeOf(
  config: Config,
  yaml: YamlFile,
  file: string,
  groups: readonly Group[],
): Pick<Assignment, "provided" | "starter"> {
  const provided = loadProvided(config, file, yaml);
  const hiddenFiles = groups.flatMap(({ hidden, fixtures, cases = [] }) => [
    ...fixtures.flatMap((fixture) => (hidden && fixture.file) || []),
    ...cases.flatMap((item) => (item.hidden ? item.files : [])),
  ]);
  const secrets = [file, ...hiddenFiles, ...hiddenInputs(config, file)];
  refuseSecrets(provided, secrets, yaml, ["provided"]);
  for (const [index, { checker }] of groups.entries())
    refuseSecrets(checker, secrets, yaml, ["groups", index, "checker"]);
  const starter = provided && config.starter ? readStaffCode(config.starter, file, yaml, ["starter"]).files : undefined;
  return { provided, starter };
}

/**
 * Every layout of the result can express every one of its mazes. With `hidden: false`, hidden groups have no mazes,
 * so neither their files nor their seed is needed.
 */
export async function loadAssignment(
  configFile: string,
  { hidden = true }: { hidden?: boolean } = {},
): Promise<Assignment> {
  const { config, yaml } = readConfig(configFile);
  const absolute = resolve(configFile);
  const { rules, groups: loaded } = loadGroups(config, yaml, absolute, hidden);
  const { layouts, groups } = loadInput(config, yaml, loaded);
  const { noPath = [], ...pinned } = config.output ?? {};
  return {
    configFile: absolute,
    name: String(config.name ?? "Maze lab"),
    locale: config.locale ?? "en",
    rules,
    layouts,
    infersInput: config.input === "auto",
    deductions: config.deductions ?? {},
    codeRules: codeRulesOf(config.codeRules),
    limits: { ...DEFAULT_LIMITS, ...config.limits },
    groups,
    output: { pinned, noPathPhrases: noPath.map(String) },
    rubric: config.rubric ? { maze: 0, length: 0, drawing: 0, ...config.rubric } : null,
    encoding: encodingOf(config, yaml),
    savedOutputs: config.savedOutputs ?? false,
    build: { strict: config.strict ?? false, languages: config.languages ?? [] },
    ...staffCodeOf(config, yaml, absolute, groups),
    mains: config.mains ?? {},
    benchmark: benchmarkOf(config),
    course: courseOf(config, yaml, dirname(absolute)),
  };
}
