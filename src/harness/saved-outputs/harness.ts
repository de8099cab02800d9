import { posix } from "node:path";
import type { SourceFile } from "../../model/program.ts";
import { decodeText } from "../../util/decode.ts";
import type { Sitting } from "../../runner/case-runner.ts";
import type { Case } from "../../assignment/test-plan.ts";

const nameOf = ({ path }: SourceFile): string =>
  posix
    .basename(path)
    .toLowerCase()
    .replace(/(\.txt)+$/, ".txt");

/** The files `<fixture>.txt` as if a program had printed them; null if there is none. */
export function savedSittings(
  files: readonly SourceFile[],
  cases: readonly Case[],
  encoding: string | null,
): Sitting[] | null {
  // Windows hides extensions, so `maze.txt.txt` is common.
  const byName = new Map(files.map((file) => [nameOf(file), file.bytes]));
  const saved = (name: string): Uint8Array | undefined => byName.get(`${name.toLowerCase()}.txt`);
  // A maze that is in two groups is named `stem@group` in the second.
  const outputs = cases.map(({ fixture }) => saved(fixture) ?? saved(fixture.replace(/@[^@]*$/, "")));
  if (outputs.every((bytes) => bytes === undefined)) return null;
  return cases.map((question, index) => {
    // Each file may have been saved by another tool, in another encoding.
    const stdout = Buffer.from(decodeText(outputs[index] ?? new Uint8Array(), encoding ?? undefined));
    const execution = {
      ending: { kind: "exit", code: 0 },
      cpuMs: 0,
      memoryKb: null,
      stdout,
      stderr: new Uint8Array(),
    } as const;
    return { question, input: "", execution, failure: null };
  });
}
