// Takes the files `<fixture>.txt` as if a program had printed them.
import { posix } from "node:path";
import type { TestPlan } from "../../assignment/test-plan.ts";
import type { SourceFile } from "../../model/program.ts";
import { judgeRuns } from "../../runner/judge-runs.ts";
import { runThatPrinted } from "../../runner/run.ts";
import { decodeText } from "../../util/decode.ts";
import type { Harness } from "../harness.ts";

/** Windows hides extensions, so `maze.txt.txt` is common. */
const nameOf = ({ path }: SourceFile): string =>
  posix
    .basename(path)
    .toLowerCase()
    .replace(/(\.txt)+$/, ".txt");

/** Null if the files hold no saved output. */
export function savedOutputsHarness(
  files: readonly SourceFile[],
  { cases, encoding, judging }: TestPlan,
): Harness | null {
  const byName = new Map(files.map((file) => [nameOf(file), file.bytes]));
  const saved = (name: string): Uint8Array | undefined => byName.get(`${name.toLowerCase()}.txt`);
  // A maze that is in two groups is named `stem@group` in the second.
  const outputs = cases.map(({ fixture }) => saved(fixture) ?? saved(fixture.replace(/@[^@]*$/, "")));
  if (outputs.every((bytes) => bytes === undefined)) return null;
  const runs = cases.map((item, index) => {
    // Each file may have been saved by another tool, in another encoding.
    const text = decodeText(outputs[index] ?? new Uint8Array(), encoding ?? undefined);
    return runThatPrinted({ ...item, input: { text: "" } }, Buffer.from(text));
  });
  return {
    source: { kind: "saved-outputs" },
    feedBenchmark: () => null,
    test: async () => ({ cases, judged: judgeRuns(runs, judging, "utf-8"), hold: null }),
  };
}
