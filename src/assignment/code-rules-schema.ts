// The config's `codeRules` key.
import type { FromSchema } from "json-schema-to-ts";
import { type CodeRule, PRACTICES } from "../model/code-rules.ts";

/** A name needs its library, so that a misspelt practice is refused and not taken for a type. */
const forbidden = {
  type: "string",
  pattern: `^(${PRACTICES.join("|")}|\\w+((::|\\.)\\w+)*(::|\\.)(\\w+|\\*))$`,
  description: `${PRACTICES.join(", ")}, or a name with its library, such as std::stack or java.util.Stack.`,
} as const;

export const CODE_RULES_SCHEMA = {
  type: "array",
  description: "Rules on how the maze is solved, as in [{ forbid: recursion, percent: 20 }].",
  items: {
    type: "object",
    additionalProperties: false,
    description: "A rule, as in { forbid: recursion, percent: 20 }.",
    properties: {
      forbid: { ...forbidden, type: ["string", "array"], minItems: 1, items: forbidden },
      percent: { type: "number", minimum: 0, maximum: 100, description: "The part of its mark that a program loses." },
    },
    required: ["forbid", "percent"],
  },
} as const;

export function codeRulesOf(rules: FromSchema<typeof CODE_RULES_SCHEMA> = []): CodeRule[] {
  return rules.map(({ forbid, percent }) => ({ forbid: [forbid].flat(), percent }));
}
