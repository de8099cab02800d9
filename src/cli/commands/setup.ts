import { type Executor, openExecutor } from "../../execution/executor.ts";
import { precompileUsual, selfTest } from "../../execution/self-test.ts";
import { VARIANTS } from "../../languages/languages.ts";
import { installCommands, runVisibly, unmetNeeds } from "../../languages/toolchain/packages.ts";
import { toolchainCacheFor } from "../../languages/toolchain/tools.ts";
import type { Protection } from "../../model/program.ts";
import { print } from "../../report/log.ts";
import { printable } from "../../util/printable.ts";
import { UsageError } from "../../words/usage-error.ts";
import { availableParallelism } from "node:os";

interface Options {
  readonly check?: boolean;
  readonly sandbox: Protection;
}

async function installMissing(protection: Protection, checkOnly: boolean): Promise<void> {
  const toolchainCache = toolchainCacheFor(protection);
  const needs = await unmetNeeds(protection, toolchainCache);
  if (needs.length === 0) return print("Nothing needs installing.");
  print(`Missing: ${needs.map(({ name }) => name).join(", ")}.`);
  const commands = installCommands(needs);
  if (!commands) return print("No known package manager is here. Install what you need, and put it on PATH.");
  const lines = commands.map((command) => `  ${command.join(" ")}`);
  if (checkOnly) return print(["`grade setup` would run:", ...lines].join("\n"));

  for (const [index, command] of commands.entries()) {
    print(`Running:${lines[index]!.slice(1)}`);
    // One stale source fails an update, and the packages may still be had from the others.
    await runVisibly(command);
  }
  const left = await unmetNeeds(protection, toolchainCache);
  if (left.length > 0) {
    print(
      [`Still missing: ${left.map(({ name }) => name).join(", ")}. Ask an administrator to run:`, ...lines].join("\n"),
    );
  }
}

/** The names of those that fail. */
async function testLanguages(executor: Executor): Promise<string[]> {
  const results = await Promise.allSettled(VARIANTS.map((variant) => selfTest(variant, executor)));
  return VARIANTS.flatMap(({ name: language }, index) => {
    const result = results[index]!;
    const works = result.status === "fulfilled";
    const detail = works ? result.value : (result.reason as Error).message.replace(" Run `grade setup`.", "");
    print(`  ${language.padEnd(12)}${works ? "ok      " : "FAILED  "}${printable(detail)}`);
    return works ? [] : [language];
  });
}

export default async function setup({ check = false, sandbox }: Options): Promise<number> {
  const protection = process.platform === "linux" ? sandbox : "none";
  if (protection !== sandbox) print("The sandbox needs Linux, so this prepares for `grade test` only.");
  await installMissing(protection, check);

  await using executor = await openExecutor({ protection, jobs: availableParallelism(), cache: false });
  print(`Testing each language ${protection === "none" ? "with no sandbox" : `in the ${protection} sandbox`}:`);
  const failed = await testLanguages(executor);
  if (failed.length > 0) throw new UsageError((words) => words.setup.cannotGrade(failed));
  if (!check && protection !== "none") {
    print("Precompiling standard headers and the Java compiler's classes.");
    await precompileUsual(executor);
  }
  print("Ready.");
  return 0;
}
