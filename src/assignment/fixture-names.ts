import type { Group } from "../model/assignment.ts";

/** Whatever is settled by the first maze is then the same in the students' copy, which has no hidden ones. */
export function visibleFirst<Item extends Pick<Group, "hidden">>(groups: readonly Item[]): Item[] {
  return groups.toSorted((a, b) => Number(a.hidden) - Number(b.hidden));
}

export function asFileName(groupName: string): string {
  return groupName.replace(/[^\w\u00c0-\uffff]+/g, "-");
}

/** Results are filed by maze name, so a maze whose stem is taken becomes `stem@group`, then `stem@group-2`. */
export function withUniqueNames(groups: readonly Group[]): Group[] {
  // Names become file names, and Windows and macOS ignore their case.
  const taken = new Set<string>();
  const claim = (stem: string, group: string): string => {
    let name = stem;
    for (let tries = 1; taken.has(name.toLowerCase()); tries++) {
      name = `${stem}@${asFileName(group)}${tries > 1 ? `-${tries}` : ""}`;
    }
    taken.add(name.toLowerCase());
    return name;
  };
  const named = <Item extends { name: string }>(items: readonly Item[], group: Group): Item[] =>
    items.map((item) => ({ ...item, name: claim(item.name, group.name) }));
  const renamed = new Map(
    visibleFirst(groups).map((group) => [
      group,
      { ...group, fixtures: named(group.fixtures, group), ...(group.cases && { cases: named(group.cases, group) }) },
    ]),
  );
  return groups.map((group) => renamed.get(group)!);
}
