// What the kit says of literal cases and of the course's own files.
import { decimal } from "../../words/phrases.ts";
import type { Words } from "../../words/words.ts";
import type { AssignmentView } from "../student-view.ts";
import { type Block, present, section, text } from "./blocks.ts";

export function describeLiteralCases(view: AssignmentView, { cases: { kit }, program }: Words): Block | null {
  const rows = view.literalGroups.map(({ name, cases, points, checker, args = [] }) => [
    name,
    `${cases.length}`,
    decimal(points),
    checker ? kit.checker : kit.comparison,
    args.join(" "),
  ]);
  if (rows.length === 0) return null;
  const isAlone = view.groups.length === 0;
  const items = [kit.about, kit.test, kit.notOnPage, ...(isAlone ? [program.limits(view.limits)] : [])];
  const width = rows.some((row) => row.at(-1)) ? kit.columns.length : -1;
  return section(
    kit.title,
    present(
      { kind: "list", items },
      { kind: "table", columns: kit.columns.slice(0, width), rows: rows.map((row) => row.slice(0, width)) },
      rows.some((row) => row.at(-1)!.includes("{file}")) && text(kit.file),
      isAlone && view.hiddenPoints !== null && text(kit.hidden(decimal(view.hiddenPoints))),
    ),
  );
}

export function describeStaffFiles({ provided, groups }: AssignmentView, { cases }: Words): Block[] {
  const { kit } = cases;
  const args = groups.flatMap(({ name, args: words = [] }) =>
    words.length > 0 ? kit.args(name, words.join(" ")) : [],
  );
  const file = args.some((line) => line.includes("{file}")) ? [kit.file] : [];
  return present(
    provided && section(kit.provided, present(text(kit.replaced), !!provided.main && text(kit.main(provided.main)))),
    args.length > 0 && section(cases.args, [{ kind: "list", items: [...args, ...file] }]),
  );
}
