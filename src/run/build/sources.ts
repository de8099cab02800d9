import { posix } from "node:path";
import { decodeText } from "../../text/decode.ts";
import type { SourceFile } from "../program.ts";

export interface Source extends SourceFile {
  readonly text: string;
}

export const extensionOf = (path: string): string => posix.extname(path).toLowerCase();

export function readSource(file: SourceFile): Source {
  return { ...file, text: decodeText(file.bytes) };
}
