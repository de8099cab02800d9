import type { Form } from "../../model/judgement.ts";
import type { Route } from "../check/answer.ts";
import type { Heading } from "./prose/labels.ts";
import type { Flaw } from "../check/routes.ts";

/** Something in the output that may be a route, turned into cells. Lists, moves and drawings are all read into these. */
export interface Candidate extends Route {
  readonly form: Exclude<Form, "number" | "no-path">;
  readonly flaw: Flaw | null;
  /** The line, from 0, on which a step of `path` is written. */
  readonly lineOf: (step: number) => number;
  readonly heading: Heading;
  /** Gathered from lines that report on a search one step at a time. */
  readonly logged: boolean;
  /** Written in the opposite order to the dialect's. */
  readonly reversed?: boolean;
}

export function firstLineOf({ path, lineOf }: Candidate): number {
  return Math.min(lineOf(0), lineOf(path.length - 1));
}
