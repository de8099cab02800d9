import { realpathSync } from "node:fs";
import { posix } from "node:path";
import type { Transform } from "sucrase";
import type { SourceFile } from "../../model/program.ts";
import { indexBy } from "../../util/group-by.ts";
import { memoize } from "../../util/memoize.ts";
import { writeFiles } from "../../util/write-files.ts";
import { withLocalPaths } from "../source/data-paths.ts";
import { blamesProgram, brokenToolchain, failureOf, logOf } from "../errors/compile-error.ts";
import { type BuiltInLanguage, extensionsOf, type Project } from "../language.ts";
import { extensionOf, stagedPath } from "../source/paths.ts";
import { RANDOMNESS, SEED_ENV } from "../source/seed.ts";
import {
  closure,
  fileOf,
  rewrite,
  type Source,
  SLASH_COMMENTS,
  syntaxOf,
  textOf,
  topLevelOf,
} from "../source/sources.ts";
import { installationOf, stampOf, type Tool } from "../toolchain/tools.ts";
import { obstacleBehind, obstacleSigns } from "./obstacles.ts";
import wholeOutput from "./console.cjs?raw";
import keyboard from "./keyboard.cjs?raw";
import seed from "./seed.cjs?raw";
import timers from "./timers.cjs?raw";
import { PROFILE } from "./profile.ts";
import type { Script } from "./transpile.ts";

