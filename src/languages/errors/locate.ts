import { posix } from "node:path";
import { indexBy } from "../../util/group-by.ts";
import { memoize } from "../../util/memoize.ts";
import type { SourceFile, SourceLocation } from "../../model/program.ts";
import { implicitClassOf } from "../java/classes.ts";
import { extensionOf, safePath, stemOf } from "../source/paths.ts";
import { textOf } from "../source/sources.ts";

const MAX_LINE_LENGTH = 300;
/** What comes before a student's own path in a tool's output. */
const STAGE = /^(?:\.\/|(?:.*?\/)??src\/|\/build\/)/;

const linesOf = memoize((file: SourceFile) => textOf(file).split("\n"));

const namesOf = memoize((files: readonly SourceFile[]) =>
  indexBy(files, ({ path }) => [path, safePath(path), safePath(path).replace(/\.([cm]?)ts$/i, ".$1js")]),
);

/** A Java trace has only a file's name, which is that of its public class. */
function javaFile(name: string, files: readonly SourceFile[]): SourceFile | undefined {
  const java = files.filter(({ path }) => extensionOf(path) === ".java");
  const declares = (file: SourceFile): boolean => linesOf(file).some((line) => line.includes(`class ${stemOf(name)}`));
  const base = posix.basename(name);
  const isNamed = ({ path }: SourceFile): boolean =>
    [path, safePath(path), `${implicitClassOf({ path })}.java`].some((each) => posix.basename(each) === base);
  return java.find(isNamed) ?? java.find(declares);
}

/** The student's own file behind a name that a compiler or a runtime printed. */
export function ownFile(printed: string, files: readonly SourceFile[]): SourceFile | undefined {
  const name = posix.normalize(printed.replaceAll("\\", "/"));
  const names = namesOf(files);
  const found = names.get(name.replace(STAGE, "")) ?? names.get(name);
  // TypeScript wins over the JavaScript that was once compiled from it.
  if (found) return found.find(({ path }) => /ts$/i.test(path)) ?? found[0];
  return name.endsWith(".java") ? javaFile(name, files) : undefined;
}

export function locate(printed: string, line: number, files: readonly SourceFile[]): SourceLocation | null {
  const file = ownFile(printed, files);
  return file ? { file: file.path, line, source: (linesOf(file)[line - 1] ?? "").slice(0, MAX_LINE_LENGTH) } : null;
}
