import { createRequire } from "node:module";
import type { DefinedError, ValidateFunction } from "ajv";
import type { UsageError } from "../words/usage-error.ts";
import { packageFile } from "../util/package-file.ts";
import { readConfigText } from "./read-maze.ts";
import { statedRules } from "./rules.ts";
import { type Config, CONFIG_SCHEMA, CONFIG_VERSION } from "./schema.ts";
import { type KeyPath, parseYamlFile, unknownKey, type YamlFile } from "./yaml-file.ts";

interface Described {
  readonly description?: string;
  readonly properties?: Readonly<Record<string, Described>>;
}

const TYPE_NAMES: Readonly<Record<string, string>> = {
  string: "text",
  number: "a number",
  integer: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "a set of keys",
};

const COMPARISONS = { "<=": "at most", ">=": "at least", "<": "below", ">": "above" } as const;

/** Turns a JSON pointer into keys and list positions. */
function pathOf(pointer: string, data: unknown): KeyPath {
  let parent = data;
  return pointer
    .split("/")
    .slice(1)
    .map((escaped) => {
      const key = escaped.replaceAll("~1", "/").replaceAll("~0", "~");
      const step = Array.isArray(parent) ? Number(key) : key;
      parent = (parent as YamlFile["data"])[key];
      return step;
    });
}

function explain(error: DefinedError, yaml: YamlFile): UsageError {
  const path = pathOf(error.instancePath, yaml.data);
  const { description = "", properties = {} } = error.parentSchema as Described;
  const unquote =
    typeof error.data === "string" && /^([\d.]+|true|false)$/.test(error.data) ? " Remove the quotes." : "";
  switch (error.keyword) {
    case "additionalProperties":
      return unknownKey(yaml, [...path, error.params.additionalProperty], Object.keys(properties));
    case "required": {
      const key = error.params.missingProperty;
      return yaml.mistake([...path, key], `Is missing. Add it. ${properties[key]?.description}`);
    }
    case "type": {
      const types = [error.params.type].flat().map((type) => TYPE_NAMES[type]);
      const quote = types.includes("text") && typeof error.data !== "object" ? " Put it in quotes." : "";
      return yaml.mistake(path, `Must be ${types.join(" or ")}.${quote}${unquote} ${description}`);
    }
    case "enum":
      return yaml.mistake(path, `Must be one of: ${error.params.allowedValues.join(", ")}.${unquote}`);
    case "minimum":
    case "maximum":
    case "exclusiveMinimum":
      return yaml.mistake(path, `Must be ${COMPARISONS[error.params.comparison]} ${error.params.limit}.`);
    case "minItems":
    case "minLength":
      return yaml.mistake(path, `Must not be empty. ${description}`);
    case "maxItems":
      return yaml.mistake(path, `Must have at most ${error.params.limit} items.`);
    default:
      return yaml.mistake(path, `Is not written as expected. ${description}`);
  }
}

/** The config as it was written, checked against the schema. */
export function readConfig(configFile: string): { config: Config; yaml: YamlFile } {
  const yaml = parseYamlFile(readConfigText(configFile), configFile);
  // A section whose lines are all commented out is as good as absent.
  const data = Object.fromEntries(
    Object.entries(yaml.data).filter(([key, value]) => value !== null || !Object.hasOwn(CONFIG_SCHEMA.properties, key)),
  );
  if (typeof data.version === "number" && data.version > CONFIG_VERSION) {
    throw yaml.mistake(
      ["version"],
      `This config is for a newer grade. This one reads version ${CONFIG_VERSION}: update it.`,
    );
  }
  statedRules(yaml, ["rules"]);
  // Compiled from the schema by scripts/runtime/config-schema.js.
  const validator = packageFile("dist", "validate-config.js");
  const validate = createRequire(validator)(validator) as ValidateFunction;
  if (validate(data)) return { config: data as Config, yaml };
  // A misspelt key is also a missing one, and the misspelling is the cause.
  const errors = validate.errors as DefinedError[];
  throw explain(errors.find(({ keyword }) => keyword === "additionalProperties") ?? errors[0]!, yaml);
}

/** For keys that take one item or a list: each item, with the place that errors about it name. */
export function itemsAt<Item>(value: Item | Item[] | undefined, path: KeyPath): { item: Item; path: KeyPath }[] {
  if (value === undefined) return [];
  return Array.isArray(value)
    ? value.map((item, index) => ({ item, path: [...path, index] }))
    : [{ item: value, path }];
}