const SPECIFIER = /(?<=\b(?:from|import|require) {0,4}\(? {0,4})" +"/g;
const MODULE_SYNTAX = /^[ \t]*(?:import\b(?! *\()|export\b)/m;
const COMMONJS_SYNTAX = /\brequire *[(.]|\bmodule\.exports\b|\b__dirname\b|^exports\./m;
const TSCONFIG = /(?:^|\/)tsconfig[\w.]*\.json$/;
const LEGACY_SETTING = /^(?![ \t]*\/[/*]).*"experimentalDecorators" *: *true/m;
/** With no tsconfig.json, a decorator's own signature shows that it is of the kind from before TypeScript 5. */
const LEGACY_DECORATOR = /: *(?:Typed)?PropertyDescriptor\b|\b(?:Method|Property|Parameter)Decorator\b|\bpropertyKey\b/;

const isTypeScript = ({ path }: { path: string }): boolean => extensionOf(path).endsWith("ts");
const scriptPath = (path: string): string =>
  stagedPath(path).replace(/\.([cm]?)[jt]s$/i, (_end, kind: string) => `.${kind.toLowerCase()}js`);
const bare = (path: string): string => path.toLowerCase().replace(/(?:\/index)?\.[cm]?[jt]s$/, "");
const modulesOf = memoize((sources: readonly Source[]) => indexBy(sources, ({ path }) => [bare(path)]));

let runtime: Tool | undefined;

/** Students' programs run on the Node that runs the grader. */
function nodeTool(): Tool {
  const path = runtime?.path ?? realpathSync(process.execPath);
  return (runtime ??= {
    path,
    version: `Node ${process.versions.node}`,
    mounts: installationOf(path),
    id: stampOf(path),
  });
}

function resolve(literal: string, from: Source, sources: readonly Source[]): Source | undefined {
  const name = literal.slice(1, -1);
  const found = name.startsWith(".") && modulesOf(sources).get(bare(posix.join(posix.dirname(from.path), name)));
  return found ? (found.find(isTypeScript) ?? found[0]) : undefined;
}

function literalsOf({ code, text }: Source): string[] {
  return [...code.matchAll(SPECIFIER)].map(({ index, 0: blank }) => text.slice(index, index + blank.length));
}

function imported(source: Source, sources: readonly Source[]): Source[] {
  return literalsOf(source).flatMap((literal) => resolve(literal, source, sources) ?? []);
}

function starts(sources: readonly Source[]): Source[] {
  const used = new Set(
    sources.filter(({ path }) => !/test|spec/i.test(path)).flatMap((source) => imported(source, sources)),
  );
  const typed = new Set(sources.filter(isTypeScript).map(({ path }) => posix.basename(bare(path))));
  const isCompiledOutput = (source: Source): boolean =>
    !isTypeScript(source) && typed.has(posix.basename(bare(source.path)));
  return sources.filter(
    (source) => !used.has(source) && !isCompiledOutput(source) && !/\.(?:d|min|config)\.\w+$/.test(source.path),
  );
}

/** What the code itself calls for, whatever a package.json says. */
function isModule(sources: readonly Source[]): boolean {
  if (sources.some(({ code }) => /\bimport\.meta\b/.test(code))) return true;
  if (sources.some(({ code }) => COMMONJS_SYNTAX.test(code))) return false;
  return sources.some((source) => MODULE_SYNTAX.test(source.code) || /\bawait\b/.test(topLevelOf(source)));
}

/** The file with its imports pointed at the staged files, and the transforms that it needs. */
function link(source: Source, asModule: boolean, { sources, strict, note }: Project): Source & Script {
  const path = scriptPath(source.path);
  const linked = rewrite(strict ? source : withLocalPaths(source, note), SPECIFIER, (_match, literal) => {
    const target = resolve(literal, source, sources);
    if (!target) return null;
    const written = posix.join(posix.dirname(source.path), literal.slice(1, -1));
    const exact = asModule ? target.path === written : target.path.startsWith(written);
    if (!exact && !isTypeScript(source)) {
      if (strict) return null;
      note("include-path", literal.slice(1, -1));
    }
    return JSON.stringify(`./${posix.relative(posix.dirname(path), scriptPath(target.path))}`);
  });
  const mixed = !asModule && !path.endsWith(".mjs") && MODULE_SYNTAX.test(source.code);
  const transforms: Transform[] = isTypeScript(source) ? ["typescript"] : [];
  if (mixed && (!strict || isTypeScript(source))) transforms.push("imports");
  if (mixed && !strict && !isTypeScript(source)) note("module-format", "CommonJS");
  return { ...linked, path, transforms };
}

/** The files as Node is to run them, or a compiler's error output. */
async function stage(project: Project, asModule: boolean): Promise<SourceFile[] | string> {
  const scripts = project.entry.reach.map((source) => link(source, asModule, project));
  const pending = scripts.filter(({ transforms }) => transforms.length > 0);
  if (pending.length === 0) return scripts.map((script) => fileOf(script, script.path));
  const legacyDecorators =
    project.files.some((file) => TSCONFIG.test(file.path) && LEGACY_SETTING.test(textOf(file))) ||
    pending.some(({ code }) => LEGACY_DECORATOR.test(code));
  const emitted = (await import("./transpile.ts")).transpile(pending, asModule, legacyDecorators);
  if (typeof emitted === "string") return emitted;
  // A declaration file emits nothing.
  const textFor = (script: Script): string =>
    script.transforms.length > 0 ? (emitted.get(script.path) ?? "") : script.text;
  return scripts.map((script) => fileOf({ ...script, text: textFor(script) }, script.path));
}

/** Our scripts that run before the program. */
function preloadsOf({ entry, strict, note }: Project): SourceFile[] {
  const has = (pattern: RegExp): boolean => entry.reach.some(({ code }) => pattern.test(code));
  const asks = !strict && has(/\.question ?\(/);
  const waits = !strict && has(/\bset(?:Timeout|Interval)\b|\bAtomics\.wait\b/) && !has(/\bWorker\b/);
  if (asks) note("typed-input", "readline");
  if (waits) note("no-waiting", "setTimeout");
  const scripts = {
    console: wholeOutput,
    seed: has(RANDOMNESS) && seed,
    keyboard: asks && keyboard,
    timers: waits && timers,
  };
  return Object.entries(scripts).flatMap(([name, text]) =>
    text ? [{ path: `${name}.cjs`, bytes: Buffer.from(text) }] : [],
  );
}

export const node: BuiltInLanguage = {
  ...PROFILE,
  name: "JavaScript",
  extensions: extensionsOf(PROFILE),
  syntax: syntaxOf(SLASH_COMMENTS, "`[^`]*`?"),
  readsInput: /\b(?:stdin|readFileSync|readFile|createInterface)\b/,
  starts,
  reach: (start, sources) => closure(start, (source) => imported(source, sources)),
  tools: async () => [nodeTool()],
  costMs: () => 1800,
  async build(project, { folder, compile }) {
    const { files, entry, strict, note } = project;
    const language = isTypeScript(entry.source) ? "TypeScript" : "JavaScript";
    const isManifest = ({ path }: SourceFile): boolean => posix.basename(path) === "package.json";
    const declared = files
      .filter(isManifest)
      .map((file) => /"type" *: *"(\w+)"/.exec(textOf(file))?.[1])
      .find(Boolean);
    const needed = isModule(entry.reach.filter(({ path }) => !/\.c[jt]s$/i.test(path))) ? "module" : "commonjs";
    const type = strict ? (declared ?? needed) : needed;
    if (declared && declared !== type) note("module-format", type === "module" ? "ES module" : "CommonJS");

    const staged = await stage(project, type === "module");
    if (typeof staged === "string") return { ...failureOf("failed", staged, files), language };
    const hasSourceMaps = staged.some(({ bytes }) => Buffer.from(bytes).includes("sourceMappingURL=data:"));
    const preloads = preloadsOf(project);
    writeFiles(folder, [
      ...preloads,
      ...files.filter((file) => !isManifest(file)).map((file) => ({ ...file, path: `src/${file.path}` })),
      ...staged,
      { path: "package.json", bytes: Buffer.from(JSON.stringify({ type })) },
    ]);

    const { path, mounts } = nodeTool();
    const common = { env: { NO_COLOR: "1", ...SEED_ENV }, mounts, managedMemory: true };
    // Each check starts a Node, so a fault past the first few files is left to show when the program runs.
    for (const file of staged.slice(0, 8)) {
      const result = await compile(folder, { ...common, command: [path, "--check", file.path] });
      if (result.status === "ok") continue;
      const output = logOf(result);
      const [line, message] = [/^\S.*:(\d+)$/m.exec(output)?.[1], /^(?:Syntax|Range)Error: .*/m.exec(output)?.[0]];
      const log = message ? `${file.path}:${line ?? 1}: error: ${message}` : output;
      if (result.status === "failed" && !blamesProgram(log)) throw brokenToolchain("Node", log);
      const { error } = failureOf(result.status, log, files);
      return { error, obstacle: obstacleBehind(error), language };
    }
    const specifiers = entry.reach.flatMap(literalsOf).map((literal) => literal.slice(1, -1));
    return {
      ...common,
      language,
      // The stack's size is in kilobytes, so this is a little under the limit that the system sets.
      command: [
        path,
        "--stack-size={memoryMb}000",
        "--max-old-space-size={memoryMb}",
        ...(hasSourceMaps ? ["--enable-source-maps"] : []),
        ...preloads.flatMap((preload) => ["--require", `{build}/${preload.path}`]),
        `{build}/${staged[0]!.path}`,
      ],
      allowance: { startSeconds: 0.1, secondsPerMillionCells: 10 },
      signs: {
        outOfMemory:
          /heap out of memory|Array buffer allocation failed|Fatal JavaScript (?:invalid size|out of memory)/,
        stackOverflow: /Maximum call stack size exceeded/,
        endOfInput: /ERR_USE_AFTER_CLOSE/,
        uncaughtError: /^Node\.js v\d/m,
        obstacles: obstacleSigns(specifiers, files),
      },
    };
  },
};
