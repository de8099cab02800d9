import { COMPILERS, type Dialect, precompiledHeaders } from "../languages/c/compiler.ts";
import { EVERYTHING } from "../languages/c/headers.ts";
import { classArchives, JDK } from "../languages/java/jdk.ts";
import { languagesIn } from "../languages/languages.ts";
import { makeAid } from "../languages/precompiled.ts";
import { findTool } from "../languages/tools.ts";
import { decodeText } from "../util/decode.ts";
import type { Executor } from "./executor.ts";

const ECHO_LIMITS = { cpuSeconds: 20, memoryMb: 256, outputMb: 1, processes: 16, compileSeconds: 60 };
const WORD = "迷宫";
const ECHO_IN_NODE = `console.log(require("fs").readFileSync(0, "utf8").trim() + "${WORD}");`;

/** Each prints the word that it reads, and then one in Chinese. */
export const ECHOES = [
  {
    language: "C",
    path: "echo.c",
    text: `#include <stdio.h>\nint main(void) { char s[9]; scanf("%8s", s); printf("%s${WORD}", s); }`,
  },
  {
    language: "C++",
    path: "echo.cpp",
    text: `#include <iostream>\nint main() { std::string s; std::cin >> s; std::cout << s << "${WORD}"; }`,
  },
  {
    language: "Java",
    path: "Echo.java",
    text: `class Echo { public static void main(String[] a) { System.out.println(new java.util.Scanner(System.in).next() + "${WORD}"); } }`,
  },
  { language: "Python", path: "echo.py", text: `print(input() + "${WORD}")` },
  { language: "JavaScript", path: "echo.js", text: ECHO_IN_NODE },
  { language: "TypeScript", path: "echo.ts", text: `type Word = string;\n${ECHO_IN_NODE}` },
] as const;

/** Builds and runs the echo as a student's program would be. It gives the tool's version, or throws the cause. */
export async function selfTest({ path, text }: (typeof ECHOES)[number], executor: Executor): Promise<string> {
  const files = [{ path, bytes: Buffer.from(text) }];
  await using built = await executor.build({ files, options: { strict: false, languages: [] }, limits: ECHO_LIMITS });
  if (built.kind !== "program") throw new Error(built.error.message);
  const limits = { cpuMs: 20_000, idleMs: 20_000, outputBytes: 1 << 16 };
  const { stdout, stderr, ending } = await built.run({
    input: { text: "echo\n" },
    limits,
    mode: "plain",
    secret: false,
  });
  if (decodeText(stdout, "UTF-8").trim() !== `echo${WORD}`) {
    throw new Error(
      decodeText(Buffer.concat([stdout, stderr])).trim() || `it printed nothing (${Object.values(ending).join(" ")})`,
    );
  }
  const [tool] = await languagesIn(files, [])[0]!.tools(files, executor.toolchainCache);
  return tool!.version;
}

/** Makes the aids that nearly every class wants, so that its first run is as quick as the rest. */
export async function precompileUsual({ toolchainCache, cores }: Executor): Promise<void> {
  const headers = async (dialect: Dialect, header: string) =>
    precompiledHeaders([header], dialect, await findTool(COMPILERS[dialect], toolchainCache));
  const aids = await Promise.all([
    headers("c++", EVERYTHING),
    headers("c++", "iostream"),
    headers("c", "stdio.h"),
    findTool(JDK, toolchainCache).then(classArchives),
  ]);
  await Promise.all(aids.flat().map((aid) => cores.use(() => makeAid(aid, toolchainCache))));
}
