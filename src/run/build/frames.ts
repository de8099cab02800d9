import type { SourceFile, SourceLocation } from "../program.ts";
import { readSource } from "./sources.ts";

export interface Crash {
  readonly error: string;
  readonly frames: readonly SourceLocation[];
}

export function readCrash(stderr: string, files: readonly SourceFile[]): Crash | null {
  const error = /AddressSanitizer: (\S+)|^.*(?:Error|Exception)\b.*/m.exec(stderr);
  if (!error) return null;
  const frames = [...stderr.matchAll(/([^\s/("]+\.\w+)(?::|", line )(\d+)/g)].flatMap(([, name, line]) => {
    const file = files.find(({ path }) => `/${path}`.endsWith(`/${name}`));
    return file
      ? [{ file: file.path, line: Number(line), source: readSource(file).text.split("\n")[Number(line) - 1] ?? "" }]
      : [];
  });
  return { error: error[1] ?? error[0], frames };
}
