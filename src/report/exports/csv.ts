import { stringify } from "csv-stringify/sync";

export type Cell = string | number | null;

/** Text that a spreadsheet would run gains an apostrophe, which keeps it text. */
export function inert(text: string): string {
  return text !== "-" && /^([\t\r\n]|\s*[=+\-@＝＋－＠])/.test(text) ? `'${text}` : text;
}

export function writeCsv(
  rows: readonly (readonly Cell[])[],
  options: { bom: boolean; delimiter?: string; quoted?: boolean },
): string {
  // Where Excel splits on semicolons, an unquoted one would start a new cell, and so could start a formula.
  return stringify([...rows], { ...options, record_delimiter: "\r\n", quoted_match: /^'|[;\t\r\n]/ });
}
