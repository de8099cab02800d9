// Whose file is this? Every student that a name could mean is returned, since we never guess between two.
import { indexBy } from "../../util/group-by.ts";
import type { Claim } from "../downloads/claim.ts";
import { cell } from "../table.ts";
import type { Person } from "./people.ts";

export type Match =
  /** Several only for a team. */
  | { readonly kind: "sure"; readonly people: readonly Person[] }
  | { readonly kind: "unsure"; readonly people: readonly Person[] };

const MAX_SPAN_WORDS = 8;

/** Chinese is its own word even when it touches a number, as in 2023001张三. */
export function words(text: string): string[] {
  const plain = text.normalize("NFKC").toLowerCase();
  return plain.match(/\p{Script=Han}+|(?:(?!\p{Script=Han})[\p{L}\p{M}\p{N}])+/gu) ?? [];
}

/** A name with its parts in either order, run together as Canvas does. */
export function nameKeys(name: string | null): string[] {
  const parts = words(name ?? "");
  return parts.map((_, index) => [...parts.slice(index), ...parts.slice(0, index)].join(""));
}

/** Whether `label` holds the whole of `name` in any order, or is most of it, as when a middle name is left out. */
function holdsName(label: string, name: string): boolean {
  const letters = (text: string) => words(text).join("");
  const isWithin = (part: string, whole: string) =>
    letters(part) !== "" && words(part).every((word) => letters(whole).includes(word));
  const isMost = words(label).length > 1 || letters(label).length * 2 >= letters(name).length;
  return label === name || isWithin(name, label) || (isMost && isWithin(label, name));
}

/** Whether the work carries this student's own name, and not only their number or their team's name. */
export function isNamedFor({ labels: [label = ""] }: Claim, { name }: Person): boolean {
  return holdsName(label, name ?? "");
}

type Finder = (key: string) => Person[];

export function finderBy(
  people: readonly Person[],
  keysOf: (person: Person) => readonly (string | undefined)[],
): Finder {
  const index = indexBy(people, (person) => new Set(keysOf(person).flatMap((key) => key || [])));
  return (key) => index.get(key) ?? [];
}

/** The people named by runs of words in `text`. A run inside a longer one does not count: "Ann Lee" is not "Ann". */
export function search(text: string, find: (span: readonly string[]) => Person[]): Person[] {
  const parts = words(text);
  const found = new Set<Person>();
  let covered = 0;
  for (let start = 0; start < parts.length; start++) {
    for (let end = Math.min(parts.length, start + MAX_SPAN_WORDS); end > Math.max(start, covered); end--) {
      const people = find(parts.slice(start, end));
      for (const person of people) found.add(person);
      if (people.length > 0) covered = end;
    }
  }
  return [...found];
}

export function matcher(people: readonly Person[], lms: string): (claim: Claim) => Match {
  const byKey = finderBy(people, ({ lmsKeys }) => [lmsKeys[lms]]);
  const byExactId = finderBy(people, ({ id }) => [id]);
  const byId = finderBy(people, ({ id, aliases }) => [id, ...aliases].map((each) => words(each).join("-")));
  const byName = finderBy(people, ({ name }) => nameKeys(name));
  const hasKeys = people.some(({ lmsKeys }) => lms in lmsKeys);
  const idDigits = new Set(people.map(({ id }) => /\d{5,}/.exec(id)?.[0].length));
  const one = (found: Person[]): Match => ({ kind: found.length === 1 ? "sure" : "unsure", people: found });

  function findId(span: readonly string[]): Person[] {
    const key = span.join("-");
    if (span.length > 1 || byId(key).length > 0) return byId(key);
    // A long number may touch letters (lab2023001), and a spreadsheet may have dropped the roster's leading zeros.
    return [...(key.match(/\d{5,}/g) ?? []), key.replace(/^0+(?=\d+$)/, "")].flatMap(byId);
  }

  function matchText(text: string): Match {
    if (byExactId(text).length > 0) return one(byExactId(text));
    const ids = search(text, findId);
    const names = search(text, (span) => byName(span.join("")));
    const both = ids.filter((person) => names.includes(person));
    if (both.length > 0) return one(both);
    // A number that is nobody's may be a slip, or a namesake in another class.
    const strangeNumber = ids.length === 0 && text.match(/\d+/g)?.some(({ length }) => idDigits.has(length));
    return strangeNumber ? { kind: "unsure", people: names } : one([...ids, ...names]);
  }

  function matchKey(claim: Claim, key: string): Match {
    const found = byKey(key);
    // A Moodle team's folder has the group's id, which may equal some participant's. So the name must agree too.
    const agrees = (person: Person) =>
      person.name === null || isNamedFor(claim, person) || holdsName(claim.name ?? "", cell(person.row, 0));
    return lms !== "moodle" || claim.isAnonymous || found.every(agrees)
      ? one(found)
      : { kind: "unsure", people: found };
  }

  return (claim) => {
    const { key, labels, isAnonymous } = claim;
    // Canvas's anonymous ids are not in its gradebook.
    if (hasKeys && key !== null && !(lms === "canvas" && isAnonymous)) return matchKey(claim, key);
    // An earlier label is the surer one; a later one may settle it between namesakes.
    const matches = labels.map(matchText).filter((match) => match.people.length > 0);
    const [first = one([])] = matches;
    const settles = ({ kind, people: [person] }: Match) => kind === "sure" && person && first.people.includes(person);
    return matches.find(settles) ?? first;
  };
}
