// Who is in which team, and which team a file is named for.
import { groupBy } from "../../util/group-by.ts";
import { UsageError } from "../../words/usage-error.ts";
import type { Claim } from "../downloads/claim.ts";
import { readTable } from "../table-file.ts";
import { cell, findColumn, idCell, rowError, splitAtHeader, valueCell } from "../table.ts";
import { finderBy, nameKeys, search, words } from "./match.ts";
import {
  CANVAS_ID_HEADERS,
  ID_HEADERS,
  nameColumns,
  nameIn,
  type Person,
  type Roster,
  TEAM_HEADERS,
} from "./people.ts";

export interface Teams {
  readonly nameOf: (person: Person) => string | undefined;
  /** Everyone in this student's team; nobody if they have none. */
  readonly membersWith: (person: Person) => readonly Person[];
  /** The members of every team that the work may be named for. */
  readonly namedBy: (claim: Claim) => readonly Person[];
}

const TEAM_WORD = /(?<!\p{L})(team|group|grp|gruppe|groupe|grupo|gruppo|groep|equipo|équipe)(?!\p{L}{2})|[组組队隊]/iu;

export const mentionsTeam = ({ labels: [label = ""] }: Claim): boolean => TEAM_WORD.test(label);

/** An LMS drops punctuation from a name, and Moodle leaves "amp;" of an ampersand. */
const keyOf = (name: string): string => words(name.replaceAll("amp;", "")).join("") || name.trim();

/** A team called 3 or B is not meant by every 3 or B in a file's name. */
function spellings(key: string): string[] {
  return /^(\d+|[a-z])$/.test(key) ? [`team${key}`, `group${key}`, `${key}组`, `第${key}组`, `组${key}`] : [key];
}

function teamsOf(names: ReadonlyMap<Person, string>): Teams {
  const people = [...names.keys()];
  const members = groupBy(people, (person) => names.get(person));
  const byKey = finderBy(people, (person) => [keyOf(names.get(person)!)]);
  const bySpelling = finderBy(people, (person) => spellings(keyOf(names.get(person)!)));

  function namedIn(label: string, isWholeName: boolean): Person[] {
    const whole = byKey(keyOf(label));
    // "Team 1-1" and "Team 11" have one key.
    const exact = whole.filter((person) => words(names.get(person)!).join() === words(label).join());
    if (whole.length > 0) return exact.length > 0 ? exact : whole;
    return isWholeName ? bySpelling(keyOf(label)) : search(label, (span) => bySpelling(span.join("")));
  }

  return {
    nameOf: (person) => names.get(person),
    membersWith: (person) => members.get(names.get(person)) ?? [],
    namedBy: ({ labels, key }) =>
      labels.map((label) => namedIn(label, key !== null)).find(({ length }) => length) ?? [],
  };
}

/** The teams in the roster's own column, if some work is named for one. Otherwise they may be only lab sections. */
export function rosterTeams({ people, teamColumns }: Roster, claims: readonly Claim[]): Teams | null {
  const inColumn = (column: number) =>
    teamsOf(new Map(people.map((each) => [each, cell(each.row, column)] as const).filter(([, name]) => name !== "")));
  return teamColumns.map(inColumn).find(({ namedBy }) => claims.some((claim) => namedBy(claim).length > 0)) ?? null;
}

/** Reads a table with a row for each member, such as Canvas's export of a group set. */
export async function readTeams(file: string, people: readonly Person[]): Promise<Teams> {
  const table = await readTable(file);
  const found = splitAtHeader(
    table,
    (row) => findColumn(row, TEAM_HEADERS) >= 0 && (findColumn(row, ID_HEADERS) >= 0 || nameColumns(row).length > 0),
  );
  if (!found) throw new UsageError(({ intake }) => intake.notGroups(file));
  const { header, body } = found;
  const [teamColumn, idColumn] = [findColumn(header, TEAM_HEADERS), findColumn(header, ID_HEADERS)];
  const [canvasColumn, nameParts] = [findColumn(header, CANVAS_ID_HEADERS), nameColumns(header)];
  const byCanvasId = finderBy(people, ({ lmsKeys }) => [lmsKeys.canvas]);
  const [byId, byAlias] = [finderBy(people, ({ id }) => [id]), finderBy(people, ({ aliases }) => aliases)];
  const byName = finderBy(people, ({ name }) => nameKeys(name));
  const names = new Map<Person, string>();
  for (const row of body) {
    const team = valueCell(table, row, teamColumn);
    const [id, name] = [idCell(table, row, idColumn).replace(/^#/, ""), nameIn(row, nameParts) ?? ""];
    if (team === "" || id + name === "") continue;
    const ways = [
      byCanvasId(cell(row, canvasColumn)),
      byId(id),
      byAlias(id),
      id ? [] : byName(nameKeys(name)[0] ?? ""),
    ];
    const [person, ...others] = ways.find(({ length }) => length) ?? [];
    if (!person || others.length > 0) throw rowError(table, row, ({ intake }) => intake.notOneStudent(id || name));
    const earlier = names.get(person) ?? team;
    if (earlier !== team) throw rowError(table, row, ({ intake }) => intake.twoTeams(id || name, earlier));
    names.set(person, team);
  }
  return teamsOf(names);
}
