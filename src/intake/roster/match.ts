// Whose file is this? Every student that a name could mean is returned, since we never guess between two.
import { indexBy } from "../../util/group-by.ts";
import type { Claim } from "../downloads/claim.ts";
import type { Person } from "./people.ts";

export type Match =
  /** Several only for a team. */
  | { readonly kind: "sure"; readonly people: readonly Person[] }
  | { readonly kind: "unsure"; readonly people: readonly Person[] };

const MAX_SPAN_WORDS = 8;

/** Chinese is its own word even when it touches a number, as in 2023001张三. */
function words(text: string): string[] {
  const plain = text.normalize("NFKC").toLowerCase();
  return plain.match(/\p{Script=Han}+|(?:(?!\p{Script=Han})[\p{L}\p{M}\p{N}])+/gu) ?? [];
}

/** A name with its parts in either order, run together as Canvas does. */
function nameKeys(name: string | null): string[] {
  const parts = words(name ?? "");
  return parts.map((_, index) => [...parts.slice(index), ...parts.slice(0, index)].join(""));
}

type Finder = (key: string) => Person[];

function finderBy(people: readonly Person[], keysOf: (person: Person) => readonly (string | undefined)[]): Finder {
  const index = indexBy(people, (person) => new Set(keysOf(person).flatMap((key) => key || [])));
  return (key) => index.get(key) ?? [];
}

/** The people named by runs of words in `text`. A run inside a longer one does not count: "Ann Lee" is not "Ann". */
function search(text: string, find: (span: readonly string[]) => Person[]): Person[] {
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
  const byTeam = finderBy(people, ({ team }) => [words(team ?? "").join("")]);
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

  return ({ key, name, labels }) => {
    if (hasKeys && key !== null) {
      // A team's folder carries the group's id, which may equal some participant's.
      const team = byTeam(words(name ?? "").join(""));
      return team.length > 0 ? { kind: "sure", people: team } : one(byKey(key));
    }
    // An earlier label is the surer one; a later one may settle it between namesakes.
    const matches = labels.map(matchText).filter((match) => match.people.length > 0);
    const [first = one([])] = matches;
    const settles = ({ kind, people: [person] }: Match) => kind === "sure" && person && first.people.includes(person);
    return matches.find(settles) ?? first;
  };
}
