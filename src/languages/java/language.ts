import { mkdirSync } from "node:fs";
import { delimiter, join, posix } from "node:path";
import type { SourceFile } from "../../model/program.ts";
import { writeFiles } from "../../util/write-files.ts";
import { REFUSALS } from "../../words/refusals.ts";
import { withLocalPaths } from "../source/data-paths.ts";
import { blamesProgram, brokenToolchain, failureOf, logOf, refusal } from "../errors/compile-error.ts";
import { type BuiltInLanguage, extensionsOf, type Note, type Project } from "../language.ts";
import { stagedPath, stemOf } from "../source/paths.ts";
import { discardPrecompiled, usePrecompiled } from "../toolchain/precompiled.ts";
import { RANDOMNESS, SEED_ENV } from "../source/seed.ts";
import { fileOf, rewrite, type Source, SLASH_COMMENTS, syntaxOf } from "../source/sources.ts";
import { findTool } from "../toolchain/tools.ts";
import { implicitClassOf, isCompact, mainClassOf, packageOf, publicTypeOf, reach } from "./classes.ts";
import { archiveIn, classArchives, javacCommand, javaOf, JDK, QUICK_START, releaseOf } from "./jdk.ts";
import { librariesOf } from "./libraries.ts";
import { obstacleBehind, obstacleSigns } from "./obstacles.ts";
import { withoutSleeps, withSeededRandomness } from "./rewrites.ts";
import keyboard from "./Keyboard.java?raw";
import pair from "./Pair.java?raw";
import pause from "./Pause.java?raw";
import seeded from "./Seeded.java?raw";
import { PROFILE } from "./profile.ts";

const SUPPORT = [
  { wanted: "mazegrade.Keyboard", path: "support/Keyboard.java", text: keyboard },
  { wanted: "mazegrade.Pause", path: "support/Pause.java", text: pause },
  { wanted: "mazegrade.Seeded", path: "support/Seeded.java", text: seeded },
  { wanted: "javafx.util.", path: "support/Pair.java", text: pair },
];
/** Packages that an IDE imports by accident, and that only some JDKs have. */
const STRAY_IMPORT = /\bimport\s+(?:com\.sun|sun|jdk|javafx|javax|org)\.[\w.]*\.(\w+)\s*;/g;
const ENV = { LC_ALL: "C.UTF-8" };
/** Room for a million calls. With reserved pages, an overflow of so large a stack takes 400 MB more to report. */
const STACK = ["-Xss160m", "-XX:StackReservedPages=0", "-XX:+IgnoreUnrecognizedVMOptions"];

