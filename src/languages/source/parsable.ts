import type { SourceFile } from "../../model/program.ts";
import { languageOf } from "../languages.ts";
import type { Grammar } from "./syntax.ts";
import { decodeText, detectEncoding } from "../../util/decode.ts";

export interface ParsableFile extends SourceFile {
  readonly grammar: Grammar;
  readonly encoding: string;
  readonly text: string;
}

/** Of one submission. A maze program has some 10 KB. */
const MAX_PARSED_BYTES = 256 * 1024;

/** The source files that there is a grammar for, as text. The largest are left out until the rest fit the limit. */
export function parsableFiles(files: readonly SourceFile[]): ParsableFile[] {
  let room = MAX_PARSED_BYTES;
  return files
    .toSorted((a, b) => a.bytes.length - b.bytes.length || (a.path < b.path ? -1 : 1))
    .flatMap((file) => {
      const grammar = languageOf(file.path)?.grammar;
      if (grammar === undefined || (room -= file.bytes.length) < 0) return [];
      const encoding = detectEncoding([file.bytes]);
      // To the grammars, a lone carriage return does not end a comment.
      return [{ ...file, grammar, encoding, text: decodeText(file.bytes, encoding).replace(/\r(?!\n)/g, "\n") }];
    });
}
