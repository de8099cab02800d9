// The code that two similar submissions share, as lines to show side by side.
import type { ParsableFile } from "../languages/source/parsable.ts";
import type { Excerpt, SimilarPair } from "../model/class-results.ts";
import { groupBy } from "../util/group-by.ts";
import { type Fingerprint, fingerprintsOf, type LineRange } from "./fingerprints.ts";

interface Place extends LineRange {
  readonly file: { readonly path: string; readonly lines: readonly string[] };
}

type Located = Fingerprint & Place;
type Match = readonly [Place, Place];

/** Comments and small edits may lie between the parts of one match. */
const MAX_GAP_LINES = 6;
/** A table of numbers repeats one fingerprint thousands of times. */
const MAX_STARTS_TRIED = 20;
/** Only a generated line is longer. */
const MAX_LINE_LENGTH = 1000;

async function everyFingerprint(sources: readonly ParsableFile[]): Promise<Located[]> {
  const all: Located[] = [];
  for (const { path, text, grammar } of sources) {
    const file = { path, lines: text.split(/\r?\n/) };
    for (const each of await fingerprintsOf(text, grammar, "all")) all.push({ ...each, file });
  }
  return all;
}

/** Each stretch of `ours` is paired with the longest equal stretch of `theirs` that is still free. */
function equalStretches(ours: readonly Located[], theirs: readonly Located[], shared: ReadonlySet<number>): Match[] {
  const startsOf = groupBy([...theirs.keys()].reverse(), (at) => theirs[at]!.hash);
  const taken = new Uint8Array(theirs.length);
  const lengthFrom = (from: number, start: number): number => {
    const isEqual = (a?: Located, b?: Located): boolean =>
      a?.file === ours[from]!.file && b?.file === theirs[start]!.file && a.hash === b.hash;
    let length = 0;
    while (!taken[start + length] && isEqual(ours[from + length], theirs[start + length])) length++;
    return length;
  };
  const span = (side: readonly Located[], start: number, length: number): Place => ({
    ...side[start]!,
    lastLine: side[start + length - 1]!.lastLine,
  });

  const matches: Match[] = [];
  for (let from = 0; from < ours.length; ) {
    const starts: number[] = startsOf.get(ours[from]!.hash) ?? [];
    while (starts.length > 0 && taken[starts.at(-1)!]) starts.pop();
    let best = { start: 0, length: 0 };
    for (const start of starts.slice(-MAX_STARTS_TRIED)) {
      const length = lengthFrom(from, start);
      if (length >= best.length) best = { start, length };
    }
    // A stretch of nothing but starter code or common code is no evidence.
    if (ours.slice(from, from + best.length).some(({ hash }) => shared.has(hash))) {
      taken.fill(1, best.start, best.start + best.length);
      matches.push([span(ours, from, best.length), span(theirs, best.start, best.length)]);
    }
    from += best.length || 1;
  }
  return matches;
}

function joined(place: Place, next: Place): Place | null {
  const follows = next.firstLine >= place.firstLine && next.firstLine <= place.lastLine + MAX_GAP_LINES;
  return follows && next.file === place.file ? { ...place, lastLine: Math.max(place.lastLine, next.lastLine) } : null;
}

function excerptOf({ file, firstLine, lastLine }: Place): Excerpt {
  const lines = file.lines
    .slice(firstLine, lastLine + 1)
    .map((line) => (line.length > MAX_LINE_LENGTH ? `${line.slice(0, MAX_LINE_LENGTH)}…` : line));
  return { file: file.path, firstLine: firstLine + 1, lines };
}

/** `shared` holds the fingerprints that made the two a pair. */
export async function sharedCode(
  ours: readonly ParsableFile[],
  theirs: readonly ParsableFile[],
  shared: ReadonlySet<number>,
): Promise<SimilarPair["matches"]> {
  const matches: Match[] = [];
  for (const match of equalStretches(await everyFingerprint(ours), await everyFingerprint(theirs), shared)) {
    const [left, right] = matches.at(-1)?.map((place, side) => joined(place, match[side]!)) ?? [];
    if (left && right) matches[matches.length - 1] = [left, right];
    else matches.push(match);
  }
  return matches.map(([left, right]) => [excerptOf(left), excerptOf(right)]);
}
