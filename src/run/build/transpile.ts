import { runInNewContext } from "node:vm";
import { type Transform, transform } from "sucrase";
import { TOO_COMPLEX } from "./errors.ts";

/** The transpiler runs in our own process, and a crafted file can keep it busy for ever. */
const TIMEOUT_MS = 3000;

/** The JavaScript, line for line, or a compiler's complaint about `path`. */
export function transpile(text: string, transforms: Transform[], path: string): { code: string } | { log: string } {
  const work = (): string => transform(text, { transforms, disableESTransforms: true }).code;
  try {
    return { code: runInNewContext("work()", { work }, { timeout: TIMEOUT_MS }) as string };
  } catch (error) {
    const { message, loc, code } = error as NodeJS.ErrnoException & { loc?: { line: number } };
    if (code === "ERR_SCRIPT_EXECUTION_TIMEOUT" || error instanceof RangeError) return { log: TOO_COMPLEX };
    return { log: `${path}:${loc?.line ?? 1}: error: ${message.replace(/ \(\d+:\d+\)$/, "")}` };
  }
}
