import { existsSync } from "node:fs";
import { type Assignment, LOCALES, type Locale } from "../model/assignment.ts";
import { oneOf } from "../assignment/nearest.ts";
import { DEFAULT_CONFIG_FILE, readConfigYaml } from "../assignment/read-maze.ts";

export interface MazeOptions {
  readonly config?: string;
  readonly locale?: string;
  readonly json?: boolean;
}

type Settings = Pick<Assignment, "locale" | "output" | "encoding">;

export function chooseLocale(option: string | undefined, configured: Locale): Locale {
  return option === undefined ? configured : oneOf("--locale", option, LOCALES);
}

/** What a command on one maze takes from the config, if there is one. Few configs need the slow, full check. */
export async function mazeSettings({ config, locale }: MazeOptions): Promise<Settings> {
  const file = config ?? DEFAULT_CONFIG_FILE;
  const data = config !== undefined || existsSync(file) ? readConfigYaml(file).data : {};
  const chosen = chooseLocale(locale, data.locale === "zh-CN" ? "zh-CN" : "en");
  if (data.output === undefined && data.encoding === undefined)
    return { locale: chosen, output: { pinned: {}, noPathPhrases: [] }, encoding: null };
  const { loadAssignment } = await import("../assignment/load.ts");
  const { output, encoding } = await loadAssignment(file, { hidden: false });
  return { locale: chosen, output, encoding };
}
