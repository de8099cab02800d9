// The commands and their options. Each command's code is loaded only when it runs.
import { Command, type CommanderError, Option } from "commander";
import { withoutCommands } from "../report/ci/commands.ts";
import {
  config,
  help,
  jobs,
  locale,
  minScore,
  optionalConfig,
  out,
  replace,
  roster,
  sandbox,
  shard,
} from "./options.ts";

type Action = (...args: never[]) => number | Promise<number>;

const run =
  (load: () => Promise<{ default: Action }>) =>
  async (...args: unknown[]): Promise<void> => {
    // Loaded only here, so that --help reads no catalogue but its own.
    const { catchStrayErrors, reportFailure } = await import("./exit.ts");
    catchStrayErrors();
    process.exitCode = await load()
      .then(({ default: action }) => action(...(args.slice(0, -1) as never[])))
      .catch(reportFailure);
  };

/** So that `grade review` needs no arguments. */
async function rememberRun(command: Command): Promise<void> {
  if (process.exitCode !== 2 && !command.opts().shard)
    (await import("./last-options.ts")).rememberOptions(command.opts());
}

const examples = (...lines: string[]): string => `\n${help.examples}\n${lines.map((line) => `  ${line}`).join("\n")}`;

const program = new Command("grade")
  .description(help.grade)
  .usage("<submissions> [options]\n       grade <command> [options]")
  .version(process.env.GRADE_VERSION!)
  .exitOverride()
  .configureOutput({
    // Unlike a bare write, the console does not mind a closed pipe.
    writeOut: (text) => console.log(text.trimEnd()),
    // Commander's errors quote the arguments, which may be students' file names.
    outputError: (text, write) => write(withoutCommands(text)),
  })
  .showHelpAfterError(help.afterError)
  .addHelpText("after", help.overview);

program
  .command("class", { isDefault: true })
  .description(help.class)
  .argument("<submissions>", help.submissions)
  .addOption(config())
  .addOption(out("reports"))
  .addOption(roster())
  .option("--column <title or id>", help.column)
  .addOption(replace())
  .addOption(jobs())
  .option("--no-cache", help.noCache)
  .addOption(shard())
  .addOption(minScore())
  .addOption(sandbox())
  .addHelpText(
    "after",
    examples(
      "grade submissions/",
      "grade download.zip --roster gradebook.csv",
      "grade submissions/ --shard 2/4 --out shard-2",
    ),
  )
  .hook("postAction", rememberRun)
  .action(run(() => import("./commands/class.ts")));

program
  .command("review")
  .description(help.review)
  .option("--config <file>", help.reviewConfig)
  .option("--out <dir>", help.reviewOut)
  .option("--no-open", help.noOpen)
  .option("--port <n>", help.port)
  .addOption(locale())
  .addOption(sandbox().default(undefined))
  .addOption(new Option("--writer").hideHelp())
  .addHelpText("after", examples("grade review", "grade review --no-open --port 8300"))
  .action(run(() => import("./commands/review.ts")));

program
  .command("test")
  .description(help.test)
  .argument("[path]", help.testPath)
  .addOption(config())
  .option("--watch", help.watch)
  .addOption(locale())
  .addHelpText("after", examples("grade test", "grade test maze.cpp --watch"))
  .action(run(() => import("./commands/test.ts")));

program
  .command("check")
  .description(help.check)
  .argument("<maze>", help.maze)
  .argument("<output>", help.output)
  .addOption(optionalConfig())
  .option("--json", help.checkJson)
  .addOption(locale())
  .addHelpText("after", examples("grade check maze.yaml output.txt", "./maze < input.txt | grade check maze.yaml -"))
  .action(run(() => import("./commands/check.ts")));

program
  .command("solve")
  .description(help.solve)
  .argument("<maze>", help.maze)
  .addOption(optionalConfig())
  .option("--algorithm <name>", help.algorithm)
  .option("--order <directions>", help.order)
  .option("--json", help.solveJson)
  .addOption(locale())
  .addHelpText("after", examples("grade solve maze.yaml", "grade solve maze.yaml --algorithm stack --order E,S,W,N"))
  .action(run(() => import("./commands/solve.ts")));

program
  .command("init")
  .description(help.init)
  .argument("[dir]", help.initDir)
  .option("--preset <name>", help.preset, "lab")
  .addOption(locale())
  .option("--from <solution>", help.initFrom)
  .option("--ci <service>", help.ci)
  .option("--shards <n>", help.shards)
  .addHelpText(
    "after",
    examples("grade init", "grade init lab2 --preset classic --locale zh-CN", "grade init --ci github"),
  )
  .action(run(() => import("./commands/init.ts")));

program
  .command("generate")
  .description(help.generate)
  .option("--family <name>", help.family)
  .option("--size <size>", help.size)
  .option("--seed <seed>", help.seed)
  .option("--count <n>", help.count)
  .option("--moves <n>", help.moves)
  .option("--wall <symbol>", help.wall)
  .option("--goal <goal>", help.goal)
  .option("--exit <kind>", help.exit)
  .addOption(optionalConfig())
  .option("--out <dir>", help.generateOut)
  .addHelpText("after", examples("grade generate --family loops --size 21 --seed 7 --count 5 --out fixtures/loops"))
  .action(run(() => import("./commands/generate.ts")));

program
  .command("verify")
  .description(help.verify)
  .argument("[samples]", help.samples)
  .addOption(config())
  .addOption(sandbox())
  .addHelpText("after", examples("grade verify", "grade verify samples/"))
  .action(run(() => import("./commands/verify.ts")));

program
  .command("handout")
  .description(help.handout)
  .addOption(config())
  .addOption(out("handout"))
  .addHelpText("after", examples("grade handout --out kit"))
  .action(run(() => import("./commands/handout.ts")));

program
  .command("rerun")
  .description(help.rerun)
  .argument("<submissions>", help.rerunSubmissions)
  .argument("<id>", help.student)
  .argument("<maze>", help.mazeName)
  .addOption(config())
  .addOption(out("reports"))
  .addOption(roster())
  .addOption(sandbox())
  .addHelpText("after", examples("grade rerun submissions/ 2023001 ten-by-ten"))
  .action(run(() => import("./commands/rerun.ts")));

program
  .command("merge")
  .description(help.merge)
  .argument("<dirs...>", help.shardDirs)
  .addOption(out("reports"))
  .addOption(replace())
  .addOption(minScore())
  .addHelpText("after", examples("grade merge shard-1 shard-2 --out reports"))
  .hook("postAction", rememberRun)
  .action(run(() => import("./commands/merge.ts")));

program
  .command("gradescope")
  .description(help.gradescope)
  .addOption(config())
  .option("--out <file>", help.zip, "autograder.zip")
  .addOption(new Option("--run <dir>", help.run).hideHelp())
  .addHelpText("after", examples("grade gradescope"))
  .action(run(() => import("./commands/gradescope.ts")));

program
  .command("setup")
  .description(help.setup)
  .option("--check", help.checkOnly)
  .addOption(sandbox())
  .addHelpText("after", examples("grade setup", "grade setup --check"))
  .action(run(() => import("./commands/setup.ts")));

async function main(): Promise<void> {
  if (process.argv.length <= 2) program.help({ error: true });
  await program.parseAsync();
}

// Commander has already printed its help or its error.
main().catch(({ exitCode }: CommanderError) => (process.exitCode = exitCode === 0 ? 0 : 2));
