// What an output folder stores beside its reports, so that a later run or a merge needs no earlier submissions.
import { readFileSync } from "node:fs";
import type { Graded } from "../grading/class.ts";
import type { SourceFile } from "../model/program.ts";
import type { StudentDetail, StudentResult } from "../model/results.ts";
import type { SubmissionFingerprints } from "../similarity/similarity.ts";
import { UsageError } from "../words/usage-error.ts";
import type { OutFolder } from "./folder.ts";

const RECORD_VERSION = 1;

export interface StudentRecord extends Pick<Graded, "skipped" | "choice"> {
  readonly version: typeof RECORD_VERSION;
  /** Before the late penalty and overrides, which each run applies anew. */
  readonly result: StudentResult;
  readonly detail: StudentDetail | null;
  readonly fingerprint: SubmissionFingerprints | null;
  readonly files: readonly SourceFile[];
}

export const recordFile = (folder: string): string => `records/students/${folder}.json`;

export function toJson(value: object): string {
  return JSON.stringify(value, function (this: Record<string, unknown>, key, converted: unknown) {
    return key === "bytes" ? Buffer.from(this.bytes as Uint8Array).toString("base64") : converted;
  });
}

export function readJson<Value>(path: string): Value {
  try {
    return JSON.parse(readFileSync(path, "utf8"), (key, value) =>
      key === "bytes" ? Buffer.from(value, "base64") : value,
    );
  } catch {
    throw new UsageError(({ cli }) => cli.damagedRecord(path));
  }
}

export async function recordOf({
  result,
  detail,
  fingerprint,
  files,
  skipped,
  choice,
}: Graded): Promise<StudentRecord> {
  // Without a hash, the work is missing or could not be opened.
  const sources = result.sourceHash === null ? [] : await files();
  return { version: RECORD_VERSION, result, detail: detail(), fingerprint, files: sources, skipped, choice };
}

export async function addRecords(out: OutFolder, unadjusted: readonly Graded[]): Promise<void> {
  for (const graded of unadjusted) out.add(recordFile(graded.result.folder), toJson(await recordOf(graded)));
}

/** The bulky parts are read again on demand, so that a large class stays small. */
export function readRecord(path: string): Graded {
  const stored = (): StudentRecord => readJson(path);
  const { version, result, fingerprint, skipped, choice } = stored();
  if (version !== RECORD_VERSION) throw new UsageError(({ cli }) => cli.newerVersion(path));
  return { result, fingerprint, skipped, choice, detail: () => stored().detail, files: async () => stored().files };
}
