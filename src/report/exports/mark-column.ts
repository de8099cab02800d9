import type { LmsSheet, MarkColumn } from "../../model/submission.ts";
import { UsageError } from "../../words/usage-error.ts";

export interface UploadSheet extends LmsSheet {
  /** The title, header or id of the column that the TA named with `--column`. */
  readonly column?: string;
}

const folded = (text: string): string => text.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();

/**
 * The column that the TA named, or else the one titled with the assignment's name, or else null for a new one.
 * A title that is merely similar may be another assignment's, whose marks must never be overwritten.
 */
export function chooseColumn(sheet: UploadSheet, name: string): MarkColumn | null {
  const chosen = findMarkColumn(sheet, name);
  const points = chosen?.unreadablePoints;
  if (points) throw new UsageError(({ intake }) => intake.unreadablePoints(chosen.title, points));
  return chosen;
}

function findMarkColumn({ lms, markColumns, rows, column }: UploadSheet, name: string): MarkColumn | null {
  if (lms === "moodle") return markColumns[0] ?? null;
  const headerOf = ({ index }: MarkColumn): string => rows[0]?.[index] ?? "";
  const idOf = (each: MarkColumn): string => /[(|](\d+)\)?$/.exec(folded(headerOf(each)))?.[1] ?? "";
  const wanted = folded(column ?? name);
  const found = markColumns.filter(
    (each) => [each.title, headerOf(each)].map(folded).includes(wanted) || (column && idOf(each) === wanted),
  );
  if (found.length === 1 || (found.length === 0 && column === undefined)) return found[0] ?? null;
  // Two of one title cannot be settled by adding a third, which the LMS would match to either by its title.
  const [problem, choices] =
    found.length > 1 ? (["severalColumns", found] as const) : (["noColumn", markColumns] as const);
  const headers = choices.map((each) => `"${headerOf(each)}"`).join(", ");
  throw new UsageError(({ cli }) => cli[problem](column ?? name, headers));
}
