import { posix } from "node:path";
import { writeFiles } from "../../util/write-files.ts";
import { withLocalPaths } from "../source/data-paths.ts";
import { blamesProgram, brokenToolchain, failureOf, logOf } from "../errors/compile-error.ts";
import { type BuiltInLanguage, extensionsOf, type Project } from "../language.ts";
import { stemOf } from "../source/paths.ts";
import { RANDOMNESS, SEED_ENV } from "../source/seed.ts";
import { closure, fileOf, type Source, syntaxOf, wordsOf } from "../source/sources.ts";
import { findTool } from "../toolchain/tools.ts";
import { importsOf, reach, starts } from "./imports.ts";
import { obstacleBehind, obstacleSigns, PLAIN_MODULES } from "./obstacles.ts";
import checker from "./check.py?raw";
import launcher from "./launch.py?raw";
import { PROFILE, PYTHON } from "./profile.ts";

const NEEDS_SITE = /(?<!\.)\b(?:exit|quit|help|__import__|eval|exec)\b/;
const CODING_LINE = /^((?:.*\n)?[ \t]*#.{0,80}?coding[:=][ \t]*)[-\w.]+/;
const ENV = {
  ...SEED_ENV,
  PYTHONUTF8: "1",
  PYTHONIOENCODING: "utf-8",
  PYTHONHASHSEED: "0",
  PYTHONDONTWRITEBYTECODE: "1",
  // NumPy would start a thread for each core, each with a stack as large as the memory limit.
  OPENBLAS_NUM_THREADS: "1",
};

function recursiveFunction({ code }: Source): string | undefined {
  const functions = code
    .split(/\bdef[ \t]+/)
    .map((body) => /^([\p{L}\d_]+)(.*(?:\n(?!\S).*)*)/u.exec(body.slice(0, 20_000)));
  return functions.slice(1).find((each) => each?.[2]!.includes(`${each[1]}(`))?.[1];
}

/** The launcher's functions that this program calls for. */
function needsOf({ entry, note }: Project): string[] {
  const uses = (word: string): boolean => entry.reach.some((source) => wordsOf(source).has(word));
  const threaded = uses("threading") || uses("concurrent");
  const waits = ["sleep", "system"].filter(uses);
  const needs = ["deepen_recursion", ...(threaded ? ["fit_thread_stacks"] : [])];
  const recursive = entry.reach.map(recursiveFunction).find(Boolean);
  if (recursive) note("recursion-limit", recursive);
  if (waits.length > 0 && !threaded) {
    note("no-waiting", waits.join(", "));
    needs.push("shorten_waits");
  }
  if (uses("asyncio") && uses("sleep") && !["gather", "create_task", "TaskGroup"].some(uses)) {
    needs.push("shorten_async_waits");
  }
  if (uses("msvcrt")) {
    note("windows-functions", "msvcrt");
    needs.push("supply_msvcrt");
  }
  return needs;
}

/** The launcher's functions that are not accommodations, and so run in strict mode too. */
function basicsOf({ entry: { reach: sources } }: Project): string[] {
  const own = new Set(sources.map((source) => stemOf(source.path)));
  const isPlain = (name: string): boolean => [PLAIN_MODULES, own].some((names) => names.has(name.split(".")[0]!));
  const plain = sources.every((source) => importsOf(source).every(isPlain) && !NEEDS_SITE.test(source.code));
  const isRandom = sources.some(({ code }) => RANDOMNESS.test(code));
  const readsDate = isRandom && sources.some((source) => wordsOf(source).has("datetime"));
  return [
    ...(plain ? [] : ["find_packages"]),
    ...(isRandom ? ["seed_randomness", "seed_clock"] : []),
    ...(readsDate ? ["seed_datetime"] : []),
  ];
}

/** An IDE puts the project's root on the module path, and often its source folders. */
function rootsOf({ entry, strict }: Project): string[] {
  const above = ({ path }: Source): string[] => closure(posix.dirname(path), (folder) => [posix.dirname(folder)]);
  const roots = strict ? [posix.dirname(entry.source.path)] : [...new Set(entry.reach.flatMap(above))];
  return roots.map((root) => posix.join("src", root));
}

const script = (path: string, settings: Record<string, unknown>, body: string) => {
  const lines = Object.entries(settings).map(
    ([name, value]) => `${name} = ${value === null ? "None" : JSON.stringify(value)}\n`,
  );
  return { path, bytes: Buffer.from(lines.join("") + body) };
};

export const python: BuiltInLanguage = {
  ...PROFILE,
  name: "Python",
  extensions: extensionsOf(PROFILE),
  syntax: syntaxOf("#.*", `"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)`),
  readsInput: /\b(?:input|open) ?\(|\b(?:stdin|fileinput)\b/,
  starts,
  reach,
  tools: async (_files, toolchainCache) => [await findTool(PYTHON, toolchainCache)],
  costMs: () => 900,
  async build(project, { folder, toolchainCache, compile }) {
    const { files, sources, entry, strict, note } = project;
    const { path, mounts, version, packages = [] } = await findTool(PYTHON, toolchainCache);
    const minor = Number(version.split(".")[1]);
    const adapt = (source: Source): Source =>
      strict ? source : { ...source, text: withLocalPaths(source, note).text.replace(CODING_LINE, "$1utf-8") };
    const relative = !strict && importsOf(entry.source).some((name) => name.startsWith("."));
    const settings = {
      ENTRY: `src/${entry.source.path}`,
      PACKAGE: relative ? posix.dirname(`src/${entry.source.path}`).replaceAll("/", ".") : null,
      ROOTS: [...rootsOf(project), ...(relative ? ["."] : [])],
      PACKAGES: packages,
      NEEDS: [...basicsOf(project), ...(strict ? [] : needsOf(project))],
    };
    writeFiles(folder, [
      ...files.map((file) => ({ ...file, path: `src/${file.path}` })),
      ...sources.map((source) => fileOf(adapt(source), `src/${source.path}`)),
      script("check.py", { PATHS: entry.reach.map((source) => `src/${source.path}`) }, checker),
      script("launch.py", settings, launcher),
    ]);

    const common = { env: ENV, mounts, managedMemory: false };
    const result = await compile(folder, { ...common, command: [path, "-S", "-W", "ignore", "check.py"] });
    const log = logOf(result);
    if (result.status === "failed" && !blamesProgram(log)) throw brokenToolchain("Python", log);
    if (result.status !== "ok") {
      const { error } = failureOf(result.status, log, files);
      return { error, obstacle: obstacleBehind(error, entry.reach, minor) };
    }

    const paths = files.map((file) => file.path);
    return {
      ...common,
      command: [path, "-S", "{build}/launch.py"],
      allowance: { startSeconds: 0, secondsPerMillionCells: 5 },
      signs: {
        outOfMemory: /^MemoryError/m,
        stackOverflow: /^RecursionError/m,
        endOfInput: /^EOFError/m,
        uncaughtError: /^Traceback \(most recent call last\)/m,
        obstacles: obstacleSigns(entry.reach, paths, minor),
      },
    };
  },
};
