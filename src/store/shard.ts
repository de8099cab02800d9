// A shard stores, beside its reports, all that `grade merge` needs: merging takes no config and no submissions.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Graded } from "../grading/class.ts";
import type { Results } from "../model/class-results.ts";
import type { SourceFile } from "../model/program.ts";
import type { UploadSheet } from "../report/exports/mark-column.ts";
import { buildId } from "../util/package-file.ts";
import { UsageError } from "../words/usage-error.ts";
import type { OutFolder } from "./folder.ts";
import { parseResults, RESULTS_FILE } from "./publish.ts";
import { readJson, readRecord, recordFile, toJson } from "./records.ts";

/** What all the shards of one class have in common. */
export interface ShardClass {
  readonly ids: readonly string[];
  readonly sheet: UploadSheet | null;
  readonly source: string;
  readonly starter: readonly SourceFile[];
}

export interface Shard extends ShardClass {
  readonly buildId: string;
  readonly folder: string;
  readonly results: Results;
  readonly graded: readonly Graded[];
}

type StoredClass = ShardClass & Pick<Shard, "buildId">;

const CLASS_FILE = "records/shard.json";

/** Dealt in turn from the sorted class, so that shards differ in size by one at most. */
export function shareOf<Item>(items: readonly Item[], shard: Results["shard"]): Item[] {
  return items.filter((_item, position) => !shard || position % shard.count === shard.index - 1);
}

export function addShard(out: OutFolder, common: ShardClass): void {
  out.add(CLASS_FILE, toJson({ ...common, buildId: buildId() } satisfies StoredClass));
}

export function readShard(folder: string): Shard {
  const path = join(folder, RESULTS_FILE);
  if (!existsSync(path)) throw new UsageError(({ cli }) => cli.shardUnfinished(folder, RESULTS_FILE));
  const results = parseResults(readFileSync(path), path);
  if (!results.shard) throw new UsageError(({ cli }) => cli.notShard(folder));
  const graded = results.students.map((result) => ({ ...readRecord(join(folder, recordFile(result.folder))), result }));
  const common = readJson<StoredClass>(join(folder, CLASS_FILE));
  const ids = results.students.map(({ id }) => id);
  if (!isDeepStrictEqual(ids, shareOf(common.ids, results.shard)))
    throw new UsageError(({ cli }) => cli.shardIncomplete(path));
  return { ...common, folder, results, graded };
}
