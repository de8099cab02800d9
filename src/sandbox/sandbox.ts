import type { Launch, Protection, SourceFile } from "../model/program.ts";

export const SCRATCH_LIMITS = { bytes: 32 << 20, files: 5000 } as const;

/** Why we stopped a run. `idle` means that it was asleep or blocked for too long. */
export type Stop = "cpu" | "idle" | "memory" | "output" | "scratch";

export type Ending =
  | { readonly kind: "exit"; readonly code: number }
  | { readonly kind: "signal"; readonly signal: string }
  | { readonly kind: "stopped"; readonly stop: Stop };

/** The facts of one run. */
export interface Execution {
  readonly ending: Ending;
  readonly cpuMs: number;
  /** Peak memory, if it was measured. */
  readonly memoryKb: number | null;
  readonly stdout: Uint8Array;
  /** The whole length of standard output, where only part of it is kept. */
  readonly printedBytes?: number;
  readonly stderr: Uint8Array;
}

/** What a program is given. */
export interface ProgramInput {
  /** On standard input. */
  readonly text: string;
  /** Put in the working folder first. */
  readonly files?: readonly SourceFile[];
  /** The program's arguments, before `argument`. None holds a control character. */
  readonly args?: readonly string[];
  readonly argument?: string;
  /** Files whose text is added to standard output afterwards, as `answerFile`'s is. Their names have no spaces. */
  readonly messageFiles?: readonly string[];
  /** A file whose text is added to standard output afterwards. */
  readonly answerFile?: string;
  /** For the program's random numbers, in place of the usual one. */
  readonly seed?: number;
}

export const argumentsOf = ({ args = [], argument }: ProgramInput): string[] => [
  ...args,
  ...(argument ? [argument] : []),
];

/**
 * `measured` adds peak memory. `unlimited-memory` does too, and lets the program ask for any amount.
 * `stdin-open` keeps input open after its last line, as a keyboard does, and turns off output buffering.
 */
export type RunMode = "plain" | "measured" | "unlimited-memory" | "stdin-open";

export interface RunLimits {
  readonly cpuMs: number;
  readonly idleMs: number;
  readonly outputBytes: number;
  /** How much to keep of the start of a stopped run's output. */
  readonly keptIfStoppedBytes?: number;
  /** Of a finished run's output that is longer than this, only the start and the end are kept. */
  readonly keptBytes?: number;
}

export interface BoxSpec {
  readonly launch: Launch;
  /** The folder on the host that `{build}` stands for. */
  readonly folder: string;
  /** A compiler works in that folder and may write there. A program works in an empty one. */
  readonly role: "compiler" | "program";
  readonly memoryMb: number;
  readonly processes: number;
}

/** One running sandbox, which runs one command on input after input. It throws when the fault is ours. */
export interface Box extends AsyncDisposable {
  run(input: ProgramInput, limits: RunLimits, mode: RunMode): Promise<Execution>;
  /** False once a run has left something behind, or had to be stopped. */
  isClean(): boolean;
}

/** Opens boxes, all with the same protection. */
export interface Sandbox extends AsyncDisposable {
  readonly protection: Protection;
  /** A new empty folder, which lasts no longer than the sandbox. */
  newFolder(): string;
  open(spec: BoxSpec): Promise<Box>;
}

/** The launch with its placeholders filled in, where the program sees its build at `build`. */
export function resolveLaunch({ launch, memoryMb }: BoxSpec, build: string): Pick<Launch, "command" | "env"> {
  const fill = (text: string): string =>
    text.replace(/\{(build|memoryMb)\}/g, (_match, name) => (name === "build" ? build : String(memoryMb)));
  const env = Object.entries(launch.env).map(([name, value]) => [name, fill(value)] as const);
  return { command: launch.command.map(fill), env: Object.fromEntries(env) };
}
