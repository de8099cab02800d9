// Checks data against a JSON schema, and says what is wrong in words that name the fix.
import { createRequire } from "node:module";
import type { DefinedError, ValidateFunction } from "ajv";
import { packageFile } from "../util/package-file.ts";
import type { Phrase, Words } from "../words/words.ts";
import { unknownValue } from "./nearest.ts";
import { type KeyPath, unknownKey, type YamlFile } from "./yaml-file.ts";

/** scripts/runtime/config-schema.js compiles a validator for each. */
export type SchemaName = "config" | "rules" | "maze" | "declaration";

/** The parts of a schema that shape its messages. */
export interface Annotations {
  readonly description?: string;
  readonly properties?: Readonly<Record<string, Annotations>>;
  /** For a keyword that fails, the phrase to use in place of the usual one. */
  readonly phrases?: Readonly<Record<string, keyof Words["config"]["schema"]>>;
  /** Whether a value outside the `enum` is quoted, with the nearest one that is in it. */
  readonly suggests?: boolean;
}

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

function explain(error: DefinedError, words: Words): string {
  const { config } = words;
  const { description = "", properties = {}, phrases, suggests } = error.parentSchema as Annotations;
  const phrase = phrases?.[error.keyword];
  if (phrase) return config.schema[phrase];
  const unquote = typeof error.data === "string" && /^([\d.]+|true|false)$/.test(error.data) ? config.unquote : "";
  switch (error.keyword) {
    case "additionalProperties":
      return unknownKey(error.params.additionalProperty, Object.keys(properties))(words);
    case "required":
      return `${config.missing} ${properties[error.params.missingProperty]?.description}`;
    case "type": {
      const types = [error.params.type].flat() as (keyof typeof config.types)[];
      const quote = types.includes("string") && typeof error.data !== "object" ? config.quote : "";
      return `${config.wrongType(types.map((type) => config.types[type]))}${quote}${unquote} ${description}`;
    }
    case "enum": {
      const known = error.params.allowedValues;
      if (suggests) return unknownValue(String(error.data), known)(words);
      return config.notOneOf(known.join(", ")) + (typeof known[0] === "string" ? "" : unquote);
    }
    case "minimum":
    case "maximum":
    case "exclusiveMinimum":
      return config[error.keyword](error.params.limit);
    case "minItems":
    case "minLength":
      return `${config.empty} ${description}`;
    case "maxItems":
      return config.maxItems(error.params.limit);
    default:
      return `${config.malformed} ${description}`;
  }
}

/** Throws what `refuse` makes of the first problem. */
export function validate(schema: SchemaName, data: unknown, refuse: (path: KeyPath, problem: Phrase) => Error): void {
  const file = packageFile("dist", `validate-${schema}.js`);
  const isValid = createRequire(file)(file) as ValidateFunction;
  if (isValid(data)) return;
  // A misspelt key is also a missing one, and the misspelling is the cause.
  const errors = isValid.errors as DefinedError[];
  const error = errors.find(({ keyword }) => keyword === "additionalProperties") ?? errors[0]!;
  const path = [...pathOf(error.instancePath, data)];
  if (error.keyword === "additionalProperties") path.push(error.params.additionalProperty);
  if (error.keyword === "required") path.push(error.params.missingProperty);
  throw refuse(path, (words) => explain(error, words));
}
