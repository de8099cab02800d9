import { isAscii, isUtf8 } from "node:buffer";
import { createRequire } from "node:module";
import type * as Detector from "jschardet";
import { packageFile } from "./package-file.ts";

const SAMPLE_BYTES = 4096;
const BYTE_ORDER_MARKS: Readonly<Record<string, string>> = { fffe: "UTF-16LE", feff: "UTF-16BE" };
/** One high byte alone is an accent or a stray byte, and a stray would rule out the encoding of all the rest. */
const NON_ASCII_WORD = /[a-z]{0,20}[\x80-\xff]{2}[a-z\x80-\xff]*/gi;

/** The detector weighs every byte, so a page of ASCII code or coordinates would outweigh a few words of Chinese. */
function nonAsciiWords(texts: readonly Uint8Array[]): string {
  let words = "";
  for (const bytes of texts.filter((each) => !isAscii(each))) {
    for (const [word] of Buffer.from(bytes).toString("latin1").matchAll(NON_ASCII_WORD)) {
      if (words.length > SAMPLE_BYTES) break;
      words += `${word} `;
    }
  }
  return words;
}

/** The one encoding of texts that come from one writer. Short texts are ambiguous alone, so pass them together. */
export function detectEncoding(texts: readonly Uint8Array[]): string {
  const declared = BYTE_ORDER_MARKS[Buffer.concat(texts, 2).toString("hex")];
  if (declared) return declared;
  // The detector would say the same, but loading it takes longer than starting Node.
  if (texts.every((bytes) => isUtf8(bytes))) return "UTF-8";
  const { chardet }: typeof Detector = createRequire(import.meta.url)(packageFile("dist", "jschardet.cjs"));
  const words = nonAsciiWords(texts);
  // The detector knows languages and not drawings, so it would take GBK's arrows and blocks for accented letters.
  const last = /(?:^| )[\x80-\xff]+ /.test(words) ? "gb18030" : "cp1252";
  const options = { includeEncodings: ["utf-8", "gb18030", last], noMatchEncoding: last, emptyInputEncoding: last };
  return chardet.detect(Buffer.from(words, "latin1"), options).encoding?.toUpperCase() ?? "UTF-8";
}

export function decodeText(bytes: Uint8Array, encoding: string = detectEncoding([bytes])): string {
  const decoder = new TextDecoder(encoding);
  // Unless it is streaming, Node 20 reads Windows-1252 as Latin-1, which has no € or curly quotes.
  return decoder.decode(bytes, { stream: decoder.encoding === "windows-1252" });
}
