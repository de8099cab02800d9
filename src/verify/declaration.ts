// A sample submission's expected.yaml.
import { validate } from "../assignment/validate.ts";
import { parseYamlFile } from "../assignment/yaml-file.ts";
import type { Fault } from "../model/judgement.ts";
import { directionsFor } from "../maze/directions.ts";
import { CATALOGUE } from "../diagnosis/catalogue.ts";
import type { Verdict } from "../model/results.ts";

export const DECLARATION_FILE = "expected.yaml";

export interface Declaration {
  readonly verdict: Verdict;
  readonly fault?: Fault;
  /** Other verdicts and faults that some mazes may get. */
  readonly also: readonly string[];
  /** Exactly the mazes that get the verdict. */
  readonly mazes?: readonly string[];
  readonly score?: number;
  /** The kind of the bug that must be named, or `none`. */
  readonly bug?: string;
  readonly directions?: readonly string[];
}

export const MUST_PASS: Declaration = { verdict: "pass", also: [] };

export const VERDICTS: readonly Verdict[] = [
  "pass",
  "wrong-answer",
  "compile-error",
  "crash",
  "time-limit",
  "memory-limit",
  "output-limit",
  "undecided",
  "grader-error",
];
export const FAULTS: readonly Fault[] = [
  "wall",
  "jump",
  "bounds",
  "start",
  "end",
  "revisit",
  "not-shortest",
  "missing-paths",
  "repeated-path",
  "false-no-path",
  "wrong-length",
  "wrong-count",
  "several-numbers",
  "wrong-order",
  "shortest-missing",
  "wrong-format",
  "no-answer",
];
const BUGS = ["none", ...new Set(CATALOGUE.map(({ bug }) => bug.kind))];

const oneOf = (known: readonly string[]) => ({
  type: "string",
  enum: known,
  suggests: true,
  phrases: { type: "oneValue" },
});
const word = { type: "string", minLength: 1, phrases: { type: "word", minLength: "word" } };

/** Every value is text, as it was typed. */
export const DECLARATION_SCHEMA = {
  type: "object",
  additionalProperties: false,
  properties: {
    verdict: oneOf(VERDICTS),
    fault: oneOf(FAULTS),
    also: { type: "array", items: oneOf([...VERDICTS, ...FAULTS]) },
    mazes: { type: "array", items: word },
    score: { type: "string", pattern: "^\\d+(\\.\\d+)?$", phrases: { type: "oneValue", pattern: "points" } },
    bug: oneOf(BUGS),
    directions: { type: "array", items: oneOf(directionsFor(8)) },
  },
};

export function parseDeclaration(text: string, file: string): Declaration {
  const yaml = parseYamlFile(text, file, "failsafe");
  const data = { ...yaml.data };
  // A list of one may be written without its brackets.
  for (const key of ["also", "mazes", "directions"]) if (key in data) data[key] = [data[key]].flat();
  validate("declaration", data, yaml.mistake);

  const typed = data as Partial<Omit<Declaration, "score">> & { score?: string };
  const { fault, verdict = fault && "wrong-answer", also = [], mazes, score, bug, directions } = typed;
  if (!verdict) throw yaml.mistake(["verdict"], (words) => words.config.missingVerdict);
  if (fault && verdict !== "wrong-answer")
    throw yaml.mistake(["fault"], (words) => words.config.goesOnlyWith("verdict: wrong-answer"));
  if (directions && bug !== "missing-direction")
    throw yaml.mistake(["directions"], (words) => words.config.goesOnlyWith("bug: missing-direction"));
  return { verdict, fault, also, mazes, score: score === undefined ? score : Number(score), bug, directions };
}
