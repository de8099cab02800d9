// Points calls of the standard library at our own classes. Every line keeps its number.
import type { Note } from "../language.ts";
import { rewrite, type Source } from "../source/sources.ts";

/** A class of the standard library, with or without its package. */
const named = (names: string): string => String.raw`(?<![.\w])(?:java\.[a-z.]{1,30})?(?:${names})`;
const MEMBER = String.raw`\s{0,40}(?:\.|::)\s{0,40}`;
const UNIT = "(?:NANO|MICRO|MILLI)?SECONDS|MINUTES";

/** Redirects static methods, however they are named: in full, by a reference, or through a static import. */
function redirect(source: Source, owner: string, methods: string, target: string): Source {
  const qualified = rewrite(
    source,
    new RegExp(String.raw`${named(owner)}(?:\.currentThread\(\))?(?=${MEMBER}(?:${methods})\b)`, "g"),
    () => target,
  );
  // A single import hides the method that a wildcard brings.
  const imports = methods.split("|").map((method) => ` import static ${target}.${method};`);
  const wildcard = new RegExp(String.raw`\bimport\s+static\s+${named(owner)}\.\*\s*;`, "g");
  return rewrite(qualified, wildcard, (_match, text) => text + imports.join(""));
}

export function withoutSleeps(source: Source, note: Note): Source {
  let latest = source;
  const apply = (name: string, next: Source): void => {
    if (next !== latest) note("no-waiting", name);
    latest = next;
  };
  apply("Thread.sleep", redirect(latest, "Thread", "sleep", "mazegrade.Pause"));
  apply("LockSupport.parkNanos", redirect(latest, "LockSupport", "parkNanos", "mazegrade.Pause"));
  const inUnits = new RegExp(String.raw`(${named(`(?:TimeUnit${MEMBER})?(?:${UNIT})`)})${MEMBER}sleep\s{0,9}\(`, "g");
  const withoutUnitSleeps = rewrite(latest, inUnits, ([, unit]) => `mazegrade.Pause.sleep(${unit}, `);
  apply("TimeUnit.sleep", withoutUnitSleeps);
  return latest;
}

const STATIC_METHODS = {
  Math: "random",
  StrictMath: "random",
  Collections: "shuffle",
  System: "currentTimeMillis|nanoTime",
};
/** Calls with no arguments, by the class that they name, and the argument that makes each repeatable. */
const ARGUMENTS = [
  ["new", "Random SplittableRandom", "", "seed()"],
  ["new", "Date", "", "currentTimeMillis()"],
  ["", "Instant LocalTime LocalDateTime", String.raw`\.now`, "clock()"],
] as const;

/** `program` is all of the program's files, since a class of the student's own may have a library's name. */
export function withSeededRandomness(original: Source, program: readonly Source[]): Source {
  const isLibrary = (name: string): boolean =>
    !program.some(({ code }) => new RegExp(String.raw`\b(?:class|record|interface|enum)\s+${name}\b`).test(code));
  let source = original;
  const replace = (name: string, pattern: string, text: string): void => {
    if (isLibrary(name)) source = rewrite(source, new RegExp(pattern, "g"), () => text);
  };
  for (const [owner, methods] of Object.entries(STATIC_METHODS)) {
    if (isLibrary(owner)) source = redirect(source, owner, methods, "mazegrade.Seeded");
  }
  for (const [keyword, names, method, argument] of ARGUMENTS) {
    for (const name of names.split(" ")) {
      const call = String.raw`\(\s{0,9}\)(?<=${keyword}\s{0,9}${named(name)}${method}\s{0,9}\(\s{0,9}\))`;
      replace(name, call, `(mazegrade.Seeded.${argument})`);
    }
  }
  replace("ThreadLocalRandom", String.raw`${named("ThreadLocalRandom")}\b`, "mazegrade.Seeded");
  replace("SecureRandom", String.raw`\bnew\s+${named("SecureRandom")}(?= ?\(\))`, "new mazegrade.Seeded.Secure");
  return source;
}
