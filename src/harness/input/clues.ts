// The evidence on how a program takes a maze that costs no run of its own.
import { posix } from "node:path";
import type { SourceFile } from "../../model/program.ts";
import { groupBy } from "../../util/group-by.ts";
import type { Option } from "./outline.ts";
import { isDataFile } from "../data-files.ts";
import { type Keys, keysIn } from "./menus.ts";
import { type Sample, sampleIn } from "./sample-file.ts";
import { type SourceClues, sourceCluesOf } from "./source-clues.ts";

export interface Clues {
  readonly source: SourceClues;
  /** Maze files that were handed in, those that the code names first. */
  readonly samples: readonly Sample[];
  readonly keys: Keys;
  readonly asksForFile: boolean;
}

const MAX_DATA_FILES = 40;
const MAX_SAMPLES = 2;
const MAX_KEYS = 5;
const ASKS_FOR_FILE = /file|path of|文件|arquivo|archivo|fichier|datei/i;

/** `printed` is the output of any run, which begins with the program's prompts. */
export async function cluesOf(files: readonly SourceFile[], printed: string): Promise<Clues> {
  const source = await sourceCluesOf(files);
  const isNamed = ({ path }: SourceFile): boolean =>
    source.inputFiles.some((name) => name.endsWith(posix.basename(path)));
  const data = files.filter(isDataFile).sort((a, b) => Number(isNamed(b)) - Number(isNamed(a)));
  const strings = source.strings.filter((text) => !source.inputFiles.includes(text)).join("\n");
  const shown = keysIn(printed);
  // A menu that comes after the maze has not been shown yet.
  const written = source.typed.length > 0 ? keysIn(strings) : shown;
  const quitting = [...new Set([...shown.quitting, ...written.quitting])];
  const unlabelled = source.choices
    .filter((key) => !quitting.includes(key))
    .map((key, rank): Option<string> => [key, 0.2 * rank]);
  const later = [...written.onward, ...unlabelled].map(([key, cost]): Option<string> => [key, cost + 0.2]);
  const onward = [...groupBy([...shown.onward, ...later], ([key]) => key).values()].map(([first]) => first);
  return {
    source,
    samples: data
      .slice(0, MAX_DATA_FILES)
      .flatMap((file) => sampleIn(file) ?? [])
      .slice(0, MAX_SAMPLES),
    keys: { onward: onward.sort((a, b) => a[1] - b[1]).slice(0, MAX_KEYS), quitting },
    asksForFile: ASKS_FOR_FILE.test(source.isParsed ? strings : printed),
  };
}
