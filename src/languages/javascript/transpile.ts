// Turns TypeScript, and JavaScript that mixes `import` with `require`, into what Node runs.
import { runInNewContext } from "node:vm";
import { type Transform, transform } from "sucrase";
import { REFUSALS } from "../../words/refusals.ts";
import { compileWithTsc, loadTsc, type Scripts } from "./tsc.ts";

export interface Script {
  readonly path: string;
  readonly text: string;
  /** The text without its comments and strings. */
  readonly code: string;
  readonly transforms: Transform[];
}

/** The transpilers run in our own process, and a crafted file can keep them busy for ever. */
const MAX_CPU_MS = 3000;
/** sucrase drops namespaces, and leaves decorators and `accessor` fields for Node to reject. */
const BEYOND_SUCRASE = /\b(?:namespace|module) +[\p{L}\d_$.]+\s{0,40}\{|@[\p{L}_$(]|\baccessor +[\p{L}_$#]/u;
/** Only the other files show whether such a name is a type, which an ES module cannot export. */
const MAY_EXPORT_TYPE = /\bexport\s{0,9}\{|\bexport default [\p{L}\d_$]+;? *$/mu;

/** Returns what `work` gives, or a compile error if it runs out of time or stack. */
function withinLimits<Result>(work: () => Result): Result | string {
  // Only wall time can interrupt it, so on a busy machine it is tried again for longer.
  for (let timeout = 1.5 * MAX_CPU_MS; ; timeout *= 3) {
    const start = process.cpuUsage();
    try {
      return runInNewContext("work()", { work }, { timeout }) as Result;
    } catch (error) {
      if (error instanceof RangeError) return REFUSALS.tooComplex;
      if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
      if (process.cpuUsage(start).user / 1000 >= MAX_CPU_MS) return REFUSALS.tooComplex;
    }
  }
}

/** sucrase keeps every line's number. */
function withSucrase(scripts: readonly Script[]): Scripts | string {
  const emitted = new Map<string, string>();
  for (const { path, text, transforms } of scripts) {
    try {
      emitted.set(path, transform(text, { transforms, disableESTransforms: true }).code);
    } catch (error) {
      if (error instanceof RangeError || error instanceof TypeError) throw error;
      const { message, loc } = error as Error & { loc?: { line: number } };
      return `${path}:${loc?.line ?? 1}: error: ${message.replace(/ \(\d+:\d+\)$/, "")}`;
    }
  }
  return emitted;
}

/** Returns the JavaScript, or a compiler's error output. */
export function transpile(scripts: readonly Script[], asModule: boolean, legacyDecorators: boolean): Scripts | string {
  const typed = scripts.filter(({ transforms }) => transforms.includes("typescript"));
  const needsTsc = ({ code, transforms }: Script): boolean =>
    BEYOND_SUCRASE.test(code) || (!transforms.includes("imports") && MAY_EXPORT_TYPE.test(code));
  if (!typed.some(needsTsc)) {
    const quick = withinLimits(() => withSucrase(scripts));
    // TypeScript's compiler has the last word on whether TypeScript is valid.
    if (typeof quick !== "string" || quick === REFUSALS.tooComplex || typed.length === 0) return quick;
  }
  // Loading it is not charged to the student.
  loadTsc();
  return withinLimits(() => {
    const plain = withSucrase(scripts.filter((script) => !typed.includes(script)));
    if (typeof plain === "string") return plain;
    const compiled = compileWithTsc(new Map(typed.map(({ path, text }) => [path, text])), asModule, legacyDecorators);
    return typeof compiled === "string" ? compiled : new Map([...plain, ...compiled]);
  });
}
