import type { CompileError, Obstacle } from "../../model/program.ts";
import { isOwnModule, newerThan, type ObstacleSigns, signOf } from "../errors/obstacles.ts";
import type { Source } from "../source/sources.ts";
import { importsOf } from "./imports.ts";

/** Modules that every Python has. A program that imports only these starts sooner, with no search for packages. */
export const PLAIN_MODULES: ReadonlySet<string> = new Set(
  "sys os io re math time copy enum heapq queue random typing bisect array string itertools functools collections dataclasses".split(
    " ",
  ),
);

const PYTHON_2 = {
  modules: "Queue Tkinter StringIO cStringIO cPickle ConfigParser sets __builtin__".split(" "),
  names: "raw_input xrange unicode unichr basestring long cmp execfile".split(" "),
  attributes: "has_key iteritems iterkeys itervalues maxint izip imap".split(" "),
  syntax:
    /(?:^|[:;])\s*(?:print|exec) +[^\s=(]|\bprint"|\bexcept +[\w.]+ *, *\w+ *:|\braise +\w+ *,|<>|\b\d+L\b|\blambda *\(/,
};
/** What Python 2 would refuse, so that a program that has it is no Python 2 program. */
const ONLY_PYTHON_3 = /\bf"|\bnonlocal\b|\) *->|:=|\bprint\((?:.{0,200}, *)?(?:\*\w|(?:end|sep) *=)/;

/** By the minor version that brought it: syntax, as found on the line of the error. */
const NEWER_SYNTAX: readonly (readonly [number, RegExp])[] = [
  [8, /:=/],
  [10, /^\s*match .+:\s*$/],
  [12, /^\s*(?:type +\w+(?:\[.*\])? *=|(?:def|class) +\w+\[)/],
  // An f-string's expression holds a backslash, or the f-string's own kind of quote.
  [12, /\bf(["'])(?:(?!\1).)*\{(?:(?!\1)[^{}])*(?:\\|\1(?:(?!\1).)*\1)[^{}]*\}.*\1/],
  [14, /(?<![\w\\%'"])[(=,] *t["']/],
];
const NEWER_NAMES = {
  9: "cache lcm removeprefix removesuffix",
  10: "pairwise bit_count TypeAlias",
  11: "Self StrEnum",
  12: "batched sumprod override",
  13: "ReadOnly TypeIs fma",
  14: "heappush_max heappop_max heapify_max",
};

const mayBePython2 = (sources: readonly Source[]): boolean =>
  sources.every(({ code }) => code.includes("print_function") || !ONLY_PYTHON_3.test(code));

/** Why a syntax error may not be the student's. `minor` is the 11 of Python 3.11. */
export function obstacleBehind(
  { location, message }: CompileError,
  sources: readonly Source[],
  minor: number,
): Obstacle | undefined {
  const source = sources.find(({ path }) => path === location?.file);
  if (!source || !location) return undefined;
  const newer = NEWER_SYNTAX.find(([since, pattern]) => since > minor && pattern.test(location.source));
  if (newer) return { kind: "other-toolchain", subject: `Python 3.${newer[0]}` };
  // Python 2 also lets tabs and spaces be mixed.
  const isOld = message.startsWith("TabError")
    ? /\b(?:raw_input|xrange)\b|\bprint +[\w"]/.test(source.code)
    : PYTHON_2.syntax.test(source.code.split("\n")[location.line - 1]?.slice(0, 300) ?? "");
  return isOld && mayBePython2(sources) ? { kind: "other-toolchain", subject: "Python 2" } : undefined;
}

/** `paths` are those of all the files handed in. */
export function obstacleSigns(sources: readonly Source[], paths: readonly string[], minor: number): ObstacleSigns {
  const known = [...PLAIN_MODULES, ...paths.flatMap((path) => path.replace(/\.\w+$/, "").split("/"))];
  const libraries = [...new Set(sources.flatMap(importsOf).map((name) => name.split(".")[0]!))].filter(
    (name) => name !== "" && !PYTHON_2.modules.includes(name) && !isOwnModule(name, known),
  );
  const noModule = "^ModuleNotFoundError: No module named '%'";
  const ifOld = (names: readonly string[]): readonly string[] => (mayBePython2(sources) ? names : []);
  return [
    ...signOf("other-toolchain", noModule, ifOld(PYTHON_2.modules)),
    ...signOf("other-toolchain", "^NameError: name '%' is not defined", ifOld(PYTHON_2.names)),
    ...signOf("other-toolchain", "^AttributeError: (?:'dict'|module) .* no attribute '%'", ifOld(PYTHON_2.attributes)),
    ...signOf(
      "other-toolchain",
      "^(?:ImportError: cannot import name|AttributeError: (?:module|'str'|'int') .* no attribute) '%'",
      newerThan(minor, NEWER_NAMES),
    ),
    ...signOf("missing-library", noModule, [...libraries, "tkinter", "_tkinter", "_curses"]),
    ...signOf("missing-library", String.raw`^ImportError: %[\d.]*\.so`, ["libtk", "libtcl", "libGL", "libX11"]),
    ...signOf("missing-library", String.raw`^_%\.TclError: (?:no display|couldn't connect|Can't find a usable)`, [
      "tkinter",
    ]),
    ...signOf("missing-library", String.raw`^%\.error: (?:No available video|video system|.*terminal|setupterm)`, [
      "pygame",
      "_curses",
    ]),
  ];
}
