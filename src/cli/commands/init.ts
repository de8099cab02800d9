import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { randomSeed } from "../../assignment/generated.ts";
import { exists, writeNewFile } from "../../assignment/new-files.ts";
import { PRESETS, presetFiles, SAMPLE_FOLDER } from "../../assignment/presets.ts";
import { DEFAULT_CONFIG_FILE } from "../../assignment/read-maze.ts";
import { oneOf } from "../../assignment/nearest.ts";
import { print, say } from "../../report/log.ts";
import { UsageError } from "../../words/usage-error.ts";
import { chooseLocale } from "../maze-settings.ts";

interface Options {
  readonly preset: string;
  readonly locale?: string;
  readonly from?: string;
  readonly ci?: string;
  readonly shards?: string;
}

function hasStudents(folder: string): boolean {
  try {
    return readdirSync(join(folder, "submissions")).some((name) => !name.startsWith("."));
  } catch {
    return false;
  }
}

async function writeAssignment(folder: string, options: Options): Promise<void> {
  const preset = oneOf("--preset", options.preset, PRESETS);
  const locale = chooseLocale(options.locale, "en");
  const configFile = join(folder, DEFAULT_CONFIG_FILE);
  if (exists(configFile)) {
    throw new UsageError(({ cli }) => cli.configExists(configFile));
  }

  const { from } = options;
  const input =
    from === undefined ? undefined : await (await import("../infer-input.ts")).inputOfSolution(from, preset, locale);
  // A sample among real submissions would be graded as a student, and it reads only the preset's own input.
  const withSample = !hasStudents(folder) && !input;
  const files = Object.entries(presetFiles(preset, locale, randomSeed(), input));
  const kept = files.map(([path]) => path).filter((path) => exists(join(folder, path)));
  // The config goes last, so that a run that fails can be repeated.
  for (const [path, text] of files.toReversed()) {
    if (!kept.includes(path) && (withSample || !path.startsWith(SAMPLE_FOLDER))) writeNewFile(folder, path, text);
  }

  say(({ cli }) => cli.wroteAssignment(preset, configFile, join(folder, "fixtures", preset)));
  for (const path of kept) say(({ cli }) => cli.keptYours(join(folder, path)));
  say(({ cli }) => cli.keepSeed);
  if (resolve(folder) !== resolve()) print(`  cd ${/^[\w./\\-]+$/.test(folder) ? folder : `"${folder}"`}`);
  say(({ cli }) => cli.nextCommands(withSample));
}

export default async function init(folder: string = ".", options: Options): Promise<number> {
  if (options.ci === undefined && options.shards === undefined) {
    await writeAssignment(folder, options);
    return 0;
  }
  const { addCi, planCi } = await import("../ci/workflows.ts");
  const plan = planCi(options);
  if (!exists(join(folder, DEFAULT_CONFIG_FILE)) || options.from !== undefined) {
    await writeAssignment(folder, options);
    print("");
  }
  await addCi(folder, plan);
  return 0;
}
