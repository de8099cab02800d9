import { parsableFiles } from "../languages/source/parsable.ts";
import type { Excerpt, SimilarPair } from "../model/class-results.ts";
import type { SourceFile } from "../model/program.ts";
import { decodeText } from "../util/decode.ts";
import { fingerprintsOf, type LineRange } from "./fingerprints.ts";
import { findOverlaps } from "./overlap.ts";

/** All that a comparison needs of one submission, so that a regrade parses nothing. */
export interface SubmissionFingerprints {
  /** The grammar of the largest file; empty if there is no source. */
  readonly language: string;
  readonly files: readonly string[];
  /** Base64 of 32-bit words, one for each distinct fingerprint. */
  readonly hashes: string;
  /** The same, with three words for each fingerprint: its file, first line and last line. */
  readonly places: string;
}

export interface Fingerprinted {
  readonly id: string;
  readonly fingerprint: SubmissionFingerprints;
  /** Called only for the students of a reported pair. */
  readonly load: () => Promise<readonly SourceFile[]>;
}

interface Place extends LineRange {
  readonly file: string;
}

const MATCHES_PER_PAIR = 3;
const MAX_EXCERPT_LINES = 60;
const MAX_LINE_LENGTH = 200;
/** Comments and blank lines may lie between the fingerprints of one match. */
const MAX_GAP_LINES = 6;

/** A huge file is compared by its beginning, so that padding does not take it out of the comparison. */
const MAX_FILE_BYTES = 64 * 1024;

const headOf = ({ path, bytes }: SourceFile): SourceFile => ({ path, bytes: bytes.subarray(0, MAX_FILE_BYTES) });
const pack = (words: readonly number[]): string => Buffer.from(Uint32Array.from(words).buffer).toString("base64");
const unpack = (text: string): Uint32Array => new Uint32Array(new Uint8Array(Buffer.from(text, "base64")).buffer);

export async function fingerprint(
  files: readonly SourceFile[],
  keep: "some" | "all" = "some",
): Promise<SubmissionFingerprints> {
  const sources = parsableFiles(files.map(headOf));
  const places = new Map<number, number[]>();
  for (const [file, { text, grammar }] of sources.entries()) {
    for (const { hash, firstLine, lastLine } of await fingerprintsOf(text, grammar, keep)) {
      if (!places.has(hash)) places.set(hash, [file, firstLine, lastLine]);
    }
  }
  return {
    language: sources.at(-1)?.grammar ?? "",
    files: sources.map(({ path }) => path),
    hashes: pack([...places.keys()]),
    places: pack([...places.values()].flat()),
  };
}

/** Where the wanted fingerprints are, in the order of the source. */
function placesOf({ files, hashes, places }: SubmissionFingerprints, wanted: ReadonlySet<number>): Map<number, Place> {
  const words = unpack(places);
  const found = new Map<number, Place>();
  unpack(hashes).forEach((hash, at) => {
    if (!wanted.has(hash)) return;
    found.set(hash, { file: files[words[3 * at]!]!, firstLine: words[3 * at + 1]!, lastLine: words[3 * at + 2]! });
  });
  return found;
}

function joined(place: Place, next: Place): Place | null {
  const follows = next.firstLine >= place.firstLine && next.firstLine <= place.lastLine + MAX_GAP_LINES;
  return follows && next.file === place.file ? { ...place, lastLine: Math.max(place.lastLine, next.lastLine) } : null;
}

/** The longest stretches over which the shared fingerprints follow one another in both programs. */
function longestMatches(
  a: SubmissionFingerprints,
  b: SubmissionFingerprints,
  shared: ReadonlySet<number>,
): { left: Place; right: Place }[] {
  const theirs = placesOf(b, shared);
  const matches: { left: Place; right: Place; fingerprints: number }[] = [];
  for (const [hash, place] of placesOf(a, shared)) {
    const last = matches.at(-1);
    const left = last && joined(last.left, place);
    const right = last && joined(last.right, theirs.get(hash)!);
    if (left && right) matches[matches.length - 1] = { left, right, fingerprints: last.fingerprints + 1 };
    else matches.push({ left: place, right: theirs.get(hash)!, fingerprints: 1 });
  }
  return matches.sort((x, y) => y.fingerprints - x.fingerprints).slice(0, MATCHES_PER_PAIR);
}

function excerpter(files: readonly SourceFile[]): (place: Place) => Excerpt {
  const texts = new Map<string, string[]>();
  return ({ file, firstLine, lastLine }) => {
    if (!texts.has(file)) {
      const source = files.find(({ path }) => path === file);
      texts.set(file, source ? decodeText(headOf(source).bytes).split(/\r\n?|\n/) : []);
    }
    const lines = texts.get(file)!.slice(firstLine, Math.min(lastLine + 1, firstLine + MAX_EXCERPT_LINES));
    return { file, firstLine: firstLine + 1, lines: lines.map((line) => line.slice(0, MAX_LINE_LENGTH)) };
  };
}

/** The pairs whose own code is suspiciously alike, the most alike first. */
export async function findSimilar(
  students: readonly Fingerprinted[],
  starter: readonly SourceFile[],
): Promise<SimilarPair[]> {
  const overlaps = findOverlaps(
    students.map(({ fingerprint: { language, hashes } }) => ({ language, hashes: unpack(hashes) })),
    new Set(unpack((await fingerprint(starter, "all")).hashes)),
  );
  const pairs: SimilarPair[] = [];
  for (const { pair, similarity, shared } of overlaps) {
    const [a, b] = [students[pair[0]]!, students[pair[1]]!];
    const [ours, theirs] = [excerpter(await a.load()), excerpter(await b.load())];
    const matches = longestMatches(a.fingerprint, b.fingerprint, shared).map(
      ({ left, right }) => [ours(left), theirs(right)] as const,
    );
    pairs.push({ ids: [a.id, b.id], similarity, matches });
  }
  return pairs;
}
