import { languageOf } from "../languages/languages.ts";
import { type ParsableFile, parsableFiles } from "../languages/source/parsable.ts";
import type { SimilarityGaps, SimilarPair } from "../model/class-results.ts";
import type { SourceFile } from "../model/program.ts";
import { fingerprintsOf } from "./fingerprints.ts";
import { sharedCode } from "./matches.ts";
import { findOverlaps } from "./overlap.ts";

/** All that a comparison needs of one submission, so that a regrade parses nothing. */
export interface SubmissionFingerprints {
  /** The grammar of the largest file; empty if there is no source. */
  readonly language: string;
  /** Base64 of 32-bit words, one for each distinct fingerprint. */
  readonly hashes: string;
  /** The source files that were left out, or read only in part, for their size. */
  readonly tooLarge?: readonly string[];
}

export interface Fingerprinted {
  readonly id: string;
  readonly fingerprint: SubmissionFingerprints;
  /** Called only for the students of a reported pair. */
  readonly load: () => Promise<readonly SourceFile[]>;
}

/** A huge file is compared by its beginning, so that padding does not take it out of the comparison. */
const MAX_FILE_BYTES = 64 * 1024;
/** Starter code with fewer fingerprints, such as an empty `main`, is too short to be looked for. */
const MIN_STARTER_FINGERPRINTS = 25;
/** Unrelated programs share a few idioms. A student who keeps all the starter code has about a fifth of its set. */
const MIN_STARTER_SHARE = 0.02;

const pack = (words: Iterable<number>): string => Buffer.from(Uint32Array.from(words).buffer).toString("base64");
const unpack = (text: string): Uint32Array => new Uint32Array(new Uint8Array(Buffer.from(text, "base64")).buffer);

function comparedFiles(files: readonly SourceFile[]): ParsableFile[] {
  return parsableFiles(files.map(({ path, bytes }) => ({ path, bytes: bytes.subarray(0, MAX_FILE_BYTES) })));
}

async function hashesOf(sources: readonly ParsableFile[], keep: "some" | "all"): Promise<Set<number>> {
  const hashes = new Set<number>();
  for (const { text, grammar } of sources) {
    for (const { hash } of await fingerprintsOf(text, grammar, keep)) hashes.add(hash);
  }
  return hashes;
}

export async function fingerprint(files: readonly SourceFile[]): Promise<SubmissionFingerprints> {
  const sources = comparedFiles(files);
  const bytesRead = new Map(sources.map(({ path, bytes }) => [path, bytes.length]));
  const tooLarge = files.filter(
    ({ path, bytes }) => languageOf(path)?.grammar !== undefined && bytesRead.get(path) !== bytes.length,
  );
  return {
    language: sources.at(-1)?.grammar ?? "",
    hashes: pack(await hashesOf(sources, "some")),
    tooLarge: tooLarge.map(({ path }) => path),
  };
}

/** The pairs whose own code is suspiciously alike, the most alike first. */
export async function findSimilar(
  students: readonly Fingerprinted[],
  starter: readonly SourceFile[],
): Promise<SimilarPair[]> {
  const overlaps = findOverlaps(
    students.map(({ fingerprint: { language, hashes } }) => ({ language, hashes: unpack(hashes) })),
    await hashesOf(comparedFiles(starter), "all"),
  );
  const pairs: SimilarPair[] = [];
  for (const { pair, similarity, shared } of overlaps) {
    const [a, b] = [students[pair[0]]!, students[pair[1]]!];
    const matches = await sharedCode(comparedFiles(await a.load()), comparedFiles(await b.load()), shared);
    pairs.push({ ids: [a.id, b.id], similarity, matches });
  }
  return pairs;
}

async function isUnused(starter: readonly SourceFile[], students: readonly Fingerprinted[]): Promise<boolean> {
  const sources = comparedFiles(starter);
  if (sources.length === 0) return starter.length > 0;
  const given = await hashesOf(sources, "all");
  const usesIt = ({ fingerprint: { hashes } }: Fingerprinted): boolean =>
    unpack(hashes).filter((hash) => given.has(hash)).length > MIN_STARTER_SHARE * given.size;
  return given.size >= MIN_STARTER_FINGERPRINTS && !students.some(usesIt);
}

/** What the comparison left out, or could not discount. */
export async function findGaps(
  students: readonly Fingerprinted[],
  starter: readonly SourceFile[],
): Promise<SimilarityGaps> {
  return {
    tooLarge: students.flatMap(({ id, fingerprint: { tooLarge = [] } }) => tooLarge.map((file) => ({ id, file }))),
    isStarterUnused: students.length > 0 && (await isUnused(starter, students)),
  };
}
