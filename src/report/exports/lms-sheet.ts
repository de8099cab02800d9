import type { Results } from "../../model/class-results.ts";
import type { LmsSheet } from "../../model/submission.ts";
import { sumOf } from "../../util/sum.ts";
import { uploadValues } from "../upload-values.ts";
import { inert, writeCsv } from "./csv.ts";
import { chooseColumn, type UploadSheet } from "./mark-column.ts";

/**
 * The LMS's sheet, cut down to the students who have a mark and, in a gradebook, to who they are and that mark.
 * An import takes every cell as current, so any other cell would undo what was entered since the download.
 */
export function fillSheet(sheet: UploadSheet, { assignment, students }: Results): string {
  const values = new Map(uploadValues(sheet, assignment.name, students));
  const decimal = (points: number) => points.toFixed(2).replace(".", sheet.decimalComma ? "," : ".");
  const chosen = chooseColumn(sheet, assignment.name);
  const fullMarks = sumOf(assignment.groups, ({ points }) => points);
  const identityWidth = identityColumnCount(sheet);

  /** Null for a row that is left out. */
  function markCell(row: readonly string[], position: number): string | null {
    const present = chosen ? (row[chosen.index] ?? "") : "";
    if (position === 0)
      return chosen ? present : inert(assignment.name) + (sheet.lms === "brightspace" ? " Points Grade" : "");
    if (sheet.lms === "canvas") {
      const label = row[0]?.trim() ?? "";
      if (label === "Points Possible") return chosen ? present : decimal(fullMarks);
      // The row of posting policies.
      if (label === "" && sheet.ids[position] === null) return present || null;
    }
    const value = values.get(sheet.ids[position] ?? "");
    return typeof value === "number" ? decimal(value) : null;
  }

  const rows = sheet.rows.flatMap((original, position) => {
    const mark = markCell(original, position);
    if (mark === null) return [];
    const row = sheet.rows[0]!.map((_, column) => original[column] ?? "").map((text, column) =>
      sheet.textColumns.includes(column) ? inert(text) : text,
    );
    if (sheet.lms === "brightspace") {
      const ids = row.filter((_, column) => /^\s*(OrgDefinedId|Username)\s*$/i.test(sheet.rows[0]![column]!));
      return [[...ids, mark, position === 0 ? "End-of-Line Indicator" : "#"]];
    }
    return [sheet.lms === "moodle" ? row.with(chosen!.index, mark) : [...row.slice(0, identityWidth), mark]];
  });
  return writeCsv(rows, { bom: sheet.bom, delimiter: sheet.delimiter, quoted: sheet.lms === "blackboard" });
}

/** In Canvas these end at Section. Custom columns such as Notes follow it, and an import would overwrite them too. */
function identityColumnCount({ lms, markColumns, rows: [header = []] }: LmsSheet): number {
  const section = lms === "canvas" ? header.findIndex((title) => /^\s*section\s*$/i.test(title)) : -1;
  return section >= 0 ? section + 1 : (markColumns[0]?.index ?? header.length);
}
