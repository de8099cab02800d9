// The staff's own code: the files that go with every submission, and checkers.
import { readFileSync, statSync } from "node:fs";
import { basename, dirname, join, posix, relative, resolve, sep } from "node:path";
import { globSync } from "tinyglobby";
import { languagesIn } from "../languages/languages.ts";
import type { StaffCode } from "../model/literal.ts";
import type { SourceFile } from "../model/program.ts";
import { sumOf } from "../util/sum.ts";
import type { Config } from "./schema.ts";
import type { KeyPath, YamlFile } from "./yaml-file.ts";

const MAX_MB = 64;
const HEADERS = "*.{h,hh,hpp}";

const isCode = (files: readonly SourceFile[], { languages = [] }: Config): boolean =>
  languagesIn(files, languages).length > 0;

/** A folder's files, or one file and those beside it that match `beside`. */
export function readStaffCode(
  name: string,
  configFile: string,
  yaml: YamlFile,
  key: KeyPath,
  beside: readonly string[] = [],
): StaffCode {
  const origin = resolve(dirname(configFile), name.replaceAll("\\", "/"));
  const stats = statSync(origin, { throwIfNoEntry: false });
  const cwd = stats?.isFile() ? dirname(origin) : origin;
  const paths = stats?.isFile()
    ? [...new Set([basename(origin), ...globSync([...beside], { cwd }).sort()])]
    : globSync("**", { cwd, ignore: ["**/__pycache__/**"] }).sort();
  if (paths.length === 0) throw yaml.mistake(key, ({ cases }) => cases.config.noFiles(name));
  if (sumOf(paths, (path) => statSync(join(cwd, path)).size) > MAX_MB * 2 ** 20)
    throw yaml.mistake(key, ({ cases }) => cases.config.tooLarge(MAX_MB));
  return { origin, files: paths.map((path) => ({ path, bytes: readFileSync(join(cwd, path)) })) };
}

/** One file comes with the headers beside it, such as `validate.h`. */
export function loadChecker(name: string, config: Config, configFile: string, yaml: YamlFile, key: KeyPath): StaffCode {
  const checker = readStaffCode(name, configFile, yaml, key, /\.c\w*$/i.test(name) ? [HEADERS] : []);
  if (!isCode(checker.files, config)) throw yaml.mistake(key, ({ cases }) => cases.config.notCode(name));
  return checker;
}

export function loadProvided(config: Config, configFile: string, yaml: YamlFile): StaffCode | undefined {
  const provided =
    config.provided === undefined ? undefined : readStaffCode(config.provided, configFile, yaml, ["provided"]);
  if (config.main === undefined) return provided;
  const wanted = posix.normalize(config.main.replaceAll("\\", "/"));
  const names = (provided?.files ?? []).filter((file) => isCode([file], config)).map(({ path }) => path);
  const fromConfig = (name: string): boolean => join(provided!.origin, name) === resolve(dirname(configFile), wanted);
  const main = names.find((name) => name === wanted) ?? names.find(fromConfig);
  if (!main) throw yaml.mistake(["main"], ({ cases }) => cases.config.mainNotProvided(names.join(", ")));
  return { ...provided!, main };
}

/** Programs can read provided files, and the kit holds them and the visible checkers. */
export function refuseSecrets(
  code: StaffCode | undefined,
  secrets: readonly string[],
  yaml: YamlFile,
  key: KeyPath,
): void {
  const inside = code && secrets.find((file) => (file + sep).startsWith(code.origin + sep));
  if (inside) throw yaml.mistake(key, ({ cases }) => cases.config.holdsSecret(relative(dirname(code.origin), inside)));
}
