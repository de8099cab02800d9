import type { Compile, Limits } from "../model/program.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";

const MEMORY_MB = 1536;
const PROCESSES = 64;
const LOG_BYTES = 4 << 20;
const IDLE_MS = 10_000;

export function compilerIn(sandbox: Sandbox, limits: Pick<Limits, "compileSeconds">): Compile {
  return async (folder, launch) => {
    await using box = await sandbox.open({
      launch,
      folder,
      role: "compiler",
      memoryMb: MEMORY_MB,
      processes: PROCESSES,
    });
    const runLimits = { cpuMs: limits.compileSeconds * 1000, idleMs: IDLE_MS, outputBytes: LOG_BYTES };
    const { ending, stdout, stderr } = await box.run({ text: "" }, runLimits, "plain");
    const log = Buffer.concat([stdout, stderr]);
    // No limit of ours sends this signal, so the host did, most likely for want of memory.
    if (ending.kind === "signal" ? ending.signal === "SIGKILL" : log.includes("Killed signal terminated program")) {
      throw new Error("the compiler was killed from outside the grader");
    }
    if (ending.kind === "exit" && ending.code === 0) return { status: "ok", log };
    // A flood of errors still begins with the first one.
    return { status: ending.kind === "stopped" && ending.stop !== "output" ? "stopped" : "failed", log };
  };
}
