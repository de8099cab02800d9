import { stripVTControlCharacters } from "node:util";

/** Text that cannot drive a terminal, reorder a line or break XML. Tabs and line feeds stay. */
export function printable(text: string): string {
  return stripVTControlCharacters(text)
    .replaceAll("\r\n", "\n")
    .replace(/[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufffe\uffff]|\p{Surrogate}/gu, "\ufffd");
}
