// Legal routes can still come with a false claim: that a repeat is another route, or that a long one is the shortest.
import type { Findings } from "./findings.ts";
import { withoutPairs } from "./lists/pairs.ts";
import { firstLineOf, type Candidate } from "./candidate.ts";
import { wordsOf } from "./prose/labels.ts";
import { SHORTEST } from "./prose/lengths.ts";

/** A listing that repeats this often comes from a program that loops at the end of its input. */
const ENDLESS = 3;
/** A drawing may stand between a heading and its route. */
const MAX_HEADING_LINES = 200;
const NOT_THE_SHORTEST =
  /\b(?:all|other|not|second|next|longest|so far)\b|所有|全部|其[他它余]|最长|[不非次]|当前|目前/i;

interface Listed {
  readonly candidate: Candidate;
  readonly key: string;
  /** The lines between the route before it and this one, and then the words before it on its own line. */
  readonly lead: readonly string[];
  /** The words after it on its line, as in `<- shortest`. */
  readonly tag: string;
}

/** A drawing is left out: it shows no order, and it often repeats a list or a frame. */
function listedIn({ lines }: Findings, candidates: readonly Candidate[]): Listed[] {
  let next = 0;
  return candidates
    .filter(({ form, logged }) => form !== "drawing" && !logged)
    .map((candidate) => {
      const first = firstLineOf(candidate);
      const own = withoutPairs(lines[first]!.slice(0, 200)).split("@")[0]!;
      const lead = [...lines.slice(Math.max(next, first - MAX_HEADING_LINES), first), own];
      next = Math.max(candidate.lineOf(0), candidate.lineOf(candidate.path.length - 1)) + 1;
      const lastLine = withoutPairs(lines[next - 1]!.slice(-200));
      const tag = wordsOf(lastLine.split("@").at(-1)!);
      return { candidate, key: candidate.path.join(" "), lead, tag };
    });
}

/** Cuts where the wording between routes changes, or their numbering starts again. */
function listingsOf(listed: readonly Listed[]): Listed[][] {
  const wording = ({ candidate, lead, tag }: Listed): string =>
    `${candidate.form} ${candidate.reversed} ${tag} ${lead.map(wordsOf).join("\n")}`;
  const number = ({ lead }: Listed): string | undefined =>
    /\d+/.exec(lead.slice(-2).findLast((text) => /\d/.test(text)) ?? "")?.[0];
  const listings: Listed[][] = [];
  let [usual, seen] = [new Set<string>(), new Set<string>()];
  for (const item of listed) {
    const first = listings.at(-1)?.[0];
    const restarts = first && ["0", "1"].includes(number(first)!) && number(item) === number(first);
    if (first && !seen.has(item.key)) usual = new Set([...(seen.size > 1 ? usual : []), wording(item)]);
    if (!first || !usual.has(wording(item)) || (restarts && seen.has(item.key))) {
      listings.push([]);
      // Until a second route shows the wording between routes, use the wording before the first.
      const own = item.lead.slice(/\S/.test(item.lead.at(-1)!) || !/\d/.test(item.lead.at(-2) ?? "") ? -1 : -2);
      [usual, seen] = [new Set([wording({ ...item, lead: own })]), new Set()];
    }
    seen.add(item.key);
    listings.at(-1)!.push(item);
  }
  return listings;
}

/** The first route that one listing gives for a second time. */
export function repeatedRoute(findings: Findings, candidates: readonly Candidate[]): Candidate | undefined {
  if (candidates.length < 2) return undefined;
  // A later listing may be of anything, such as the best route so far.
  const [listing = []] = listingsOf(listedIn(findings, candidates));
  const seen = new Set<string>();
  const at = listing.findIndex(({ key }) => seen.size === seen.add(key).size);
  if (at < 0) return undefined;
  const isEndless = listing.length >= ENDLESS * at && listing.every(({ key }, step) => key === listing[step % at]!.key);
  return isEndless ? undefined : listing[at]!.candidate;
}

/** The route that is picked out as the shortest: by a word beside it, or by coming again after the listing. */
export function pickedAsShortest(findings: Findings, candidates: readonly Candidate[]): Candidate | undefined {
  const listed = listedIn(findings, candidates);
  const called = listed.filter((item) => isCalledShortest(item) || SHORTEST.test(item.tag));
  if (called.length > 0) return called.at(-1)!.candidate;
  const last = candidates.at(-1)!;
  const isRepeat = candidates.slice(0, -1).some(({ path }) => path.join(" ") === last.path.join(" "));
  return isRepeat ? last : undefined;
}

function isCalledShortest({ lead }: Listed): boolean {
  const isHeading = (text: string, at: number): boolean =>
    SHORTEST.test(text) && (at === lead.length - 1 || !/\d/.test(text) || /:\s*$/.test(text));
  const heading = lead.findLastIndex(isHeading);
  return heading >= 0 && !lead.slice(heading).some((text) => NOT_THE_SHORTEST.test(text));
}

/** The route that is picked out of a listing, and printed again as the shortest. */
export function calledShortest(findings: Findings, candidates: readonly Candidate[]): Candidate | undefined {
  if (candidates.length < 3) return undefined;
  const listed = listedIn(findings, candidates);
  const called = listed.findLast(isCalledShortest);
  // If every route is called the shortest, the word picks out none.
  const earlier = called && listed.find(({ key }) => key === called.key);
  return earlier && earlier !== called && !isCalledShortest(earlier) ? called.candidate : undefined;
}
