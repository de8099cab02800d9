import type { Note } from "../language.ts";
import { rewrite, type Source } from "./sources.ts";

const ON_A_DRIVE = /^(["'])[A-Za-z]:(?:.{0,260}[\\/])([^\\/]+\.\w+)\1$/;

/** A file on the student's own disk, such as D:\lab\maze.txt, is looked for where the maze is delivered. */
export function withLocalPaths(source: Source, note: Note): Source {
  if (!/["'][A-Za-z]:[\\/]/.test(source.text)) return source;
  return rewrite(source, /(?<!include[ \t]{0,9})" *"/g, (_match, literal) => {
    const [, quote, name] = ON_A_DRIVE.exec(literal) ?? [];
    if (!name) return null;
    note("data-path", name);
    return quote + name + quote;
  });
}
