// `grade check` reads rules from maze files and configs on every start, so they are checked here without ajv.
import type { Rules } from "../maze/maze.ts";
import { type KeyPath, unknownKey, type YamlFile } from "./yaml-file.ts";

export const GOALS = ["any", "shortest", "all"] as const;
export const RULE_KEYS = ["moves", "squeeze", "goal", "wall", "open"] as const;

const CHOICES: Readonly<Record<string, readonly (string | number | boolean)[]>> = {
  moves: [4, 8],
  squeeze: [true, false],
  goal: GOALS,
};

/** Throws what `refuse` makes of the problem, if `value` is not one that the rule can have. */
export function parseRule(key: keyof Rules, value: unknown, refuse: (problem: string) => Error): Partial<Rules> {
  const text = ["string", "number", "boolean"].includes(typeof value) ? String(value) : "";
  const choices = CHOICES[key];
  if (!choices) {
    if (key === "open" ? /^[\S ]$/u.test(text) : /^\S$/u.test(text)) return { [key]: text };
    throw refuse(`Must be one character, in quotes unless it is a digit, as in ${key}: "#".`);
  }
  const choice = choices.find((known) => String(known) === text.toLowerCase());
  if (choice === undefined) throw refuse(`Must be one of: ${choices.join(", ")}.`);
  return { [key]: choice };
}

/** The rules that the map at `path` states. It may also have `otherKeys`. */
export function statedRules(yaml: YamlFile, path: KeyPath, otherKeys: readonly string[] = []): Partial<Rules> {
  const map = path.reduce<unknown>((parent, key) => (parent as YamlFile["data"])[key], yaml.data) || {};
  if (typeof map !== "object") throw yaml.mistake(path, "Must hold keys, as in { moves: 4, wall: 1 }.");
  let rules: Partial<Rules> = {};
  for (const [key, value] of Object.entries(map)) {
    const rule = RULE_KEYS.find((known) => known === key);
    if (rule) rules = { ...rules, ...parseRule(rule, value, (problem) => yaml.mistake([...path, key], problem)) };
    else if (!otherKeys.includes(key)) throw unknownKey(yaml, [...path, key], [...RULE_KEYS, ...otherKeys]);
  }
  if (rules.open !== undefined && rules.open === (rules.wall ?? "1")) {
    throw yaml.mistake([...path, "open"], "Must differ from the wall symbol.");
  }
  return rules;
}

export function usualOpenSymbol(wall: string): string {
  return wall === "1" ? "0" : wall === "0" ? "1" : wall === "." ? "o" : ".";
}
