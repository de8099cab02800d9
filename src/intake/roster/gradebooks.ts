// The gradebooks of Canvas, Blackboard and Brightspace: a row for each student and a column for each assignment.
import type { LmsSheet, MarkColumn } from "../../model/submission.ts";
import { cell, findColumn, idCell, type TableRow, splitAtHeader, type Table } from "../table.ts";
import { aliasReader, isFooter, nameColumns, nameIn, type Person, type Roster } from "./people.ts";

export function canvasGradebook(table: Table): Roster | null {
  const has = (row: TableRow, ...names: string[]) => findColumn(row, names) >= 0;
  const found = splitAtHeader(table, (row) => has(row, "Student", "LastName") && has(row, "ID") && has(row, "Section"));
  if (!found) return null;
  const { header, body } = found;
  const [userColumn, numberColumn] = [findColumn(header, ["ID"]), findColumn(header, ["SIS User ID"])];
  const names = nameColumns(header);
  const aliasesIn = aliasReader(header);
  const people = body.flatMap((row): Person[] => {
    const [user, name] = [idCell(table, row, userColumn), nameIn(row, names)];
    // Canvas adds a test student to every course.
    if (user === "" || /^(Student, Test|Test Student)$/.test(name ?? "")) return [];
    const id = idCell(table, row, numberColumn) || user;
    return [
      { id, name, row, aliases: aliasesIn(row), lmsKeys: { canvas: user }, submittedAt: null, markedLate: false },
    ];
  });
  const points = body.find(
    (row) =>
      (cell(row, userColumn) === "" && row.cells.some((text) => numberIn(text.trim()) !== null)) ||
      has(row, "Points Possible"),
  );
  const markColumns = header.cells.flatMap((_, index): MarkColumn[] => {
    const [, title = "", assignmentId] = /^(.*?)(?: \((\d+)\))?$/s.exec(cell(header, index).normalize("NFKC")) ?? [];
    const column = markColumn(index, title, cell(points, index));
    return assignmentId || column.maxPoints !== null ? [column] : [];
  });
  return withSheet(table, [header, ...body], people, { lms: "canvas", textColumns: names, markColumns }, points);
}

export function blackboardGradebook(table: Table): Roster | null {
  const MARK_HEADER = /^(.*?)\s*(?:\[[^\d\]]*([\d.,]*)[^\]]*\])?\s*\|\d+$/;
  const isHeader = (row: TableRow) => row.cells.some((text) => MARK_HEADER.test(text.trim()));
  const found = splitAtHeader(table, (row) => isHeader(row) && findColumn(row, ["username", "用户名"]) >= 0);
  if (!found) return null;
  const { header, body } = found;
  const userColumn = findColumn(header, ["username", "用户名"]);
  const names = nameColumns(header);
  const aliasesIn = aliasReader(header);
  const people = body
    .filter((row) => cell(row, userColumn) !== "" || !isFooter(row))
    .map((row): Person => {
      const id = idCell(table, row, userColumn);
      const keys = { lmsKeys: { blackboard: id }, submittedAt: null, markedLate: false };
      return { id, name: nameIn(row, names), row, aliases: aliasesIn(row), ...keys };
    });
  const markColumns = header.cells.flatMap((text, index): MarkColumn[] => {
    const [, title, points = ""] = MARK_HEADER.exec(text.trim()) ?? [];
    return title ? [markColumn(index, title, points)] : [];
  });
  return withSheet(table, [header, ...body], people, { lms: "blackboard", textColumns: names, markColumns });
}

/** Its ids start with #, which keeps them text in Excel, and each row ends in a cell of # alone. */
export function brightspaceGradebook(table: Table): Roster | null {
  const found = splitAtHeader(table, (row) => findColumn(row, ["End-of-Line Indicator", "OrgDefinedId"]) >= 0);
  if (!found) return null;
  const { header, body } = found;
  const idColumns = ["OrgDefinedId", "Username"].map((name) => findColumn(header, [name]));
  const names = nameColumns(header);
  const aliasesIn = aliasReader(header);
  const bare = (id: string) => id.replace(/^#/, "");
  const people = body
    .filter((row) => !isFooter(row))
    .map((row): Person => {
      const [id = "", ...others] = idColumns.map((column) => bare(idCell(table, row, column))).filter(Boolean);
      const aliases = [...others, ...aliasesIn(row).map(bare)];
      return { id, name: nameIn(row, names), row, aliases, lmsKeys: {}, submittedAt: null, markedLate: false };
    });
  const markColumns = header.cells.flatMap((_, index): MarkColumn[] => {
    const [, title, points = ""] =
      /^(.*)[ _]Points[ _]Grade(?:[ _]<.*?Max ?Points:([\d.,]+).*>)?$/is.exec(cell(header, index)) ?? [];
    return title ? [markColumn(index, title, points)] : [];
  });
  return withSheet(table, [header, ...body], people, { lms: "brightspace", textColumns: names, markColumns });
}

export function markColumn(index: number, title: string, points: string): MarkColumn {
  const maxPoints = numberIn(points);
  return { index, title, maxPoints, ...(maxPoints === null && points !== "" && { unreadablePoints: points }) };
}

export function numberIn(text: string): number | null {
  const digits = text.normalize("NFKC").replace(/[.,](?=\d{3}[.,])/g, "");
  return /^\d+([.,]\d+)?(E\+0\d)?$/i.test(digits) ? Number(digits.replace(",", ".")) : null;
}

/** `sample` is a row that shows how the sheet writes decimals. */
export function withSheet(
  { delimiter, bom }: Table,
  rows: readonly TableRow[],
  people: readonly Person[],
  layout: Pick<LmsSheet, "lms" | "textColumns" | "markColumns">,
  sample?: TableRow,
): Roster {
  const idOf = new Map(people.map(({ row, id }) => [row, id]));
  const decimalComma = sample?.cells.some((text) => /^[\d.]+,\d\d?$/.test(text)) ?? false;
  const sheet: LmsSheet = {
    ...layout,
    rows: rows.map(({ cells }) => cells),
    ids: rows.map((row) => idOf.get(row) ?? null),
    // Only Canvas is sure to read semicolons.
    delimiter: layout.lms === "canvas" && delimiter === ";" ? ";" : ",",
    decimalComma,
    bom,
  };
  return { people, sheet, teamColumns: [] };
}
