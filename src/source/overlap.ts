/** One student's distinct prints, and the language that most of them are in. */
export interface PrintSet {
  readonly language: string;
  readonly hashes: Uint32Array;
}

export interface Overlap {
  /** Indexes of the two students. */
  readonly pair: readonly [number, number];
  /** The part of the smaller program's telling prints that the other has too, so that padding hides nothing. */
  readonly similarity: number;
  readonly shared: ReadonlySet<number>;
}

const MIN_SIMILARITY = 0.6;
/** About fifteen lines of code. */
const MIN_SHARED_PRINTS = 25;
export const MAX_PAIRS = 100;
/** Keeps one ring of copies from crowding out the other pairs. */
const PAIRS_PER_STUDENT = 3;

/** Code held by more students than this is the class's own. The upper bound also keeps the search linear. */
function mostHolders(classSize: number, sameLanguage: number): number {
  return Math.max(2, Math.min(classSize / 2, Math.max(4, sameLanguage / 2), 10 + classSize / 100, 40));
}

/** Who holds each print: `hash * students + student` in order, so that a print's holders lie side by side. */
function indexPrints(students: readonly PrintSet[]): Float64Array {
  const entries = new Float64Array(students.reduce((sum, { hashes }) => sum + hashes.length, 0));
  let next = 0;
  students.forEach(({ hashes }, student) => {
    for (const hash of hashes) entries[next++] = hash * students.length + student;
  });
  return entries.sort();
}

/** For each student, where in the index each telling print has its entry: those of neither the starter nor the class. */
function tellingEntries(students: readonly PrintSet[], index: Float64Array, starter: ReadonlySet<number>): number[][] {
  const count = students.length;
  const speakers = new Map<string, number>();
  for (const { language } of students) speakers.set(language, (speakers.get(language) ?? 0) + 1);
  const limits = students.map(({ language }) => mostHolders(count - (speakers.get("") ?? 0), speakers.get(language)!));

  const telling = students.map((): number[] => []);
  for (let first = 0, end = 0; first < index.length; first = end) {
    const hash = Math.floor(index[first]! / count);
    while (end < index.length && index[end]! < (hash + 1) * count) end++;
    if (starter.has(hash) || end - first > limits[index[first]! - hash * count]!) continue;
    for (let at = first; at < end; at++) telling[index[at]! - hash * count]!.push(at);
  }
  return telling;
}

/** The pairs that share enough to be worth a look, the most alike first. */
export function findOverlaps(students: readonly PrintSet[], starter: ReadonlySet<number>): Overlap[] {
  const count = students.length;
  const index = indexPrints(students);
  const telling = tellingEntries(students, index, starter);
  const hashAt = (at: number): number => Math.floor(index[at]! / count);

  const found: { pair: [number, number]; similarity: number; size: number }[] = [];
  const sharedWith = new Uint32Array(count);
  telling.forEach((entries, student) => {
    const others: number[] = [];
    for (const entry of entries) {
      const base = hashAt(entry) * count;
      for (let at = entry + 1; at < index.length && index[at]! < base + count; at++) {
        if (++sharedWith[index[at]! - base]! === MIN_SHARED_PRINTS) others.push(index[at]! - base);
      }
    }
    for (const other of others) {
      const size = sharedWith[other]!;
      const similarity = size / Math.min(entries.length, telling[other]!.length);
      if (similarity >= MIN_SIMILARITY) found.push({ pair: [student, other], similarity, size });
    }
    sharedWith.fill(0);
  });

  const listed = new Uint32Array(count);
  return found
    .sort((a, b) => b.similarity - a.similarity || b.size - a.size)
    .filter(({ pair: [a, b] }) => Math.min(listed[a]!++, listed[b]!++) < PAIRS_PER_STUDENT)
    .slice(0, MAX_PAIRS)
    .map(({ pair, similarity }) => {
      const theirs = new Set(students[pair[1]]!.hashes);
      return { pair, similarity, shared: new Set(telling[pair[0]]!.map(hashAt).filter((hash) => theirs.has(hash))) };
    });
}
