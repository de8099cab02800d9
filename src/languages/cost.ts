import type { SourceFile } from "../model/program.ts";
import { languagesIn } from "./languages.ts";

/** A guess at what grading these files takes, good only for putting submissions in order. */
export function expectedCostMs(files: readonly SourceFile[]): number {
  return Math.max(0, ...languagesIn(files, []).map((language) => language.costMs(files)));
}
