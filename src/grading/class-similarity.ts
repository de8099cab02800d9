import type { SourceFile } from "../model/program.ts";
import type { Graded } from "./class.ts";
import type { SimilarPair } from "../model/results.ts";
import { findSimilar } from "../similarity/similarity.ts";

export function similarAmong(graded: readonly Graded[], starter: readonly SourceFile[]): Promise<SimilarPair[]> {
  const students = graded.flatMap(({ result: { id }, fingerprint, files }) =>
    fingerprint ? [{ id, fingerprint, load: files }] : [],
  );
  return students.length > 1 ? findSimilar(students, starter) : Promise.resolve([]);
}
