#!/usr/bin/env node
import { Command } from "commander";

const program = new Command("grade");
const run =
  (name: string) =>
  async (...args: unknown[]) => {
    const command = await import(`./commands/${name}.ts`);
    process.exitCode = await command.default(...args.slice(0, -1));
  };
const config = ["--config <file>", "the assignment's config", "grader.config.yaml"] as const;

program
  .command("class <submissions>", { isDefault: true })
  .option(...config)
  .option("--out <dir>", "", "reports")
  .option("--jobs <n>")
  .option("--no-cache")
  .option("--shard <i/n>")
  .option("--min-score <percent>")
  .option("--roster <file>")
  .option("--sandbox <mode>", "", "bubblewrap")
  .action(run("class"));
program
  .command("check <maze> <output>")
  .option("--config <file>")
  .option("--json")
  .option("--locale <locale>")
  .action(run("check"));
program
  .command("solve <maze>")
  .option("--config <file>")
  .option("--algorithm <name>")
  .option("--order <directions>")
  .option("--json")
  .option("--locale <locale>")
  .action(run("solve"));
program
  .command("generate")
  .option("--family <name>")
  .option("--size <size>")
  .option("--seed <seed>")
  .option("--count <n>")
  .option("--moves <n>")
  .option("--wall <symbol>")
  .option("--goal <goal>")
  .option("--exit <kind>")
  .option("--config <file>")
  .option("--out <dir>")
  .action(run("generate"));
program
  .command("init [dir]")
  .option("--preset <name>", "", "lab")
  .option("--locale <locale>")
  .option("--ci <service>")
  .action(run("init"));
program.command("setup").option("--check").action(run("setup"));
program
  .command("verify [samples]")
  .option(...config)
  .option("--sandbox <mode>", "", "bubblewrap")
  .action(run("verify"));
program
  .command("handout")
  .option(...config)
  .option("--out <dir>", "", "handout")
  .action(run("handout"));
program
  .command("test [path]")
  .option(...config)
  .option("--watch")
  .option("--locale <locale>")
  .action(run("test"));
program.command("merge <dirs...>").option("--out <dir>", "", "reports").action(run("merge"));
program
  .command("gradescope")
  .option(...config)
  .option("--out <file>", "", "autograder.zip")
  .action(run("gradescope"));

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof Error) || error.name !== "UsageError") throw error;
  console.error(`grade: ${error.message}`);
  process.exitCode = 2;
}
