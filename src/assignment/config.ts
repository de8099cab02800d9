import { readConfigText } from "./read-maze.ts";
import { statedRules } from "./rules.ts";
import { type Config, CONFIG_SCHEMA, CONFIG_VERSION } from "./schema.ts";
import { type KeyPath, parseYamlFile, type YamlFile } from "./yaml-file.ts";
import { validate } from "./validate.ts";

/** The config as it was written, checked against the schema. */
export function readConfig(configFile: string): { config: Config; yaml: YamlFile } {
  const yaml = parseYamlFile(readConfigText(configFile), configFile);
  // A section whose lines are all commented out is as good as absent.
  const data = Object.fromEntries(
    Object.entries(yaml.data).filter(([key, value]) => value !== null || !Object.hasOwn(CONFIG_SCHEMA.properties, key)),
  );
  if (typeof data.version === "number" && data.version > CONFIG_VERSION) {
    throw yaml.mistake(["version"], (words) => words.config.newerVersion(CONFIG_VERSION));
  }
  statedRules(yaml, "config");
  validate("config", data, yaml.mistake);
  return { config: data as Config, yaml };
}

/** For keys that take one item or a list: each item, with the place that errors about it name. */
export function itemsAt<Item>(value: Item | Item[] | undefined, path: KeyPath): { item: Item; path: KeyPath }[] {
  if (value === undefined) return [];
  return Array.isArray(value)
    ? value.map((item, index) => ({ item, path: [...path, index] }))
    : [{ item: value, path }];
}
