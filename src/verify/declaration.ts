// A sample submission's expected.yaml.
import { suggest } from "../assignment/nearest.ts";
import { parseYamlFile, unknownKey, type YamlFile } from "../assignment/yaml-file.ts";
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

const KEYS = ["verdict", "fault", "also", "mazes", "score", "bug", "directions"];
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
  "no-answer",
];
const BUGS = ["none", ...new Set(CATALOGUE.map(({ bug }) => bug.kind))];

function listAt<Word extends string>(yaml: YamlFile, key: string, known?: readonly Word[]): Word[] | undefined {
  if (yaml.data[key] === undefined) return undefined;
  return [yaml.data[key]].flat().map((word, at) => {
    if (typeof word !== "string" || word === "") throw yaml.mistake([key, at], "Must be a word.");
    if (known && !known.includes(word as Word))
      throw yaml.mistake([key], `Unknown value "${word}". ${suggest(word, known)}`);
    return word as Word;
  });
}

function wordAt<Word extends string>(yaml: YamlFile, key: string, known?: readonly Word[]): Word | undefined {
  if (Array.isArray(yaml.data[key])) throw yaml.mistake([key], "Must be one value, not a list.");
  return listAt(yaml, key, known)?.[0];
}

export function parseDeclaration(text: string, file: string): Declaration {
  const yaml = parseYamlFile(text, file, "failsafe");
  const stray = Object.keys(yaml.data).find((key) => !KEYS.includes(key));
  if (stray !== undefined) throw unknownKey(yaml, [stray], KEYS);

  const fault = wordAt(yaml, "fault", FAULTS);
  const verdict = wordAt(yaml, "verdict", VERDICTS) ?? (fault && "wrong-answer");
  if (!verdict) throw yaml.mistake(["verdict"], "Is missing. Add it, as in verdict: pass.");
  if (fault && verdict !== "wrong-answer") throw yaml.mistake(["fault"], "Goes only with verdict: wrong-answer.");
  const score = wordAt(yaml, "score");
  if (score !== undefined && !/^\d+(\.\d+)?$/.test(score)) throw yaml.mistake(["score"], "Must be a number of points.");
  const bug = wordAt(yaml, "bug", BUGS);
  const directions = listAt(yaml, "directions", directionsFor(8));
  if (directions && bug !== "missing-direction")
    throw yaml.mistake(["directions"], "Goes only with bug: missing-direction.");
  const also = listAt(yaml, "also", [...VERDICTS, ...FAULTS]) ?? [];
  return {
    verdict,
    fault,
    also,
    mazes: listAt(yaml, "mazes"),
    score: score === undefined ? score : Number(score),
    bug,
    directions,
  };
}
