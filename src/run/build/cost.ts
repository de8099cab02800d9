import type { SourceFile } from "../program.ts";
import { languageOf } from "./languages.ts";

export function expectedCostMs(files: readonly SourceFile[]): number {
  return languageOf(files)?.costMs ?? 0;
}
