import { isAscii } from "node:buffer";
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

/** The one encoding of texts that come from one writer. Short texts are ambiguous alone, so pass them together. */
export function detectEncoding(texts: readonly Uint8Array[]): string {
  return analyse(sample(texts)).find(({ name }) => ENCODINGS.has(name))?.name ?? "UTF-8";
}

export function decodeText(bytes: Uint8Array, encoding: string = detectEncoding([bytes])): string {
  return new TextDecoder(encoding).decode(bytes);
}
