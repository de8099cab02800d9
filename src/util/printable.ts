import { stripVTControlCharacters } from "node:util";

/** Nearly all of a report is ASCII or Chinese, and is passed in one scan. */
const PLAIN = /^[\t\n -~\u3000-\u9fff]*$/;

/** Text that cannot drive a terminal, reorder a line or break XML. Tabs and line feeds stay. */
export function printable(text: string): string {
  if (PLAIN.test(text)) return text;
  return stripVTControlCharacters(text)
    .replaceAll("\r\n", "\n")
    .replace(/[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufffe\uffff]|\p{Surrogate}/gu, "\ufffd");
}
