import type { Cores } from "./cores.ts";
import type { Limits, Program } from "../model/program.ts";
import type { Box, Execution, ProgramInput, RunMode, RunLimits, Sandbox } from "../sandbox/sandbox.ts";

export interface RunRequest {
  readonly input: ProgramInput;
  readonly limits: RunLimits;
  readonly mode: RunMode;
  /** The input is hidden from students, so no run whose output they see may follow it in the same box. */
  readonly secret: boolean;
  /** Run it while no other compile or run is going on. */
  readonly alone?: boolean;
}

export interface BoxPool extends AsyncDisposable {
  run(request: RunRequest): Promise<Execution>;
}

interface OpenBox {
  readonly box: Box;
  sawHiddenInput: boolean;
}

/** Runs one program, keeping a box for as long as it stays clean. Runs made at the same time get a box each. */
export function openBoxPool(
  program: Program,
  sandbox: Sandbox,
  { memoryMb, processes }: Pick<Limits, "memoryMb" | "processes">,
  cores: Cores,
  showsHiddenRuns = false,
): BoxPool {
  const idle: OpenBox[] = [];
  const spec = { launch: program, folder: program.folder, role: "program", memoryMb, processes } as const;

  const runOnce = async ({ input, limits, mode, secret }: RunRequest): Promise<Execution> => {
    const index = idle.findIndex(({ sawHiddenInput }) => secret || !sawHiddenInput);
    const open = index >= 0 ? idle.splice(index, 1)[0]! : { box: await sandbox.open(spec), sawHiddenInput: false };
    open.sawHiddenInput ||= secret;
    try {
      return await open.box.run(input, limits, mode);
    } finally {
      if (open.box.isClean() && !(secret && showsHiddenRuns)) idle.push(open);
      else await open.box[Symbol.asyncDispose]();
    }
  };

  return {
    run(request) {
      // A sandbox that dies gets one more chance before the student is left ungraded.
      const task = (): Promise<Execution> => runOnce(request).catch(() => runOnce(request));
      // Without namespaces, programs that run at the same time can see each other's command lines.
      const isAlone = request.alone || (request.secret && sandbox.protection === "uid");
      return isAlone ? cores.useAll(task) : cores.use(task);
    },
    async [Symbol.asyncDispose]() {
      await Promise.all(idle.splice(0).map(({ box }) => box[Symbol.asyncDispose]()));
    },
  };
}
