import { readFileSync, statSync } from "node:fs";
import { decodeText } from "../util/decode.ts";
import { printable } from "../util/printable.ts";
import { UsageError } from "../words/usage-error.ts";

/** Class runs print errors into CI logs, so `problem` must never quote a grid or a seed. */
export function mistakeAt(file: string, line: number, problem: string): UsageError {
  return new UsageError(printable(`${file}:${line}: ${problem}`));
}

const READ_FAILURES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
};

/** `what` names the file's role, such as "maze file". */
export function readTextFile(file: string, what: string, maxMb: number): string {
  try {
    if (statSync(file).size > maxMb * 2 ** 20) throw new Error(`it is larger than the limit of ${maxMb} MB`);
    const text = decodeText(readFileSync(file));
    if (text.includes("\0")) throw new Error("it is not plain text. Save it as UTF-8 text");
    return text.replace(/\r\n?/g, "\n");
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new UsageError(printable(`Cannot read the ${what} ${file}: ${READ_FAILURES[code] ?? message}.`));
  }
}
