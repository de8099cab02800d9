import type { Variant } from "../languages/language.ts";
import { BUILT_IN, languagesIn } from "../languages/languages.ts";
import { makePrecompiled } from "../languages/toolchain/precompiled.ts";
import { decodeText } from "../util/decode.ts";
import type { Executor } from "./executor.ts";

const ECHO_LIMITS = { cpuSeconds: 20, memoryMb: 256, outputMb: 1, processes: 16, compileSeconds: 60 };

/** Builds and runs the language's test program as a student's program would be. It gives the tool's version, or throws the cause. */
export async function selfTest({ extensions, selfTest: text }: Variant, executor: Executor): Promise<string> {
  const files = [{ path: `echo${extensions[0]}`, bytes: Buffer.from(text) }];
  await using built = await executor.build({ files, options: { strict: false, languages: [] }, limits: ECHO_LIMITS });
  if (built.kind !== "program") throw new Error(built.error.message);
  const limits = { cpuMs: 20_000, idleMs: 20_000, outputBytes: 1 << 16 };
  const { stdout, stderr, ending } = await built.run({
    input: { text: "echo\n" },
    limits,
    mode: "plain",
    secret: false,
  });
  if (decodeText(stdout, "UTF-8").trim() !== "echo迷宫") {
    throw new Error(
      decodeText(Buffer.concat([stdout, stderr])).trim() || `it printed nothing (${Object.values(ending).join(" ")})`,
    );
  }
  const [tool] = await languagesIn(files, [])[0]!.tools(files, executor.toolchainCache);
  return tool!.version;
}

/** Makes the precompiled files that nearly every class wants, so that its first run is as quick as the rest. */
export async function precompileUsual({ toolchainCache, cores }: Executor): Promise<void> {
  const precompiled = await Promise.all(
    BUILT_IN.map(async (language) => (await language.usualPrecompiled?.(toolchainCache)) ?? []),
  );
  await Promise.all(
    precompiled.flat().map((precompiled) => cores.use(() => makePrecompiled(precompiled, toolchainCache))),
  );
}