const WRAPS_INPUT = /(?<=\b(?:Scanner|InputStreamReader|BufferedInputStream) ?\( ?)System\.in\b/g;
/** In a static field, or in `main` before any block: places that are run once. */
const WRAPS_ONCE = /(?:\bstatic\b[^;{]{0,200}|\bmain ?\([^{]{0,200}\{[^{}]{0,2000})\bSystem\.in\b/;

function mayReopenInput(sources: readonly Source[]): boolean {
  const wraps = sources.flatMap(({ code }) => code.match(WRAPS_INPUT) ?? []).length;
  return wraps > 1 || (wraps === 1 && !sources.some(({ code }) => WRAPS_ONCE.test(code)));
}

function withKeyboard(source: Source, note: Note): Source {
  return rewrite(source, WRAPS_INPUT, () => {
    note("typed-input", "System.in");
    return "new mazegrade.Keyboard()";
  });
}

function adapt(source: Source, threaded: boolean, note: Note): Source {
  let strays = 0;
  const imported = rewrite(source, STRAY_IMPORT, ([statement, name]) => {
    if (++strays > 50 || source.code.split(new RegExp(String.raw`\b${name}\b`), 3).length > 2) return null;
    note("lenient-compiler", statement);
    return "";
  });
  if (imported.code.includes("javafx.util.")) note("lenient-compiler", "javafx.util.Pair");
  return threaded ? imported : withoutSleeps(imported, note);
}

function stage({ sources, entry, strict, note }: Project): SourceFile[] {
  const threaded = entry.reach.some(({ code }) => /\b(?:new|extends) Thread\b|\bExecutor/.test(code));
  const reopens = mayReopenInput(entry.reach);
  const isRandom = entry.reach.some(({ code }) => RANDOMNESS.test(code));
  const staged = entry.reach.map((original) => {
    const source = isRandom ? withSeededRandomness(original, entry.reach) : original;
    const [path, name, inPackage] = [stagedPath(source.path), publicTypeOf(source), packageOf(source)];
    const misnamed = name !== undefined && name !== stemOf(source.path);
    const fileName = name === undefined || (strict && misnamed) ? stemOf(path) : name;
    const target = `${posix.dirname(path)}/${isCompact(source) ? implicitClassOf(source) : fileName}.java`;
    if (strict) return fileOf(source, target);
    if (misnamed) note("lenient-compiler", `${source.path} → ${name}.java`);
    if (!source.path.endsWith(".java")) note("file-extension", source.path);
    const folder = `/${posix.dirname(source.path)}`;
    if (inPackage && !folder.endsWith(`/${inPackage.replaceAll(".", "/")}`)) note("package-folders", inPackage);
    const local = withLocalPaths(reopens ? withKeyboard(source, note) : source, note);
    return fileOf(adapt(local, threaded, note), target);
  });
  for (const source of sources) if (!entry.reach.includes(source)) note("skipped-files", source.path);
  const support = SUPPORT.filter(
    ({ wanted }) =>
      (!strict || wanted === "mazegrade.Seeded") && staged.some(({ bytes }) => Buffer.from(bytes).includes(wanted)),
  );
  return [...staged, ...support.map(({ path, text }) => ({ path, bytes: Buffer.from(text) }))];
}

export const java: BuiltInLanguage = {
  ...PROFILE,
  name: "Java",
  extensions: extensionsOf(PROFILE),
  syntax: syntaxOf(SLASH_COMMENTS, '"""[^]*?(?:"""|$)'),
  readsInput: /\bSystem\.in\b|\b(?:FileReader|FileInputStream|Files|Scanner)\b/,
  starts: (sources) => sources.filter((source) => mainClassOf(source)),
  reach,
  tools: async (_files, toolchainCache) => [await findTool(JDK, toolchainCache)],
  costMs: () => 2000,
  async build(project, { folder, toolchainCache, compile }) {
    const jdk = await findTool(JDK, toolchainCache);
    const { files, sources, entry } = project;
    const libraries = librariesOf(files, sources, entry.reach);
    const needed = [...new Set([...entry.reach, ...libraries.callees.flatMap((callee) => reach(callee, sources))])];
    const staged = stage({ ...project, entry: { ...entry, reach: needed } });
    const searched = ["classes", ...libraries.classPath];
    writeFiles(folder, [...staged, ...libraries.files]);
    mkdirSync(join(folder, "classes"));
    const javac = async (archive: string | null) => {
      const flags = archive ? [`-XX:SharedArchiveFile=${archiveIn(archive)}`, "-Xlog:disable"] : [];
      const command = [...javacCommand(jdk, flags, searched), ...staged.map(({ path }) => path)];
      const mounts = archive ? [...jdk.mounts, archive] : jdk.mounts;
      const result = await compile(folder, { command, env: ENV, mounts, managedMemory: true });
      const log = logOf(result);
      return { status: result.status, log, ours: result.status === "failed" && !blamesProgram(log) };
    };
    const archive = await usePrecompiled(classArchives(jdk), toolchainCache);
    let result = await javac(archive);
    if (result.ours && archive) {
      result = await javac(null);
      if (!result.ours) discardPrecompiled(archive);
    }
    if (result.ours) throw brokenToolchain("javac", result.log);
    if (result.status !== "ok") {
      const { error } = failureOf(result.status, result.log, files);
      return { error, obstacle: obstacleBehind(error, result.log, sources, releaseOf(jdk)) };
    }

    const mainClass = mainClassOf(project.entry.source);
    if (!mainClass) return refusal(REFUSALS.noMainMethod);
    const encodings = ["file", "stdout", "stderr"].map((stream) => `-D${stream}.encoding=UTF-8`);
    const command = [
      javaOf(jdk),
      ...QUICK_START,
      "-Xmx{memoryMb}m",
      ...STACK,
      ...encodings,
      "-Djava.awt.headless=true",
    ];
    const classPath = searched.map((path) => `{build}/${path}`).join(delimiter);
    return {
      command: [...command, "-cp", classPath, mainClass],
      env: { ...ENV, ...SEED_ENV },
      mounts: jdk.mounts,
      managedMemory: true,
      allowance: { startSeconds: 0.5, secondsPerMillionCells: 5 },
      signs: {
        outOfMemory: /java\.lang\.OutOfMemoryError/,
        stackOverflow: /java\.lang\.StackOverflowError/,
        endOfInput: /NoSuchElementException.*\n\tat (?:java\.base\/)?java\.util\.Scanner|java\.io\.EOFException/,
        uncaughtError: /^Exception in thread |^Error: /m,
        obstacles: obstacleSigns(entry.source, releaseOf(jdk), libraries.files.length > 0),
      },
      jvm: { command, classPath, mainClass },
    };
  },
};
