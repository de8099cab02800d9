import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { similarAmong, similarityGapsAmong } from "../grading/class-similarity.ts";
import { UsageError } from "../words/usage-error.ts";
import type { Words } from "../words/words.ts";
import { joinEarlier, readEarlier, rememberRoster, ROSTER_COPY } from "./earlier.ts";
import { openOutFolder } from "./folder.ts";
import { type Published, publish } from "./publish.ts";
import { recordFile } from "./records.ts";
import { readShard, type Shard } from "./shard.ts";

function checkComplete(shards: readonly Shard[]): void {
  const first = shards[0]!;
  const { count } = first.results.shard!;
  const byIndex = new Map<number, string>();
  for (const { folder, results, ids, buildId } of shards) {
    const refuse = (how: keyof Words["cli"]["shardsDifferIn"]): UsageError =>
      new UsageError(({ cli }) => cli.shardsDiffer(first.folder, folder, cli.shardsDifferIn[how]));
    if (buildId !== first.buildId) throw refuse("build");
    if (results.assignment.hash !== first.results.assignment.hash) throw refuse("assignment");
    if (results.protection !== first.results.protection) throw refuse("sandbox");
    if (!isDeepStrictEqual(ids, first.ids)) throw refuse("class");
    const { index, count: ownCount } = results.shard!;
    if (ownCount !== count)
      throw new UsageError(({ cli }) => cli.shardsDiffer(first.folder, folder, cli.splitDifferently(count, ownCount)));
    if (byIndex.has(index))
      throw new UsageError(({ cli }) => cli.shardRepeated(index, count, byIndex.get(index)!, folder));
    byIndex.set(index, folder);
  }
  const missing = Array.from({ length: count }, (_, index) => index + 1).filter((index) => !byIndex.has(index));
  if (missing.length > 0)
    throw new UsageError(({ cli }) => cli.shardsMissing(missing.map((index) => `${index}/${count}`)));
}

export async function mergeShards(folders: readonly string[], outDir: string, replace: boolean): Promise<Published> {
  if (folders.some((folder) => resolve(folder) === resolve(outDir))) {
    throw new UsageError(({ cli }) => cli.outIsShard(outDir));
  }
  const shards = folders.map(readShard).sort((a, b) => a.results.shard!.index - b.results.shard!.index);
  checkComplete(shards);
  const { results, sheet, source, starter } = shards[0]!;
  const { assignment, protection, lms, unmatched, reference } = results;

  using out = openOutFolder(outDir);
  const earlier = readEarlier(out);
  const run = { assignment, source, column: sheet?.column, replace };
  const whole = joinEarlier(out, earlier, { ...run, graded: shards.flatMap((shard) => shard.graded) });
  for (const shard of shards) {
    for (const { folder } of shard.results.students.filter(({ id }) => !whole.kept.has(id)))
      out.add(recordFile(folder), readFileSync(join(shard.folder, recordFile(folder))));
  }
  const roster = join(shards[0]!.folder, ROSTER_COPY);
  if (earlier.roster && !existsSync(roster) && !replace) {
    throw new UsageError(({ cli }) => cli.mergeNeedsRoster(outDir));
  }
  rememberRoster(out, roster);
  const similar = await similarAmong(whole.graded, starter);
  const similarityGaps = await similarityGapsAmong(whole.graded, starter);
  const about = { assignment, protection, shard: null, lms, unmatched, reference, similar, similarityGaps };
  return await publish(out, { ...whole, about, sheet, previous: earlier.results });
}
