import { type Executor, openExecutor } from "../../execution/executor.ts";
import { precompileUsual, selfTest } from "../../execution/self-test.ts";
import { VARIANTS } from "../../languages/languages.ts";
import { installCommands, runVisibly, unmetNeeds } from "../../languages/toolchain/packages.ts";
import { toolchainCacheFor } from "../../languages/toolchain/tools.ts";
import type { Protection } from "../../model/program.ts";
import { say } from "../../report/log.ts";
import { UsageError } from "../../words/usage-error.ts";
import { availableParallelism } from "node:os";

interface Options {
  readonly check?: boolean;
  readonly sandbox: Protection;
}

async function installMissing(protection: Protection, checkOnly: boolean): Promise<void> {
  const toolchainCache = toolchainCacheFor(protection);
  const needs = await unmetNeeds(protection, toolchainCache);
  if (needs.length === 0) return say(({ setup }) => setup.nothingMissing);
  say((words) => words.setup.missing(needs.map(({ name }) => name(words))));
  const commands = installCommands(needs);
  if (!commands) return say(({ setup }) => setup.noManager);
  const listing = commands.map((command) => `\n  ${command.join(" ")}`).join("");
  if (checkOnly) return say(({ setup }) => setup.wouldRun + listing);

  for (const command of commands) {
    say(({ setup }) => setup.running(command.join(" ")));
    // A failed update is ignored, since one stale package source is enough to fail it.
    await runVisibly(command);
  }
  const left = await unmetNeeds(protection, toolchainCache);
  if (left.length > 0) say((words) => words.setup.stillMissing(left.map(({ name }) => name(words))) + listing);
}

/** Returns the names of the languages that fail. */
async function testLanguages(executor: Executor): Promise<string[]> {
  const results = await Promise.allSettled(VARIANTS.map((variant) => selfTest(variant, executor)));
  return VARIANTS.flatMap(({ name: language }, index) => {
    const result = results[index]!;
    const works = result.status === "fulfilled";
    const detail = works ? result.value : (result.reason as Error).message.replace(" Run `grade setup`.", "");
    say(({ setup }) => `  ${language.padEnd(12)}${works ? setup.works : setup.fails}${detail}`);
    return works ? [] : [language];
  });
}

export default async function setup({ check = false, sandbox }: Options): Promise<number> {
  const protection = process.platform === "linux" ? sandbox : "none";
  if (protection !== sandbox) say((words) => words.setup.needsLinux);
  await installMissing(protection, check);

  await using executor = await openExecutor({ protection, jobs: availableParallelism(), cache: false });
  say((words) => words.setup.testing(protection));
  const failed = await testLanguages(executor);
  if (failed.length > 0) throw new UsageError((words) => words.setup.cannotGrade(failed));
  if (!check && protection !== "none") {
    say((words) => words.setup.precompiling);
    await precompileUsual(executor);
  }
  say((words) => words.setup.ready);
  return 0;
}
