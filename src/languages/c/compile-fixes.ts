// Each fix reads the compiler's output, and changes the plan to accept what a Windows compiler would have accepted.
import type { Accommodation } from "../../model/program.ts";
import type { Project } from "../language.ts";
import { ownFile } from "../errors/locate.ts";
import { wordsOf } from "../source/sources.ts";
import { namesIn, type CompileFix, UNDEFINED } from "./compiler-output.ts";
import { missingFiles, unneededFiles } from "./file-fixes.ts";
import { defines, ON_REQUEST } from "./functions.ts";
import { HEADER_OF } from "./headers.ts";
import { lineFixesFor } from "./line-fixes.ts";
import { definedParameters } from "./prototypes.ts";
import type { BuildPlan } from "./plan.ts";
import { OWN_SUFFIX } from "./rewrites.ts";
import { isUnit, partsOf } from "./units.ts";

const UNDECLARED =
  /'(\w+)' (?:was not declared|undeclared|has not been declared|does not name a|is not a member of 'std'|in namespace 'std' does not)|(?:implicit declaration of|call to undeclared|implicitly declaring)(?: built-in| library)? function '(\w+)'|(?:unknown type name|undeclared identifier|no member named|no template named|no matching function for call to(?! 'm(?:in|ax)\([^<])|no arguments to) '(\w+)/g;
const CLASHING =
  /reference to '(\w+)' is ambiguous|\b(\w+)(?:\(.*\))?(?: ?\[\w*\])*' (?:redeclared as|as) different kind|conflicting (?:types for|declaration(?: of C function)?) '[^'(]*?(\w+)(?: ?\[\w*\])*['(]|ambiguating new declaration of '[^'(]*?(\w+)\(|static declaration of '(\w+)' follows|call of overloaded '(\w+)\(/g;
const DUPLICATE = /(?:multiple definition of|duplicate symbol) [`'](\w+)/g;
const MISSING_RETURN =
  /control reaches end of non-void|no return statement in function|non-void function.* does not return a value|return(?:'|-statement) with no value/;
/** The warnings of newer C compilers that are errors, and whatever g++ says that it could allow. */
const TOLERABLE = /error: .*\[(?:-fpermissive|-W[\w+-]+)\]|error: (?:narrowing|extra qualification)/;
const OTHER_STANDARDS = {
  "gnu++98": /no match for 'operator[=!]=' \(operand types are 'std::[io]?fstream'/,
  "gnu++14": /ISO C\+\+17 does not allow dynamic|use of an operand of type 'bool' in 'operator\+\+'/,
  "gnu++2b": /-std=(?:c|gnu)\+\+2[3b]|C\+\+23|basic_string.* has no member named 'contains'/,
  "gnu++2a": /-std=(?:c|gnu)\+\+2|C\+\+20|no member named '(?:contains|starts_with|ends_with)'|'std::ranges' has not/,
};

const noting = (kind: Accommodation["kind"], subjects: readonly string[]): Pick<BuildPlan, "notes"> => ({
  notes: subjects.map((subject) => ({ kind, subject })),
});

const implicitHeaders: CompileFix = ({ plan, log, parts }) => {
  const headers = HEADER_OF[plan.dialect === "c++" ? "c++" : "c"];
  const wanted = namesIn(log, UNDECLARED).flatMap((name) => {
    // An undeclared variable called `count` or `max` is the student's mistake. A header would only obscure the error.
    const assigned = new RegExp(String.raw`(?<![\w.>])${name} ?(?:[-+]?=(?!=)|\+\+|--|\[)`);
    if (!defines(parts, name) && parts.some(({ code }) => assigned.test(code))) return [];
    const header = headers.get(name);
    const line = header ? `#include <${header}>` : Object.hasOwn(ON_REQUEST, name) && ON_REQUEST[name];
    const isNew = line && !plan.prelude.includes(line) && (plan.dialect !== "c" || !defines(parts, name));
    return isNew ? [{ line, subject: header ?? name }] : [];
  });
  if (wanted.length === 0) return null;
  const prelude = [...plan.prelude, ...new Set(wanted.map(({ line }) => line))];
  const subjects = wanted.map(({ subject }) => subject);
  return { prelude, ...noting("implicit-headers", subjects) };
};

const clashingNames: CompileFix = ({ plan, log, project, parts }) => {
  const libraryNotes = log.split("\n").filter((line) => {
    const file = /^(.+?):\d+:\d+: note: /.exec(line)?.[1];
    return file !== undefined && !ownFile(file, project.files);
  });
  const names = namesIn(log, CLASHING).filter(
    (name) =>
      !plan.renamed.includes(name) &&
      parts.some((part) => wordsOf(part).has(name)) &&
      (!log.includes(`call of overloaded '${name}(`) || defines(parts, name)) &&
      libraryNotes.some((line) => new RegExp(String.raw`note: .*\b${name}\b`).test(line)),
  );
  if (names.length === 0) return null;
  const subjects = names.map((name) => `${name} → ${name}${OWN_SUFFIX}`);
  return { renamed: [...plan.renamed, ...names], ...noting("lenient-compiler", subjects) };
};

const stalePrototypes: CompileFix = ({ plan, log, parts }) => {
  const names = namesIn(log, /error: conflicting types for '(\w+)'/g).filter(
    (name) =>
      ![...plan.stalePrototypes, ...plan.renamed].includes(name) &&
      !log.includes(`implicit declaration of '${name}'`) &&
      definedParameters(name, parts),
  );
  if (names.length === 0) return null;
  return { stalePrototypes: [...plan.stalePrototypes, ...names], ...noting("stale-prototype", names) };
};

const loopScope: CompileFix = ({ plan, log, parts }) => {
  const isCounter = (name: string): boolean =>
    parts.some(({ code }) => new RegExp(String.raw`\bfor ?\( ?int +${name} ?=`).test(code));
  const names = namesIn(log, UNDECLARED).filter((name) => !plan.loopVariables.includes(name) && isCounter(name));
  if (names.length === 0 || plan.dialect === "c") return null;
  const subjects = names.map((name) => `for (int ${name} …)`);
  return { loopVariables: [...plan.loopVariables, ...names], ...noting("lenient-compiler", subjects) };
};

const sharedGlobals: CompileFix = ({ plan, log, parts }) => {
  // Two files with different bodies for one function fail on Windows too, and neither is the right one to keep.
  const isWrittenTwice = (name: string): boolean =>
    parts.filter(
      (part) => isUnit(part) && new RegExp(String.raw`\b${name} ?\([^(){};]{0,300}\)\s{0,40}\{`).test(part.code),
    ).length > 1;
  const names = namesIn(log, DUPLICATE).filter((name) => !plan.shared.includes(name));
  if (names.length === 0 || names.some(isWrittenTwice)) return null;
  return { shared: [...plan.shared, ...names], ...noting("shared-globals", names) };
};

/** C99 gives the linker no copy of a plain `inline` function. Visual Studio and older gcc do. */
const plainInline: CompileFix = ({ plan, log, parts }) => {
  const line = "#define inline static __inline__";
  const isInline = (name: string): boolean =>
    parts.some(({ code }) => new RegExp(String.raw`^inline\b.{0,80}\b${name}\b`, "m").test(code));
  const helps = plan.dialect === "c" && !plan.prelude.includes(line) && namesIn(log, UNDEFINED).some(isInline);
  return helps ? { prelude: [...plan.prelude, line], ...noting("lenient-compiler", ["inline"]) } : null;
};

const optimisation: CompileFix = ({ plan, log }) => {
  if (plan.unoptimised) return null;
  const found = MISSING_RETURN.exec(log);
  if (found) {
    const where = [...log.slice(0, found.index).matchAll(/In (?:member )?function '[^'(]*?(\w+)['(]/g)].at(-1)?.[1];
    return { unoptimised: true, ...noting("missing-return", [where ?? "-O0"]) };
  }
  // A loop that runs one step past its array is otherwise made endless.
  return /invokes undefined behavior/.test(log) ? { unoptimised: true, ...noting("lenient-compiler", ["-O0"]) } : null;
};

const looserRules: CompileFix = ({ plan, log }) =>
  !plan.permissive && TOLERABLE.test(log)
    ? { permissive: true, ...noting("lenient-compiler", ["-fpermissive"]) }
    : null;

const otherStandard: CompileFix = ({ plan, log, failed }) => {
  const standard = Object.entries(OTHER_STANDARDS).find(([, sign]) => sign.test(log))?.[0];
  const isUntried = !plan.standard || (plan.standard === "gnu++2a" && standard === "gnu++2b");
  const helps = standard && failed && isUntried && plan.dialect === "c++";
  return helps ? { standard, ...noting("lenient-compiler", [`-std=${standard}`]) } : null;
};

/** The last resort, since any undeclared name might pass for a member of a base class. */
const microsoftSyntax: CompileFix = ({ plan, log, parts, project }) => {
  const fixes = plan.dialect === "c" ? [] : lineFixesFor(log, plan.lineFixes, parts, project.files);
  const places = fixes.map(({ path, line }) => `${path}:${line}`);
  const headers = fixes.flatMap(({ rule }) => (rule.header ? [`#include <${rule.header}>`] : []));
  if (fixes.length === 0) return null;
  const prelude = [...plan.prelude, ...headers];
  return { prelude, lineFixes: [...plan.lineFixes, ...fixes], ...noting("lenient-compiler", places) };
};

const COMPILE_FIXES = [
  implicitHeaders,
  clashingNames,
  stalePrototypes,
  loopScope,
  sharedGlobals,
  plainInline,
  optimisation,
  looserRules,
  otherStandard,
];

/** The next plan to try, or null if nothing more can be done. */
export function withNextFix(
  plan: BuildPlan,
  log: string,
  failed: boolean,
  project: Project,
  mayPrune: boolean,
): BuildPlan | null {
  const output = { plan, log, failed, project, parts: partsOf(plan.units, project.sources) };
  // Errors in a file that is about to be left out need no other fix.
  const files = missingFiles(output) ?? (mayPrune ? unneededFiles(output) : null);
  if (files) return { ...plan, ...files };
  const apply = (current: BuildPlan, fix: CompileFix): BuildPlan => {
    const change = fix({ ...output, plan: current });
    return change ? { ...current, ...change, notes: [...current.notes, ...(change.notes ?? [])] } : current;
  };
  const usual = COMPILE_FIXES.reduce(apply, plan);
  const next = usual === plan ? apply(plan, microsoftSyntax) : usual;
  return next === plan ? null : next;
}
