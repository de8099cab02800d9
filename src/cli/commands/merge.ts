import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { similarAmong } from "../../grading/class-similarity.ts";
import { UsageError } from "../../words/usage-error.ts";
import { noteKept, joinEarlier, readEarlier, rememberRoster, ROSTER_COPY } from "../../store/earlier.ts";
import { openOutFolder } from "../../store/folder.ts";
import { exitCodeOf, publish } from "../../store/publish.ts";
import { recordFile } from "../../store/records.ts";
import { readShard, type Shard } from "../../store/shard.ts";

function checkComplete(shards: readonly Shard[]): void {
  const first = shards[0]!;
  const { count } = first.results.shard!;
  const byIndex = new Map<number, string>();
  for (const { folder, results, ids, buildId } of shards) {
    const refuse = (how: string): UsageError =>
      new UsageError(`${first.folder} and ${folder} ${how}. Grade the shards again, alike.`);
    if (buildId !== first.buildId) throw refuse("were graded by different versions of grade");
    if (results.assignment.hash !== first.results.assignment.hash)
      throw refuse("are from different assignments, seeds or weights");
    if (results.protection !== first.results.protection) throw refuse("were graded with different sandboxes");
    if (!isDeepStrictEqual(ids, first.ids)) throw refuse("are from different classes");
    const { index, count: ownCount } = results.shard!;
    if (ownCount !== count) throw refuse(`split the class differently, in ${count} and in ${ownCount}`);
    if (byIndex.has(index))
      throw new UsageError(`shard ${index}/${count} is repeated: ${byIndex.get(index)} and ${folder}.`);
    byIndex.set(index, folder);
  }
  const missing = Array.from({ length: count }, (_, index) => index + 1).filter((index) => !byIndex.has(index));
  if (missing.length > 0)
    throw new UsageError(`shards are missing: ${missing.map((index) => `${index}/${count}`).join(", ")}.`);
}

export default async function merge(
  folders: string[],
  options: { out: string; replace: boolean; minScore?: number },
): Promise<number> {
  if (folders.some((folder) => resolve(folder) === resolve(options.out))) {
    throw new UsageError(`--out ${options.out} is one of the shards. Choose another folder.`);
  }
  const shards = folders.map(readShard).sort((a, b) => a.results.shard!.index - b.results.shard!.index);
  checkComplete(shards);
  const { results, sheet, source, starter } = shards[0]!;
  const { assignment, protection, lms, unmatched, reference } = results;

  using out = openOutFolder(options.out);
  const earlier = readEarlier(out);
  const run = { assignment, source, column: sheet?.column, replace: options.replace };
  const whole = joinEarlier(out, earlier, { ...run, graded: shards.flatMap((shard) => shard.graded) });
  const { graded, kept, frozen } = whole;
  for (const shard of shards) {
    for (const { folder } of shard.results.students.filter(({ id }) => !kept.has(id)))
      out.add(recordFile(folder), readFileSync(join(shard.folder, recordFile(folder))));
  }
  const roster = join(shards[0]!.folder, ROSTER_COPY);
  if (earlier.roster && !existsSync(roster) && !options.replace) {
    throw new UsageError(`${options.out} was graded with a roster. Grade the shards with --roster, or add --replace.`);
  }
  rememberRoster(out, roster);
  const about = {
    assignment,
    protection,
    shard: null,
    lms,
    unmatched,
    reference,
    similar: await similarAmong(graded, starter),
  };
  const merged = await publish(out, options.out, { about, graded, sheet, frozen, previous: earlier.results });
  noteKept(whole);
  return exitCodeOf(merged, options.minScore);
}
