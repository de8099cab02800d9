import type { BuildOptions, SourceFile } from "../program.ts";
import { languageOf } from "./languages.ts";
import { findTool } from "./tools.ts";

export async function toolchainId(
  files: readonly SourceFile[],
  _options: BuildOptions,
  _toolchainCache: string,
): Promise<string> {
  return JSON.stringify(await Promise.all((languageOf(files)?.tools ?? []).map(findTool)));
}
