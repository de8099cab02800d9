import { join } from "node:path";
import { readGenerateOptions } from "../../assignment/generate-options.ts";
import { makeMaze, randomSeed } from "../../assignment/generated.ts";
import { formatMaze } from "../../assignment/maze-file.ts";
import { exists, writeNewFile } from "../../assignment/new-files.ts";
import { readConfigRules } from "../../assignment/read-maze.ts";
import { MAX_GENERATED } from "../../assignment/schema.ts";
import { print, printError } from "../../report/log.ts";
import { UsageError } from "../../words/usage-error.ts";
import { userLocale } from "../../report/user-locale.ts";
import { WORDS } from "../../words/words.ts";

type Options = Partial<
  Record<"family" | "size" | "seed" | "count" | "moves" | "wall" | "goal" | "exit" | "config" | "out", string>
>;

export default function generate(options: Options): number {
  const { recipe, rules } = readGenerateOptions(options, readConfigRules(options.config), "--");
  const count = Number(options.count ?? 1);
  if (!Number.isInteger(count) || count < 1 || count > MAX_GENERATED) {
    throw new UsageError(({ cli }) => cli.wholeNumber("--count", MAX_GENERATED));
  }
  const { out, seed = randomSeed() } = options;
  if (out === undefined && count > 1) throw new UsageError(({ cli }) => cli.mazesNeedFolder);

  const mazeText = (number: number): string => formatMaze(makeMaze(recipe, rules, seed, [number]));
  if (out === undefined) print(mazeText(1).trimEnd());
  else {
    const names = Array.from(
      { length: count },
      (_, index) => `${recipe.family}-${recipe.rows}x${recipe.columns}-${index + 1}.yaml`,
    );
    const taken = names.find((name) => exists(join(out, name)));
    if (taken) throw new UsageError(({ cli }) => cli.alreadyExists(join(out, taken)));
    names.forEach((name, index) => writeNewFile(out, name, mazeText(index + 1)));
    print(names.map((name) => join(out, name)).join("\n"));
  }
  if (options.seed === undefined) printError(WORDS[userLocale()].cli.sameAgain(seed));
  return 0;
}
