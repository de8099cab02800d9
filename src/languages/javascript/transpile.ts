import { runInNewContext } from "node:vm";
import { type Transform, transform } from "sucrase";
import { REFUSALS } from "../../words/refusals.ts";

/** The transpiler runs in our own process, and a crafted file can keep it busy for ever. */
const MAX_CPU_MS = 3000;

/** The JavaScript, line for line, or a compiler's complaint about `path`. */
export function transpile(text: string, transforms: Transform[], path: string): { code: string } | { log: string } {
  const work = (): string => transform(text, { transforms, disableESTransforms: true }).code;
  // Only wall time can interrupt it, so on a busy machine it is tried again for longer.
  for (let timeout = 1.5 * MAX_CPU_MS; ; timeout *= 3) {
    const start = process.cpuUsage();
    try {
      return { code: runInNewContext("work()", { work }, { timeout }) as string };
    } catch (error) {
      const { message, loc, code } = error as NodeJS.ErrnoException & { loc?: { line: number } };
      if (error instanceof RangeError) return { log: REFUSALS.tooComplex };
      if (error instanceof TypeError) throw error;
      if (code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") {
        return { log: `${path}:${loc?.line ?? 1}: error: ${message.replace(/ \(\d+:\d+\)$/, "")}` };
      }
      if (process.cpuUsage(start).user / 1000 >= MAX_CPU_MS) return { log: REFUSALS.tooComplex };
    }
  }
}
