// A shard stores, beside its reports, all that `grade merge` needs: merging takes no config and no submissions.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Graded } from "../../grading/class.ts";
import type { Results, StudentDetail } from "../../grading/results.ts";
import type { Fingerprint } from "../../grading/similarity.ts";
import type { LmsSheet } from "../../intake/submission.ts";
import { buildId } from "../../package-file.ts";
import type { SourceFile } from "../../run/program.ts";
import { UsageError } from "../../usage-error.ts";
import type { OutFolder } from "./folder.ts";
import { parseResults, RESULTS_FILE } from "./publish.ts";

/** What all the shards of one class have in common. */
export interface ShardClass {
  readonly ids: readonly string[];
  readonly sheet: LmsSheet | null;
  readonly starter: readonly SourceFile[];
}

export interface Shard extends ShardClass {
  readonly buildId: string;
  readonly folder: string;
  readonly results: Results;
  readonly graded: readonly Graded[];
}

type StoredClass = ShardClass & Pick<Shard, "buildId">;

interface StoredStudent {
  readonly detail: StudentDetail | null;
  readonly fingerprint: Fingerprint | null;
  readonly files: readonly SourceFile[];
}

const CLASS_FILE = "shard/class.json";
const studentFile = (folder: string): string => `shard/students/${folder}.json`;

function toJson(value: StoredClass | StoredStudent): string {
  return JSON.stringify(value, function (this: Record<string, unknown>, key, converted: unknown) {
    return key === "bytes" ? Buffer.from(this.bytes as Uint8Array).toString("base64") : converted;
  });
}

function readJson<Value>(path: string): Value {
  try {
    return JSON.parse(readFileSync(path, "utf8"), (key, value) =>
      key === "bytes" ? Buffer.from(value, "base64") : value,
    );
  } catch {
    throw new UsageError(`${path} is missing or damaged. Copy the shard's whole folder, or grade that shard again.`);
  }
}

/** Dealt in turn from the sorted class, so that shards differ in size by one at most. */
export function shareOf<Item>(items: readonly Item[], shard: Results["shard"]): Item[] {
  return items.filter((_item, position) => !shard || position % shard.count === shard.index - 1);
}

export async function addShard(out: OutFolder, common: ShardClass, graded: readonly Graded[]): Promise<void> {
  out.add(CLASS_FILE, toJson({ ...common, buildId: buildId() }));
  for (const { result, detail, fingerprint, files } of graded) {
    out.add(
      studentFile(result.folder),
      toJson({ detail: detail(), fingerprint, files: fingerprint ? await files() : [] }),
    );
  }
}

export function readShard(folder: string): Shard {
  const path = join(folder, RESULTS_FILE);
  if (!existsSync(path)) throw new UsageError(`${folder} holds no ${RESULTS_FILE}, so that shard did not finish.`);
  const results = parseResults(readFileSync(path), path);
  if (!results.shard) throw new UsageError(`${folder} is not a shard: it was graded without --shard.`);
  const graded = results.students.map((result): Graded => {
    const stored = (): StoredStudent => readJson(join(folder, studentFile(result.folder)));
    return {
      result,
      fingerprint: stored().fingerprint,
      detail: () => stored().detail,
      files: async () => stored().files,
    };
  });
  const common = readJson<StoredClass>(join(folder, CLASS_FILE));
  const ids = results.students.map(({ id }) => id);
  if (!isDeepStrictEqual(ids, shareOf(common.ids, results.shard)))
    throw new UsageError(`${path} does not hold its share of the class. Grade that shard again.`);
  return { ...common, folder, results, graded };
}
