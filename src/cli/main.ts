// The commands and their options. Each command's code is loaded only when it runs.
import { Command, Option } from "commander";
import { filterLog } from "./ci/log.ts";
import { catchStrayErrors, reportFailure } from "./exit.ts";
import { config, jobs, locale, minScore, optionalConfig, out, replace, roster, sandbox, shard } from "./options.ts";

type Action = (...args: never[]) => number | Promise<number>;

const run =
  (load: () => Promise<{ default: Action }>) =>
  async (...args: unknown[]): Promise<void> => {
    const { default: action } = await load();
    process.exitCode = await action(...(args.slice(0, -1) as never[]));
  };

const examples = (...lines: string[]): string => `\nExamples:\n${lines.map((line) => `  ${line}`).join("\n")}`;

const program = new Command("grade")
  .description("Grades the maze lab: builds each student's program, runs it in a sandbox and checks its path.")
  .usage("<submissions> [options]\n       grade <command> [options]")
  .version(process.env.GRADE_VERSION!)
  .exitOverride()
  .showHelpAfterError("Add --help for the options.")
  .addHelpText(
    "after",
    `${examples(
      "grade init --preset lab           start an assignment in this folder",
      "grade submissions/                grade a class into reports/",
      "grade download.zip --roster r.csv grade an LMS download",
      "grade test maze.c                 try your own program",
      "grade check maze.yaml out.txt     judge one saved output",
      "grade class --help                the options for grading a class",
    )}

Exit codes:
  0  finished, even if students failed
  1  a check failed, or a score is under --min-score
  2  a mistake in the command, the config or the set-up
  3  a student could not be graded`,
  );

program
  .command("class", { isDefault: true })
  .description("grade a class (the default command)")
  .argument("<submissions>", "a folder or archive, each of whose children is a student")
  .addOption(config())
  .addOption(out("reports"))
  .addOption(roster())
  .option("--column <title or id>", "the gradebook column for the marks (default: the one titled as the assignment)")
  .addOption(replace())
  .addOption(jobs())
  .option("--no-cache", "rebuild and rerun every submission")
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
  .action(run(() => import("./commands/class.ts")));

program
  .command("test")
  .description("run your own program on the visible mazes, with no sandbox")
  .argument("[path]", "your source file or project folder")
  .addOption(config())
  .option("--watch", "run again whenever a file changes")
  .addOption(locale())
  .addHelpText("after", examples("grade test", "grade test maze.cpp --watch"))
  .action(run(() => import("./commands/test.ts")));

program
  .command("check")
  .description("judge one saved output")
  .argument("<maze>", "a maze file")
  .argument("<output>", "what the program printed, or - for standard input")
  .addOption(optionalConfig())
  .option("--json", "print {verdict, fault, path, message}")
  .addOption(locale())
  .addHelpText("after", examples("grade check maze.yaml output.txt", "./maze < input.txt | grade check maze.yaml -"))
  .action(run(() => import("./commands/check.ts")));

program
  .command("solve")
  .description("solve a maze with the reference solver")
  .argument("<maze>", "a maze file")
  .addOption(optionalConfig())
  .option("--algorithm <name>", "stack, recursive, queue, labels or all")
  .option("--order <directions>", "the order in which to try moves, such as E,S,W,N")
  .option("--json", "print {paths}")
  .addOption(locale())
  .addHelpText("after", examples("grade solve maze.yaml", "grade solve maze.yaml --algorithm stack --order E,S,W,N"))
  .action(run(() => import("./commands/solve.ts")));

program
  .command("init")
  .description("write a working assignment")
  .argument("[dir]", "where to write it")
  .option("--preset <name>", "lab, border or classic", "lab")
  .addOption(locale())
  .option("--ci <service>", "add files for github, gitlab or slurm, to a new or an existing assignment")
  .option("--shards <n>", "with --ci, grade the class in this many jobs")
  .addHelpText(
    "after",
    examples("grade init", "grade init lab2 --preset classic --locale zh-CN", "grade init --ci github"),
  )
  .action(run(() => import("./commands/init.ts")));

program
  .command("generate")
  .description("make mazes from a seed")
  .option("--family <name>", "simple, exits, loops, rooms, unsolvable, diagonal or serpentine")
  .option("--size <size>", "such as 15, or 10x20")
  .option("--seed <seed>", "any text; the same seed gives the same mazes")
  .option("--count <n>", "how many")
  .option("--moves <n>", "4 or 8")
  .option("--wall <symbol>", "the symbol for a wall")
  .option("--goal <goal>", "any, shortest or all")
  .option("--exit <kind>", "corner, random or border")
  .addOption(optionalConfig())
  .option("--out <dir>", "write files here, not to standard output")
  .addHelpText("after", examples("grade generate --family loops --size 21 --seed 7 --count 5 --out fixtures/loops"))
  .action(run(() => import("./commands/generate.ts")));

program
  .command("verify")
  .description("test the assignment before it is released")
  .argument("[samples]", "a folder of sample submissions that declare their results")
  .addOption(config())
  .addOption(sandbox())
  .addHelpText("after", examples("grade verify", "grade verify samples/"))
  .action(run(() => import("./commands/verify.ts")));

program
  .command("handout")
  .description("write the students' kit, which holds nothing hidden")
  .addOption(config())
  .addOption(out("handout"))
  .addHelpText("after", examples("grade handout --out kit"))
  .action(run(() => import("./commands/handout.ts")));

program
  .command("rerun")
  .description("show one student's run on one maze, for an appeal")
  .argument("<submissions>", "the class's folder or archive")
  .argument("<id>", "the student, as in grades.csv")
  .argument("<maze>", "the maze's name, as in the report")
  .addOption(config())
  .addOption(roster())
  .addOption(sandbox())
  .addHelpText("after", examples("grade rerun submissions/ 2023001 ten-by-ten"))
  .action(run(() => import("./commands/rerun.ts")));

program
  .command("merge")
  .description("join the shards of one class")
  .argument("<dirs...>", "each shard's output folder")
  .addOption(out("reports"))
  .addOption(replace())
  .addOption(minScore())
  .addHelpText("after", examples("grade merge shard-1 shard-2 --out reports"))
  .action(run(() => import("./commands/merge.ts")));

program
  .command("gradescope")
  .description("build a Gradescope autograder")
  .addOption(config())
  .option("--out <file>", "the zip to write", "autograder.zip")
  .addOption(new Option("--run <dir>", "grade the submission in this /autograder folder").hideHelp())
  .addHelpText("after", examples("grade gradescope"))
  .action(run(() => import("./commands/gradescope.ts")));

program
  .command("setup")
  .description("install the sandbox and compilers, and test each language")
  .option("--check", "test only, and install nothing")
  .addOption(sandbox())
  .addHelpText("after", examples("grade setup", "grade setup --check"))
  .action(run(() => import("./commands/setup.ts")));

filterLog();
catchStrayErrors();
async function main(): Promise<void> {
  if (process.argv.length <= 2) program.help({ error: true });
  await program.parseAsync();
}

main().catch((error: unknown) => (process.exitCode = reportFailure(error)));
