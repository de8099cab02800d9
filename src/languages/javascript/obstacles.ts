import { isBuiltin } from "node:module";
import type { CompileError, Obstacle, SourceFile } from "../../model/program.ts";
import { isOwnModule, newerThan, type ObstacleSigns, signOf } from "../errors/obstacles.ts";
import { stemOf } from "../source/paths.ts";

const RELEASE = Number.parseInt(process.versions.node);
const BROWSER_NAMES = "document window alert prompt confirm localStorage requestAnimationFrame".split(" ");
const NEWER_METHODS = {
  22: "groupBy withResolvers fromAsync union intersection difference symmetricDifference isSubsetOf isSupersetOf isDisjointFrom",
  24: "RegExp.escape Promise.try Error.isError",
};
const ITERATOR_HELPERS = { 22: "map filter reduce find some every forEach toArray take drop flatMap" };

export function obstacleBehind({ location }: CompileError): Obstacle | undefined {
  const isNewer = RELEASE < 24 && /^\s*(?:await +)?using +\w+ *=/.test(location?.source ?? "");
  return isNewer ? { kind: "other-toolchain", subject: "Node 24" } : undefined;
}

/** `specifiers` are all that the program imports, as written. */
export function obstacleSigns(specifiers: readonly string[], files: readonly SourceFile[]): ObstacleSigns {
  const known = ["readline", ...files.map(({ path }) => stemOf(path))];
  const packages = specifiers
    .filter((name) => !isBuiltin(name))
    .flatMap((name) => /^(?:@[\w.-]+\/)?\w[\w.-]*(?=\/|$)/.exec(name) ?? [])
    .filter((name) => !isOwnModule(name, known));
  const undefinedName = "^ReferenceError: % is not defined";
  return [
    ...signOf("missing-library", "Cannot find (?:module|package) '%['/]", packages),
    ...signOf("missing-library", undefinedName, BROWSER_NAMES),
    ...signOf("other-toolchain", undefinedName, ["Deno", "Bun", "Iterator"]),
    ...signOf("other-toolchain", String.raw`^TypeError: .*\b% is not a function`, newerThan(RELEASE, NEWER_METHODS)),
    ...signOf(
      "other-toolchain",
      String.raw`^TypeError: .*\.(?:keys|values|entries)\(\.\.\.\)\.% is not a function`,
      newerThan(RELEASE, ITERATOR_HELPERS),
    ),
  ];
}
