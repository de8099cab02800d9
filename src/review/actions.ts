// What each of the TA's actions does to a student's rows in the overrides file.
import {
  DECISION_COLUMNS,
  type Fields,
  handMarkedCell,
  isFor,
  madeForOf,
  submissionCell,
  wasMadeFor,
} from "../intake/override-rows.ts";
import type { RunChoice, StudentResult } from "../model/results.ts";
import { roundPoints } from "../scoring/score.ts";
import { UsageError } from "../words/usage-error.ts";
import { asStored } from "./decision-file.ts";
import type { Action } from "./protocol.ts";

const { mark: MARK, choice: CHOICE, hand: HAND, comment: COMMENT } = DECISION_COLUMNS;
const WORTH_KEEPING = [...Object.values(DECISION_COLUMNS).flat(), "note"] as const;

type Columns = readonly (keyof Fields)[];

const has = (row: Fields, columns: Columns): boolean => columns.some((column) => row[column]);

export const isDecision = (row: Fields): boolean => has(row, [...MARK, ...CHOICE, ...HAND]);

/** A mark that names no work was tied to some when it was first applied. If that was other work, the row gains its name. */
export function withOldSubmission(row: Fields, student: StudentResult): Fields {
  if (row.submission || !has(row, ["score", "adjust"])) return row;
  const old = student.adjustments.find(
    ({ reason, origin }) => reason === row.reason && origin && !wasMadeFor(origin.sourceHash, student),
  );
  if (!old) return row;
  return { ...row, submission: submissionCell(old.origin!) };
}

/** Whether the row was written for other work. */
export const isStale = (row: Fields, student: StudentResult): boolean =>
  !isFor(student)({ madeFor: madeForOf(withOldSubmission(row, student)) });

/** Empties these cells in the chosen rows, and drops a row that then says nothing. */
function without(rows: readonly Fields[], columns: Columns, chosen = (_row: Fields): boolean => true): Fields[] {
  return rows.flatMap((row) => {
    if (!has(row, columns) || !chosen(row)) return row;
    const rest: Fields = Object.fromEntries(
      Object.entries(row).filter(([key]) => !columns.includes(key as keyof Fields)),
    );
    return has(rest, WORTH_KEEPING) ? rest : [];
  });
}

export const withoutMarks = (rows: readonly Fields[], student: StudentResult): Fields[] =>
  without(without(rows, MARK), CHOICE, (row) => isStale(row, student));

function choiceCells({ main, input }: RunChoice): Fields {
  if (!input) return { main };
  const { template, base, ring, file } = input;
  return { main, input: template.replaceAll("\n", "\\n"), base: `${base}`, ring: ring ? "yes" : "", inputFile: file };
}

/**
 * The student's rows after the action, or null if it needs a suggested mark and there is none.
 * `resultWith` gives the student's result under some rows.
 */
export function rowsAfter(
  action: Action,
  rows: readonly Fields[],
  student: StudentResult,
  resultWith: (rows: readonly Fields[]) => StudentResult,
): readonly Fields[] | null {
  const tied = (fields: Fields): Fields => ({
    ...fields,
    submission: fields.points ? handMarkedCell(student) : submissionCell(student),
  });
  const row = (fields: Fields): Fields => asStored(tied({ id: student.id, ...fields }));
  const current = without(rows, [...MARK, ...CHOICE], (each) => isStale(each, student));
  if ("value" in action && action.kind !== "accept" && action.value.trim() === "")
    throw new UsageError(({ review }) => review.needsValue);

  /** Adds the row that accepts the mark, or the suggested one. */
  function accepted(fields: Fields): readonly Fields[] | null {
    const { hold, score, partialScore } = resultWith(current);
    if ((hold?.suggestedScore ?? score ?? partialScore ?? null) === null) return null;
    const accept = hold?.cause.kind ?? "yes";
    return [...without(current, ["accept", "less"], (each) => each.accept === accept), row({ accept, ...fields })];
  }

  const final = current.find(({ score }) => score);
  switch (action.kind) {
    case "accept":
      if (final && action.value) throw new UsageError(({ intake }) => intake.scoreIsFinal);
      return accepted({ less: action.value, reason: action.reason });
    case "score":
      return [...without(current, MARK), row({ score: action.value, reason: action.reason })];
    case "adjust": {
      const adjustment = row({ adjust: action.value, reason: action.reason });
      if (!final) {
        const settled = resultWith(current).hold || student.status === "missing" ? accepted({}) : current;
        return settled && [...settled, adjustment];
      }
      // A score is final, so the adjustment goes into it.
      const others = without(current, MARK);
      const pointsOf = (fields: Fields): number =>
        Number((fields.score || fields.adjust)!.normalize("NFKC").replace("−", "-").replace(",", "."));
      resultWith([...others, adjustment]);
      const score = `${roundPoints(Math.max(0, pointsOf(final) + pointsOf(adjustment)))}`;
      return [...others, row({ score, reason: `${final.reason}; ${action.reason}` })];
    }
    case "submitted":
      return [
        ...without(rows, ["submitted"]),
        asStored({ id: student.id, submitted: action.value, reason: action.reason }),
      ];
    case "keep":
      return rows.map((each) => (isStale(each, student) ? tied(each) : each));
    case "clear":
      return without(rows, [...MARK, ...CHOICE]);
    case "hand":
      return [
        ...without(rows, HAND, (each) =>
          action.marks.some(({ item }) => item?.normalize().trim().toLowerCase() === each.item?.toLowerCase()),
        ),
        ...action.marks
          .filter(({ points }) => points?.trim())
          .map(({ item, points, reason }) => row({ item, points, reason })),
      ];
    case "comment": {
      const { file, line, source, text } = action.comment;
      const added = row({ file, line: `${line}`, code: source, feedback: text });
      const others = without(rows, COMMENT, (each) => each.file === added.file && each.line === added.line);
      return added.feedback ? [...others, added] : others;
    }
    case "choose": {
      const chosen = row(choiceCells(action.choice));
      // The old mark was given for the old way of running the work.
      return [...without(rows, [...CHOICE, "score", "accept", "less"]), ...(has(chosen, CHOICE) ? [chosen] : [])];
    }
  }
}
