import { createReadStream, readFileSync, statSync } from "node:fs";
import { readMazeFile } from "../../assignment/read-maze.ts";
import { judgeSubmission } from "../../judge/judge.ts";
import { describeJudgement, explainAlone } from "../../report/content/answer.ts";
import { print } from "../../report/log.ts";
import { toEvidence } from "../../runner/evidence.ts";
import { decodeText } from "../../util/decode.ts";
import { UsageError } from "../../words/usage-error.ts";
import { WORDS } from "../../words/words.ts";
import { type MazeOptions, mazeSettings } from "../maze-settings.ts";

/** Holds a route through every cell of the largest maze, and stops a program that prints for ever. */
const MAX_OUTPUT_MB = 256;
const EXIT_CODES = { pass: 0, "wrong-answer": 1, undecided: 3 } as const;

async function readOutput(file: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    const stats = file === "-" ? null : statSync(file);
    if (stats?.isFile() && stats.size <= MAX_OUTPUT_MB * 2 ** 20) return readFileSync(file);
    for await (const chunk of file === "-" ? process.stdin : createReadStream(file)) {
      size += chunk.length;
      if (size > MAX_OUTPUT_MB * 2 ** 20) break;
      chunks.push(chunk);
    }
  } catch (error) {
    throw new UsageError(({ cli }) => cli.outputUnreadable(file, (error as Error).message));
  }
  if (size > MAX_OUTPUT_MB * 2 ** 20) throw new UsageError(({ cli }) => cli.outputTooLarge(file, MAX_OUTPUT_MB));
  return Buffer.concat(chunks);
}

export default async function check(mazeFile: string, outputFile: string, options: MazeOptions): Promise<number> {
  const maze = await readMazeFile(mazeFile, options.config);
  const settings = await mazeSettings(options);
  const words = WORDS[settings.locale];
  const output = decodeText(await readOutput(outputFile), settings.encoding ?? undefined);
  const { dialect, judgements } = judgeSubmission([{ maze, output }], settings.output);
  const judgement = judgements[0]!;
  const { verdict, fault, path } = judgement;
  if (options.json) {
    print(JSON.stringify({ verdict, fault, path, message: describeJudgement(maze, judgement, dialect, words) }));
  } else {
    const { renderTerminal } = await import("../../report/text/terminal.ts");
    const evidence = toEvidence(
      { maze, input: "", output, stderr: "", verdict, judgement, ending: null, finished: true },
      null,
    );
    print(renderTerminal(explainAlone(evidence, dialect, words), words));
  }
  return EXIT_CODES[verdict];
}
