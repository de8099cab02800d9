import type { SimilarityGaps, SimilarPair } from "../model/class-results.ts";
import type { SourceFile } from "../model/program.ts";
import { findGaps, findSimilar, type Fingerprinted } from "../similarity/similarity.ts";
import type { Graded } from "./class.ts";

function fingerprinted(graded: readonly Graded[]): Fingerprinted[] {
  return graded.flatMap(({ result: { id }, fingerprint, files }) =>
    fingerprint ? [{ id, fingerprint, load: files }] : [],
  );
}

export function similarAmong(graded: readonly Graded[], starter: readonly SourceFile[]): Promise<SimilarPair[]> {
  const students = fingerprinted(graded);
  return students.length > 1 ? findSimilar(students, starter) : Promise.resolve([]);
}

export function similarityGapsAmong(
  graded: readonly Graded[],
  starter: readonly SourceFile[],
): Promise<SimilarityGaps> {
  return findGaps(fingerprinted(graded), starter);
}
