import type { SourceFile, SourceLocation } from "../../model/program.ts";
import { locate } from "./locate.ts";
import { BUILT_IN } from "../languages.ts";

export interface Crash {
  readonly error: string;
  /** The student's own, innermost first. */
  readonly frames: readonly SourceLocation[];
}

export interface TraceFormat {
  /** Its first group is the error. */
  readonly error: RegExp;
  /** Its groups are a file and a line. */
  readonly frame: RegExp;
  /** The part of the text that holds the frames, if not all that follows the error. */
  readonly trace?: (text: string) => string;
  readonly outermostFirst?: boolean;
}

const MAX_FRAMES = 8;
const MAX_LINE_LENGTH = 500;

/** Reads a sanitizer's report or a runtime's stack trace. Null if there is neither. */
export function readCrash(stderr: string, files: readonly SourceFile[]): Crash | null {
  const lines = stderr.split(/\r?\n/);
  const text = lines.map((line) => line.slice(0, MAX_LINE_LENGTH)).join("\n");
  for (const { error, frame, trace, outermostFirst } of BUILT_IN.flatMap(({ traces }) => traces)) {
    const found = error.exec(text);
    if (!found) continue;
    const rest = text.slice(found.index);
    const places = [...(trace?.(rest) ?? rest).matchAll(frame)].map(([, file, line]) => `${line}:${file}`);
    // A recursion repeats its frames.
    const distinct = [...new Set(outermostFirst ? places.reverse() : places)];
    const located = distinct.flatMap(
      (place) => locate(place.replace(/^\d+:/, ""), Number.parseInt(place), files) ?? [],
    );
    return { error: found[1]!, frames: located.slice(0, MAX_FRAMES) };
  }
  return null;
}
