// Finds and reads a group's literal cases: each input, and the answer beside it.
import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, extname, relative, sep } from "node:path";
import { parseFlags } from "../judge/tokens.ts";
import type { Group } from "../model/assignment.ts";
import type { LiteralCase } from "../model/literal.ts";
import { sumOf } from "../util/sum.ts";
import { itemsAt } from "./config.ts";
import { findFiles, shownPath } from "./fixture-files.ts";
import type { Config, GroupConfig } from "./schema.ts";
import { loadChecker } from "./staff-code.ts";
import { readTextFile } from "./text-file.ts";
import type { KeyPath, YamlFile } from "./yaml-file.ts";

const ANSWER_EXTENSIONS = [".ans", ".out", ".ANS", ".OUT"];
/** The folders left out hold a package's tests of its own validators. */
const INPUTS = ["**/*.{in,IN}", "!{invalid_input,invalid_output,valid_output}/**"];
const MAX_FILE_MB = 64;
const MAX_GROUP_MB = 256;

const withoutExtension = (file: string): string => file.slice(0, file.length - extname(file).length);

const inputsAt = (pattern: string, configFile: string): string[] =>
  findFiles(pattern, configFile, INPUTS).filter((file) => !ANSWER_EXTENSIONS.includes(extname(file)));

/** A package keeps its hidden cases in `data/secret`. */
function isHiddenIn({ hidden }: GroupConfig, file: string, configFile: string): boolean {
  return hidden ?? relative(dirname(configFile), dirname(file)).split(sep).includes("secret");
}

/** The inputs that some group hides, by their real paths. */
export function hiddenInputs({ groups }: Config, configFile: string): Set<string> {
  const files = groups.flatMap((group) =>
    [group.cases ?? []]
      .flat()
      .flatMap((pattern) => inputsAt(pattern, configFile))
      .filter((file) => isHiddenIn(group, file, configFile)),
  );
  return new Set(files.map((file) => realpathSync(file)));
}

/** Each file's path below the folder that holds them all, as in `sample-1`. */
function namesOf(files: readonly string[]): string[] {
  const paths = files.map((file) => withoutExtension(file).split(sep));
  const parting = paths[0]!.findIndex((name, at) => paths.some((path) => path[at] !== name || at === path.length - 1));
  return paths.map((path) => path.slice(parting).join("-"));
}

/** The cases, the checker and its arguments. `hidden` is from `hiddenInputs`. */
export function loadLiteral(
  group: GroupConfig,
  path: KeyPath,
  hidden: ReadonlySet<string>,
  config: Config,
  yaml: YamlFile,
  configFile: string,
): Pick<Group, "checker" | "checkerArgs"> & { cases: LiteralCase[] } {
  const key = [...path, "cases"];
  const found = itemsAt(group.cases, key).flatMap(({ item, path: place }) => {
    const files = inputsAt(item, configFile);
    if (files.length === 0) throw yaml.mistake(place, (words) => words.config.noMatch(item));
    return files;
  });
  const inputs = [...new Set(found)];
  const pairs = inputs.map((input) => {
    const answer = ANSWER_EXTENSIONS.map((end) => withoutExtension(input) + end).find((file) => existsSync(file));
    if (!answer) throw yaml.mistake(key, ({ cases }) => cases.config.noAnswer(shownPath(input)));
    return [input, answer] as const;
  });
  if (sumOf(pairs.flat(), (file) => statSync(file).size) > MAX_GROUP_MB * 2 ** 20)
    throw yaml.mistake(key, ({ cases }) => cases.config.tooLarge(MAX_GROUP_MB));
  const read = (file: string): string => readTextFile(shownPath(file), "maze", MAX_FILE_MB);
  const names = namesOf(inputs);
  const cases = pairs.map((files, at) => ({
    name: names[at]!,
    input: read(files[0]),
    answer: read(files[1]),
    hidden: hidden.has(realpathSync(files[0])),
    weight: 1,
    files,
  }));

  const checkerArgs = group.checkerArgs?.map(String);
  if (group.checker !== undefined)
    return { cases, checkerArgs, checker: loadChecker(group.checker, config, configFile, yaml, [...path, "checker"]) };
  const how = parseFlags(checkerArgs ?? []);
  if (typeof how === "string") throw yaml.mistake([...path, "checkerArgs"], (words) => words.cases.config.badFlag(how));
  return { cases, checkerArgs };
}
