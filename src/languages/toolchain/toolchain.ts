import type { BuildOptions, SourceFile } from "../../model/program.ts";
import { chooseEntry } from "../choose/entry.ts";
import { languagesIn } from "../languages.ts";

/** Names the tools that would build and run these files. It throws if one that they need is missing. */
export async function toolchainId(
  files: readonly SourceFile[],
  options: BuildOptions,
  toolchainCache: string,
): Promise<string> {
  const present = languagesIn(files, options.languages);
  const language = present.length > 1 ? chooseEntry(files, present, options).language : present[0];
  const tools = (await language?.tools(files, toolchainCache)) ?? [];
  return tools.map(({ id }) => id).join(" ");
}
