// Runs the course's checker as the ICPC problem package runs an output validator.
import { basename } from "node:path";
import type { FailedBuild, BuiltProgram } from "../../execution/built-program.ts";
import type { Executor, Job } from "../../execution/executor.ts";
import type { LiteralCase, StaffCode } from "../../model/literal.ts";
import { describeEnding } from "../../runner/run-status.ts";
import { decodeText } from "../../util/decode.ts";

export type Checked =
  | { readonly kind: "accepted" | "rejected"; readonly message: string }
  /** `problem` quotes nothing of a hidden case. */
  | { readonly kind: "failed"; readonly problem: string };

const [ACCEPTED, REJECTED] = [42, 43];
const MIN_CPU_SECONDS = 10;
const MIN_MEMORY_MB = 1024;
const OUTPUT_BYTES = 8 << 20;
const MAX_MESSAGE_LENGTH = 2000;
const [INPUT, ANSWER, FEEDBACK] = ["case.in", "case.ans", "feedback/"];

export function buildChecker({ files }: StaffCode, job: Job, executor: Executor): Promise<BuiltProgram | FailedBuild> {
  const limits = { ...job.limits, memoryMb: Math.max(MIN_MEMORY_MB, job.limits.memoryMb) };
  return executor.build({ ...job, files, limits, options: { strict: false, languages: job.options.languages } });
}

export async function check(
  built: BuiltProgram | FailedBuild,
  { origin }: StaffCode,
  args: readonly string[],
  { name, input, answer, hidden }: LiteralCase,
  output: string,
  cpuSeconds: number,
): Promise<Checked> {
  const failed = (...details: string[]): Checked => ({
    kind: "failed",
    problem: [basename(origin), ...details].filter(Boolean).join(": "),
  });
  if (built.kind !== "program") return failed(built.error.message);
  const files = Object.entries({ [INPUT]: input, [ANSWER]: answer, [`${FEEDBACK}.keep`]: "" }).map(([path, text]) => ({
    path,
    bytes: Buffer.from(text),
  }));
  const messageFiles = [`${FEEDBACK}teammessage.txt`, `${FEEDBACK}judgemessage.txt`];
  const cpuMs = 1000 * Math.max(MIN_CPU_SECONDS, cpuSeconds);
  const execution = await built.run({
    input: { text: output, files, args: [INPUT, ANSWER, FEEDBACK, ...args], messageFiles },
    limits: { cpuMs, idleMs: cpuMs, outputBytes: OUTPUT_BYTES },
    mode: "plain",
    secret: hidden,
  });
  const { ending, stdout, stderr } = execution;
  if (ending.kind === "exit" && (ending.code === ACCEPTED || ending.code === REJECTED)) {
    const message = decodeText(stdout).trim().slice(0, MAX_MESSAGE_LENGTH);
    return { kind: ending.code === ACCEPTED ? "accepted" : "rejected", message };
  }
  const how = ending.kind === "stopped" ? `${ending.stop} limit` : (describeEnding(execution) ?? "exit code 0");
  return hidden ? failed(how) : failed(name, how, decodeText(stderr).trim().split("\n").at(-1)!.slice(0, 200));
}
