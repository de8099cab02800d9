import type { CompileError, Obstacle } from "../../model/program.ts";
import { isOwnModule, type ObstacleSigns, signOf } from "../errors/obstacles.ts";
import type { Source } from "../source/sources.ts";
import { isCompact, packageOf } from "./classes.ts";

/** By the release that brought it: syntax, as found on the line of the first error. */
const NEWER_SYNTAX: readonly (readonly [number, RegExp])[] = [
  [10, /\bvar +\w+ ?[=:]/],
  [14, /\bcase\b[^:]*->/],
  [16, /\brecord +\w+ ?[(<]|\binstanceof +[\w.<>]+ +\w/],
  [21, /\b(?:case|instanceof) +[A-Z][\w.]* ?\(.*\w +\w|\bcase +(?:null\b|[A-Z][\w.]* +\w+ *(?:when\b|->|:))/],
  [22, /(?<![\w$])_(?![\w$])/],
  [25, /\bimport +module\b/],
];
/** The same for the library, as found in the whole text of an error. */
const NEWER_LIBRARY: readonly (readonly [number, RegExp])[] = [
  [9, /symbol: +method of\(.*\n.*interface (?:List|Set|Map)\b/],
  [11, /symbol: +method (?:isBlank|strip|repeat|lines|readString)\(.*\n.*\b(?:String|Files)$/m],
  [16, /symbol: +method toList\(\)\n.*\bStream</],
  [
    21,
    /symbol: +method (?:(?:get|add|remove)(?:First|Last)|reversed|(?:poll)?(?:[fF]irst|[lL]ast)Entry)\(.*\n.*(?:type|class|interface) (?:java\.util\.)?(?:(?:Array|Linked)?List|Vector|Stack|(?:Array)?Deque|LinkedHash(?:Set|Map)|(?:Tree|Sorted)Set)\b/,
  ],
  [21, /symbol: +(?:method (?:clamp|ceilDiv)\(.*\n.*class Math|method repeat\(.*\n.*StringBuilder|class Sequenced\w+)/],
  [25, /symbol: +(?:variable|class) IO$|call to (?:super|this) must be first statement/m],
];
/** Textbook libraries whose classes are in no package. */
const TEXTBOOK_CLASS = /symbol: +(?:variable|class) (Std(?:In|Out|Draw|Random|ArrayIO)|TextIO|DrawingPanel)$/m;
const PLATFORM = ["java", "javax"];

function isOwnPackage(name: string, sources: readonly Source[]): boolean {
  // Projects and libraries alike begin with a domain.
  const rootOf = (full: string): string => /^(?:(?:com|org|net|edu|io|cn|de)\.)*[^.]*/.exec(full)![0];
  if (name.startsWith("javax.") || name.startsWith("javafx.")) return false;
  const roots = [...PLATFORM, ...sources.map((source) => rootOf(packageOf(source)))];
  return rootOf(name).includes(".") ? roots.includes(rootOf(name)) : isOwnModule(rootOf(name), roots);
}

/** Why the compiler's errors may not be the student's. `release` is the JDK's, such as 17. */
export function obstacleBehind(
  { message, location }: CompileError,
  log: string,
  sources: readonly Source[],
  release: number,
): Obstacle | undefined {
  const needs = (wanted: number): Obstacle => ({ kind: "other-toolchain", subject: `Java ${wanted}` });
  const classVersion = /class file has wrong version (\d+)/.exec(log)?.[1];
  if (classVersion) return needs(Number(classVersion) - 44);

  // javac also takes the `system` of `system.out` for a package.
  const isImported = (name: string): boolean =>
    sources.some(({ code }) => code.includes(`import ${name}.`) || code.includes(`import static ${name}.`));
  const absent = [...log.matchAll(/error: package (\S+) does not exist/g)]
    .map(([, name]) => name!)
    .filter((name) => isImported(name) || /^(?:com|org|edu|javafx|javax)\./.test(name))
    .find((name) => !isOwnPackage(name, sources));
  const library = absent ?? TEXTBOOK_CLASS.exec(log)?.[1] ?? /class file for (\S+) not found/.exec(log)?.[1];
  if (library) return { kind: "missing-library", subject: library };

  const source = sources.find(({ path }) => path === location?.file);
  if (release < 25 && source && isCompact(source)) return needs(25);
  const line = source?.code.split("\n")[location!.line - 1]?.slice(0, 300) ?? "";
  const isSyntax = /expected|illegal start|preview feature|not supported in|keyword|class var$/.test(message);
  const syntax = NEWER_SYNTAX.findLast(([since, pattern]) => isSyntax && since > release && pattern.test(line));
  if (syntax) return needs(syntax[0]);

  // If even one error would remain under a newer JDK, the failure is the student's.
  const needed = log
    .split(/^.+:\d+: error: /m)
    .slice(1)
    .map((error) => NEWER_LIBRARY.find(([since, pattern]) => since > release && pattern.test(error))?.[0] ?? 0);
  return needed.length > 0 && !needed.includes(0) ? needs(Math.max(...needed)) : undefined;
}

export function obstacleSigns(main: Source, release: number, hasLibraries: boolean): ObstacleSigns {
  // From Java 25, `main` need not be public or static, nor take arguments.
  const startsLater = release < 25 && /\bvoid\s+main\s*\(\s*(?:\)|[^),]{0,60}(?:\[|\.\.\.))/.test(main.code);
  return [
    ...signOf("missing-library", String.raw`%\.HeadlessException`, ["java.awt"]),
    ...signOf("missing-library", "UnsatisfiedLinkError: .*%", ["awt", "fontmanager"]),
    ...signOf("missing-library", String.raw`java\.lang\.%`, hasLibraries ? ["NoClassDefFoundError"] : []),
    ...signOf("other-toolchain", String.raw`java\.lang\.%`, hasLibraries ? ["UnsupportedClassVersionError"] : []),
    ...signOf("other-toolchain", "^Error: % (?:is not static|not found) in class", startsLater ? ["Main method"] : []),
  ];
}
