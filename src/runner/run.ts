import type { Maze } from "../maze/maze.ts";
import type { Limits, Program, SourceFile } from "../model/program.ts";
import type { Execution, ProgramInput, RunLimits } from "../sandbox/sandbox.ts";
import type { RunStatus } from "./run-status.ts";

/** A maze, and how the program is given it. */
export interface FedMaze {
  readonly maze: Maze;
  readonly hidden: boolean;
  readonly input: ProgramInput;
  /** The submission with this maze written into it, to be built for this run alone. */
  readonly files?: readonly SourceFile[];
}

/** One maze's run, not yet judged. */
export interface Run extends RunStatus {
  readonly fed: FedMaze;
  readonly execution: Execution;
  /** It was still drawing the steps of a search when we could give it no more time. */
  readonly stillDrawing?: true;
}

/** A run goes on a little past its limit, so that a near miss can be told from an endless loop. */
export const OVERTIME = 1.25;
export const IDLE_FACTOR = 3;
/** Enough to echo the maze, list every cell and draw it twice in colour. */
const OUTPUT_BYTES_PER_CELL = 96;
/** Some programs draw a frame for every step. */
const MAX_FRAMES_BYTES = 3 << 20;
/** Enough of a stopped run's output to show that it was drawing frames. */
const STOPPED_BYTES = { least: 64 << 10, perCell: 16 };
const ALL_PATHS_BYTES = 16 << 20;

export function cpuLimitMs(maze: Maze, { cpuSeconds }: Limits, { allowance }: Program): number {
  const seconds = cpuSeconds + allowance.startSeconds + (allowance.secondsPerMillionCells * maze.walls.length) / 1e6;
  return Math.round(seconds * 1000);
}

export function runLimits(maze: Maze, limits: Limits, program: Program): RunLimits {
  const cells = maze.walls.length;
  const cpuMs = cpuLimitMs(maze, limits, program);
  const extraBytes = maze.goal === "all" ? ALL_PATHS_BYTES : Math.min(MAX_FRAMES_BYTES, 8 * cells * cells);
  const outputKb = Math.ceil(limits.outputMb * 1024 + (OUTPUT_BYTES_PER_CELL * cells + extraBytes) / 1024);
  return {
    cpuMs: Math.round(cpuMs * OVERTIME),
    idleMs: cpuMs * IDLE_FACTOR,
    outputBytes: outputKb * 1024,
    keptIfStoppedBytes: Math.min(MAX_FRAMES_BYTES, STOPPED_BYTES.least + STOPPED_BYTES.perCell * cells),
  };
}

/** A run that was not made here, as if a program had printed this and ended. */
export function runThatPrinted(fed: FedMaze, stdout: Uint8Array): Run {
  const ending = { kind: "exit", code: 0 } as const;
  return { fed, failure: null, execution: { ending, cpuMs: 0, memoryKb: null, stdout, stderr: new Uint8Array() } };
}
