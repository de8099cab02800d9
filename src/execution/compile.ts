import type { Compile, Limits } from "../model/program.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";

const MEMORY_MB = 1536;
const PROCESSES = 64;
const LOG_BYTES = 4 << 20;
const IDLE_MS = 10_000;

export function compilerIn(sandbox: Sandbox, limits: Pick<Limits, "compileSeconds">): Compile {
  return async (folder, launch) => {
    const spec = { launch, folder, role: "compiler", memoryMb: MEMORY_MB, processes: PROCESSES } as const;
    await using box = await sandbox.open(spec);
    const runLimits = { cpuMs: limits.compileSeconds * 1000, idleMs: IDLE_MS, outputBytes: LOG_BYTES };
    const { ending, stdout, stderr } = await box.run({ text: "" }, runLimits, "plain");
    const log = Buffer.concat([stdout, stderr]);
    // No limit of ours sends this signal, so the host did, most likely because it ran out of memory.
    if (ending.kind === "signal" ? ending.signal === "SIGKILL" : log.includes("Killed signal terminated program")) {
      throw new Error("the compiler was killed from outside the grader");
    }
    if (ending.kind === "exit" && ending.code === 0) return { status: "ok", log };
    // A compiler stopped for printing too many errors has still printed the first, so it counts as failed.
    return { status: ending.kind === "stopped" && ending.stop !== "output" ? "stopped" : "failed", log };
  };
}
