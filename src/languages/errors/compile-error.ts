import { printable } from "../../util/printable.ts";
import type { CompileError, CompileResult, SourceFile } from "../../model/program.ts";
import { REFUSALS } from "../../words/refusals.ts";
import { UsageError } from "../../words/usage-error.ts";
import { locate, ownFile } from "./locate.ts";

const MAX_LOG_LINES = 60;
const MAX_LINE_LENGTH = 400;
const PLACED_ERROR = /^(.+?):(\d+):(?:\d+:)? (?:fatal )?error:? (.*)/i;
const PLACE = /^(?:In file included from | +from )?(.+?):(\d+)[:,]/;
const LINK_ERROR = /(?:undefined reference to|multiple definition of|undefined symbol:|duplicate symbol) .*?(?=;|$)/;
const EXHAUSTED =
  /too complex|out of memory|memory exhausted|cannot allocate|OutOfMemoryError|StackOverflowError|MemoryError|RecursionError|File size limit|No space left|File too large/i;

export interface Failure {
  readonly error: CompileError;
}

export function refusal(message: string): Failure {
  return { error: { message, location: null, log: "" } };
}

/** A compiler's output, with lines cut short enough to search safely. */
export function logOf({ log }: CompileResult): string {
  const lines = Buffer.from(log.subarray(0, 1 << 17))
    .toString()
    .split(/\r?\n/);
  return lines.map((line) => line.slice(0, MAX_LINE_LENGTH)).join("\n");
}

function firstError(lines: readonly string[], files: readonly SourceFile[]) {
  const index = lines.findIndex((line) => PLACED_ERROR.test(line));
  if (index >= 0) {
    // An error inside a library's header is the fault of the student's line that led there.
    const places = lines.slice(0, index + 1).map((line) => PLACE.exec(line));
    const location = places.map((place) => place && locate(place[1]!, Number(place[2]), files)).findLast(Boolean);
    const symbol = /^ +symbol: +(.*)/m.exec(lines.slice(index + 1, index + 4).join("\n"))?.[1];
    const message = PLACED_ERROR.exec(lines[index]!)![3]! + (symbol ? `: ${symbol}` : "");
    return { index, message, location: location ?? null };
  }
  const found = [LINK_ERROR, /^.*\berror\b.*/i, /\S.*/].flatMap((pattern) => {
    const at = lines.findIndex((line) => pattern.test(line));
    return at < 0 ? [] : [{ index: at, message: pattern.exec(lines[at]!)![0], location: null }];
  });
  return found[0] ?? { index: 0, message: REFUSALS.noMessage, location: null };
}

/** Whether the log shows a fault in the program. If not, the toolchain itself may be broken. */
export function blamesProgram(log: string): boolean {
  return EXHAUSTED.test(log) || log.split("\n").some((line) => PLACED_ERROR.test(line) || LINK_ERROR.test(line));
}

export function failureOf(status: CompileResult["status"], log: string, files: readonly SourceFile[]): Failure {
  // gcc prints the non-ASCII characters of a name as escapes.
  const spelt = log.replace(/\\U0000([\da-f]{4})/g, (_escape, code: string) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  );
  const lines = printable(spelt).split("\n");
  const { index, message, location } = firstError(lines, files);
  // Warnings may run to pages, so the log starts just before the error.
  const shown = lines.slice(index < MAX_LOG_LINES / 2 ? 0 : index - 2).slice(0, MAX_LOG_LINES);
  const ownNames = (text: string): string =>
    printable(text.replace(/(?:\/build\/)?\bsrc\/[^\s:,'"]+/g, (name) => ownFile(name, files)?.path ?? name));
  const overLimit = status === "stopped" || (!location && EXHAUSTED.test(log));
  return {
    error: {
      message: overLimit ? REFUSALS.overLimit : ownNames(message),
      location: overLimit ? null : location,
      log: ownNames(shown.join("\n")).trim(),
    },
  };
}

export function brokenToolchain(name: string, log: string): Error {
  return new UsageError(({ setup }) => setup.broken(name, log.trim().split("\n")[0]!));
}
