import { isAscii, isUtf8 } from "node:buffer";
import { analyse } from "chardet";

const ENCODINGS = new Set(["UTF-8", "GB18030", "UTF-16LE", "UTF-16BE"]);
const SAMPLE_BYTES = 2048;

/** ASCII tells the detector nothing and costs it time, so it is shown each text from the first other byte. */
function sample(texts: readonly Uint8Array[]): Uint8Array {
  const windows = texts
    .filter((bytes) => !isAscii(bytes))
    .map((bytes) => bytes.subarray(bytes.findIndex((byte) => byte > 127)).subarray(0, SAMPLE_BYTES));
  return Buffer.concat(windows).subarray(0, 2 * SAMPLE_BYTES);
}

/** Letters of one alphabet, or signs alone. */
const ONE_SCRIPT =
  /^(?:[\p{sc=Latin}\p{M}]+|\p{sc=Greek}+|\p{sc=Cyrillic}+|\p{sc=Arabic}+|\p{sc=Hebrew}+|\p{sc=Common}+)$/u;

/** Some GBK words are valid UTF-8 as well, and the detector then never doubts: 没路 reads as "û·". */
function isChineseInDisguise(bytes: Uint8Array): boolean {
  if (bytes.some((byte) => byte > 0xdf || (byte > 0x7f && byte < 0xa1))) return false;
  const words = decodeText(bytes, "UTF-8").match(/[a-z]*[^\0-\x7f]+[a-z]*/gi) ?? [];
  return words.some((word) => !/[a-z]/i.test(word) && !ONE_SCRIPT.test(word));
}

export const isPlainUtf8 = (bytes: Uint8Array): boolean => isUtf8(bytes) && !isChineseInDisguise(sample([bytes]));

/** The one encoding of texts that come from one writer. Short texts are ambiguous alone, so pass them together. */
export function detectEncoding(texts: readonly Uint8Array[]): string {
  const bytes = sample(texts);
  const likeliest = analyse(bytes).find(({ name }) => ENCODINGS.has(name))?.name ?? "UTF-8";
  return likeliest === "UTF-8" && isChineseInDisguise(bytes) ? "GB18030" : likeliest;
}

export function decodeText(bytes: Uint8Array, encoding: string = detectEncoding([bytes])): string {
  return new TextDecoder(encoding).decode(bytes);
}
