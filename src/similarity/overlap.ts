/** One student's distinct fingerprints, and the language that most of them are in. */
export interface FingerprintSet {
  readonly language: string;
  readonly hashes: Uint32Array;
}

export interface Overlap {
  /** Indexes of the two students. */
  readonly pair: readonly [number, number];
  /** The part of the smaller program's distinctive fingerprints that the other has too, so that padding hides nothing. */
  readonly similarity: number;
  readonly shared: ReadonlySet<number>;
}

const MIN_SIMILARITY = 0.6;
/** About fifteen lines of code. */
const MIN_SHARED_FINGERPRINTS = 25;
/** Reported pairs: this many, or one for every ten students if that is more. */
const MAX_PAIRS = 100;
/** Keeps one ring of copies from crowding out the other pairs. */
const PAIRS_PER_STUDENT = 3;

/** Code held by more students than this is common code. The upper bound also keeps the search linear. */
function mostHolders(classSize: number, sameLanguage: number): number {
  return Math.max(2, Math.min(classSize / 2, Math.max(4, sameLanguage / 2), Math.max(10, classSize / 15), 60));
}

/** Who holds each fingerprint: `hash * students + student` in order, so that a fingerprint's holders lie side by side. */
function indexHolders(students: readonly FingerprintSet[]): Float64Array {
  const entries = new Float64Array(students.reduce((sum, { hashes }) => sum + hashes.length, 0));
  let next = 0;
  students.forEach(({ hashes }, student) => {
    for (const hash of hashes) entries[next++] = hash * students.length + student;
  });
  return entries.sort();
}

/** One student's distinctive fingerprints: those that are neither starter code nor common in the class. */
interface Distinctive {
  count: number;
  /** Those that others have too, each with its holders in order. */
  readonly shared: { readonly hash: number; readonly holders: readonly number[] }[];
}

function findDistinctive(students: readonly FingerprintSet[], starter: ReadonlySet<number>): Distinctive[] {
  const count = students.length;
  const languageCounts = new Map<string, number>();
  for (const { language } of students) languageCounts.set(language, (languageCounts.get(language) ?? 0) + 1);
  const limits = students.map(({ language }) =>
    mostHolders(count - (languageCounts.get("") ?? 0), languageCounts.get(language)!),
  );

  const index = indexHolders(students);
  const distinctive = students.map((): Distinctive => ({ count: 0, shared: [] }));
  for (let at = 0; at < index.length; ) {
    const hash = Math.floor(index[at]! / count);
    const holders: number[] = [];
    while (at < index.length && index[at]! < (hash + 1) * count) holders.push(index[at++]! - hash * count);
    if (holders.length > limits[holders[0]!]! || starter.has(hash)) continue;
    const fingerprint = { hash, holders };
    for (const student of holders) {
      distinctive[student]!.count++;
      if (holders.length > 1) distinctive[student]!.shared.push(fingerprint);
    }
  }
  return distinctive;
}

interface Candidate extends Omit<Overlap, "shared"> {
  /** The similarity with each fingerprint shared out among its other holders: high only if few others have the same code. */
  readonly closeness: number;
}

function candidatesAmong(distinctive: readonly Distinctive[]): Candidate[] {
  const found: Candidate[] = [];
  const [sizes, weights] = [new Uint32Array(distinctive.length), new Float64Array(distinctive.length)];
  distinctive.forEach(({ count, shared }, student) => {
    const others: number[] = [];
    for (const { holders } of shared) {
      for (let at = holders.length - 1; holders[at]! > student; at--) {
        const other = holders[at]!;
        if (sizes[other]!++ === 0) others.push(other);
        weights[other]! += 1 / (holders.length - 1);
      }
    }
    for (const other of others) {
      const smaller = Math.min(count, distinctive[other]!.count);
      const similarity = sizes[other]! / smaller;
      if (sizes[other]! >= MIN_SHARED_FINGERPRINTS && similarity >= MIN_SIMILARITY)
        found.push({ pair: [student, other], similarity, closeness: weights[other]! / smaller });
      sizes[other] = weights[other] = 0;
    }
  });
  return found;
}

/** The pairs that share enough to be worth a look, the most alike first. */
export function findOverlaps(students: readonly FingerprintSet[], starter: ReadonlySet<number>): Overlap[] {
  const distinctive = findDistinctive(students, starter);
  const listed = new Uint32Array(students.length);
  return candidatesAmong(distinctive)
    .sort((a, b) => b.closeness - a.closeness)
    .filter(({ pair }) => {
      if (pair.every((student) => listed[student]! >= PAIRS_PER_STUDENT)) return false;
      for (const student of pair) listed[student]!++;
      return true;
    })
    .slice(0, Math.max(MAX_PAIRS, students.length / 10))
    .sort((a, b) => b.similarity - a.similarity)
    .map(({ pair, similarity }) => {
      const both = distinctive[pair[0]]!.shared.filter(({ holders }) => holders.includes(pair[1]));
      return { pair, similarity, shared: new Set(both.map(({ hash }) => hash)) };
    });
}
