// Gives each piece of work in a download to its student, or to every member of its team.
import type { Lms, Student } from "../../model/submission.ts";
import { UsageError } from "../../words/usage-error.ts";
import type { Phrase } from "../../words/words.ts";
import { type Claim, type Download, isEmpty, type Unmatched } from "../downloads/claim.ts";
import { isNamedFor, type Match, matcher, nameKeys } from "./match.ts";
import type { Person, Roster } from "./people.ts";
import { mentionsTeam, readTeams, rosterTeams, type Teams } from "./teams.ts";

export interface Owner {
  readonly student: Student & { readonly aliases?: readonly string[] };
  /** The work that is surely theirs. */
  readonly claims: readonly Claim[];
  /** Why other work may be theirs, so that they are not called missing. */
  readonly doubt?: Phrase;
  /** The team with which they share their work. */
  readonly team?: string;
}

type Matched = Match & { readonly claim: Claim };

const fileOf = ({ sources }: Claim): string => sources[0].name;

export async function findOwners(
  { lms, claims }: Download,
  roster: Roster,
  groupsFile: string | undefined,
): Promise<{ owners: Owner[]; strays: Unmatched[] }> {
  const listed = groupsFile ? await readTeams(groupsFile, roster.people) : null;
  const inRoster = rosterTeams(roster, claims);
  // Moodle's worksheet tells the teams in which the work was handed in.
  const teams = roster.sheet ? (inRoster ?? listed) : (listed ?? inRoster);
  const isListed = listed !== null && teams === listed;
  const match = matcher(roster.people, lms);
  const matches = claims.map((claim): Matched => {
    const own = { ...match(claim), claim };
    return teams ? asTeamWork(own, teams, lms, isListed) : own;
  });
  const unsure = matches.filter(({ kind }) => kind === "unsure");
  if (lms === "canvas" && unsure.some(({ claim }) => claim.isAnonymous))
    throw new UsageError(({ intake }) => intake.anonymousWithRoster);

  const matchesOf = new Map(roster.people.map((person): [Person, Matched[]] => [person, []]));
  for (const each of matches) for (const person of each.people) matchesOf.get(person)!.push(each);
  const claimsOf = (person: Person, kind: Match["kind"]): Claim[] =>
    matchesOf.get(person)!.flatMap((each) => (each.kind === kind ? [each.claim] : []));
  const hasWork = (person: Person): boolean => !claimsOf(person, "sure").every(isEmpty);
  const unlisted = workOfUnlistedTeams(matches, teams, lms);

  /** Those who handed in for this student's team. A roster's column alone does not make one student's work another's. */
  function submittersFor(person: Person): Person[] {
    const isForTeam = (claim: Claim) => isListed || (!roster.sheet && teams!.namedBy(claim).includes(person));
    return (teams?.membersWith(person) ?? []).filter(
      (each) => hasWork(each) && claimsOf(each, "sure").every(isForTeam),
    );
  }

  function ownerOf(student: Person): Owner {
    if (hasWork(student)) return { student, claims: claimsOf(student, "sure") };
    const submitters = submittersFor(student);
    // The LMS has this work as the submitter's alone, so it would send them any feedback under its keys.
    if (submitters.length === 1)
      return { student, claims: claimsOf(submitters[0]!, "sure").map((claim) => ({ ...claim, lmsKeys: {} })) };
    const doubtful = [...claimsOf(student, "unsure"), ...submitters.flatMap((each) => claimsOf(each, "sure"))];
    const names = [...new Set(doubtful.map(fileOf))].join(", ");
    const owner = { student, claims: claimsOf(student, "sure") };
    if (unlisted) return { ...owner, doubt: ({ intake }) => intake.needsGroups(fileOf(unlisted)) };
    return names ? { ...owner, doubt: ({ intake }) => intake.unclearOwner(names) } : owner;
  }

  const owners = new Map(roster.people.map((person) => [person, ownerOf(person)]));
  const workOf = (person: Person) => owners.get(person)!.claims[0]?.sources;
  const withTeam = ([person, owner]: [Person, Owner]): Owner => {
    const mates = (teams?.membersWith(person) ?? []).filter((mate) => workOf(mate) && workOf(mate) === workOf(person));
    if (mates.length < 2) return owner;
    // A roster may give the time only for the member who handed in.
    const submittedAt = person.submittedAt ?? mates.find((mate) => mate.submittedAt)?.submittedAt ?? null;
    return { ...owner, student: { ...person, submittedAt }, team: teams!.nameOf(person) };
  };
  return { owners: [...owners].map(withTeam), strays: unsure.flatMap(straysOf) };
}

function straysOf({ claim, people }: Matched): Unmatched[] {
  const ids = people.map(({ id }) => id);
  const reason: Phrase = ({ intake }) => (ids.length > 0 ? intake.mayBelongTo(ids) : intake.notOnRoster);
  return claim.sources.map(({ name }) => ({ file: name, reason }));
}

/** Work that is named for a team, and not for one student, is every member's. */
function asTeamWork(own: Matched, teams: Teams, lms: Lms, isListed: boolean): Matched {
  const { claim, kind, people } = own;
  const hasOwnName = people.some(({ name }) => nameKeys(name).includes(nameKeys(claim.name)[0] ?? ""));
  if (kind === "sure" && (hasOwnName || claim.key === null)) return own;
  // The number on a Moodle team's folder is no student's.
  const pointedAt = lms === "moodle" && claim.key !== null ? [] : people;
  const named = teams.namedBy(claim);
  const [first] = pointedAt.length > 0 ? pointedAt : named;
  if (!first || (named.length === 0 && !isListed)) return own;
  const members = teams.membersWith(first);
  const areMembers = (some: readonly Person[]) => some.every((person) => members.includes(person));
  if (named.length === 0)
    return people.length > 1 && areMembers(people) ? { claim, kind: "sure", people: members } : own;
  const isClear = pointedAt.length > 0 ? areMembers(pointedAt) && named.includes(first) : areMembers(named);
  if (isClear) return { claim, kind: "sure", people: members };
  return { claim, kind: "unsure", people: [...new Set([...pointedAt, ...named])] };
}

/** One of the files, where most are plainly named for teams whose members nothing lists. */
function workOfUnlistedTeams(matches: readonly Matched[], teams: Teams | null, lms: Lms): Claim | undefined {
  const found = matches.filter(({ claim, people }) => {
    if (claim.isAnonymous || people.some((person) => teams?.nameOf(person))) return false;
    if (lms === "brightspace" && claim.name?.includes(" - ")) return true;
    if (people.some((person) => isNamedFor(claim, person))) return false;
    // Canvas puts the group's name beside the id of one member.
    const hasOtherName = lms === "canvas" && claim.key !== null && people.some(({ name }) => name !== null);
    return hasOtherName || mentionsTeam(claim);
  });
  return found.length * 2 >= matches.length ? found[0]?.claim : undefined;
}
