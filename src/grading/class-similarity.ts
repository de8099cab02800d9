import type { SimilarPair } from "../model/class-results.ts";
import type { SourceFile } from "../model/program.ts";
import { findSimilar } from "../similarity/similarity.ts";
import type { Graded } from "./class.ts";

export function similarAmong(graded: readonly Graded[], starter: readonly SourceFile[]): Promise<SimilarPair[]> {
  const students = graded.flatMap(({ result: { id }, fingerprint, files }) =>
    fingerprint ? [{ id, fingerprint, load: files }] : [],
  );
  return students.length > 1 ? findSimilar(students, starter) : Promise.resolve([]);
}
