import { mergeShards } from "../../store/merge.ts";
import { exitCodeOf, printOutcome } from "../outcome.ts";

export default async function merge(
  folders: string[],
  options: { out: string; replace: boolean; minScore?: number },
): Promise<number> {
  const published = await mergeShards(folders, options.out, options.replace);
  printOutcome(published, options.out);
  return exitCodeOf(published.results.students, options.minScore);
}
