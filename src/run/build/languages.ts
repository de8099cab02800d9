import { writeFiles } from "../sandbox/exchange.ts";
import type { SourceFile } from "../program.ts";
import { type Language, refusal } from "./language.ts";
import { extensionOf } from "./sources.ts";
import { findTool, type ToolName } from "./tools.ts";

const native = (name: string, tool: ToolName, extensions: string[]): Language => ({
  name,
  extensions,
  tools: [tool],
  costMs: 500,
  async build({ files, sources, sanitize }, { folder, compile }) {
    writeFiles(folder, files);
    const flags = sanitize ? ["-g", "-fsanitize=address"] : ["-O2"];
    const command = [tool, ...flags, "-w", "-o", "program", ...sources.map(({ path }) => `./${path}`), "-lm"];
    const { status, log } = await compile(folder, { command, env: {}, mounts: [], managedMemory: false });
    if (status !== "ok") return refusal(Buffer.from(log).toString());
    return {
      command: ["{build}/program"],
      env: sanitize ? { ASAN_OPTIONS: "detect_leaks=0" } : {},
      mounts: [],
      managedMemory: sanitize === true,
      allowance: { startSeconds: 0, secondsPerMillionCells: 0 },
      signs: {},
    };
  },
});

const script = (name: string, tool: ToolName, extensions: string[], uncaughtError: RegExp): Language => ({
  name,
  extensions,
  tools: [tool],
  costMs: 900,
  async build({ files, sources }, { folder }) {
    writeFiles(folder, files);
    const { path, mounts } = await findTool(tool);
    return {
      command: [path, `{build}/${sources[0]!.path}`],
      env: { PYTHONUTF8: "1" },
      mounts,
      managedMemory: tool === "node",
      allowance: { startSeconds: 0.1, secondsPerMillionCells: 5 },
      signs: { uncaughtError },
    };
  },
});

const java: Language = {
  name: "java",
  extensions: [".java"],
  tools: ["javac", "java"],
  costMs: 2000,
  async build({ files, sources }, { folder, compile }) {
    writeFiles(folder, files);
    const [javac, { path, mounts }] = await Promise.all([findTool("javac"), findTool("java")]);
    const command = [
      javac.path,
      "-J-XX:TieredStopAtLevel=1",
      "-J-XX:+UseSerialGC",
      "-proc:none",
      "-encoding",
      "UTF-8",
      "-d",
      "classes",
      ...sources.map((source) => `./${source.path}`),
    ];
    const { status, log } = await compile(folder, { command, env: {}, mounts, managedMemory: true });
    if (status !== "ok") return refusal(Buffer.from(log).toString());
    const main = sources.find(({ text }) => /void\s+main/.test(text)) ?? sources[0]!;
    const mainClass = /([^/]*)\.java$/.exec(main.path)![1]!;
    const jvm = {
      command: [
        path,
        "-XX:TieredStopAtLevel=1",
        "-XX:+UseSerialGC",
        "-XX:-UsePerfData",
        "-Xmx{memoryMb}m",
        "-Xss{memoryMb}m",
        "-Dfile.encoding=UTF-8",
      ],
      classPath: "{build}/classes",
      mainClass,
    };
    return {
      command: [...jvm.command, "-cp", jvm.classPath, mainClass],
      env: {},
      mounts,
      managedMemory: true,
      allowance: { startSeconds: 0.5, secondsPerMillionCells: 3 },
      signs: { uncaughtError: /^Exception in thread/m },
      jvm,
    };
  },
};

const LANGUAGES = [
  native("cpp", "g++", [".cpp", ".cc", ".cxx"]),
  native("c", "gcc", [".c"]),
  java,
  script("python", "python3", [".py"], /^Traceback/m),
  script("javascript", "node", [".js", ".mjs", ".cjs"], /^Node\.js v/m),
];

export function languageOf(files: readonly SourceFile[]): Language | undefined {
  return LANGUAGES.find(({ extensions }) => files.some(({ path }) => extensions.includes(extensionOf(path))));
}
