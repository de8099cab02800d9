import type { TestPlan } from "../assignment/test-plan.ts";
import type { Maze } from "../maze/maze.ts";
import { solve } from "../maze/solve.ts";
import type { BenchmarkPoint } from "../model/results.ts";
import type { CaseRunner } from "./case-runner.ts";
import { inDialect, type JudgedRuns, judgeRuns } from "./judge-runs.ts";
import type { FedMaze, Run } from "./run.ts";
import { getHeapStatistics } from "node:v8";
import { Bench } from "tinybench";

/** One size, with a run whose answer must be right for the figures to count. */
export interface TimedRun {
  readonly point: BenchmarkPoint;
  readonly run: Run;
}

interface Sample {
  readonly cpuMs: number;
  readonly memoryKb: number | null;
}

const REFERENCE_RUNS = 9;

async function measure(maze: Maze, runs: number, sample: (repeat: number) => Promise<Sample>): Promise<BenchmarkPoint> {
  const samples: Sample[] = [];
  const bench = new Bench({ iterations: runs, time: 0, warmup: false, throws: true });
  const timed = async (): Promise<{ overriddenDuration: number }> => {
    samples.push(await sample(samples.length));
    return { overriddenDuration: samples.at(-1)!.cpuMs };
  };
  const [task] = await bench.add("maze", timed, { async: true }).run();
  if (task?.result.state !== "completed") throw new Error("the benchmark did not complete");
  const peaks = samples.flatMap(({ memoryKb }) => memoryKb ?? []);
  const memoryKb = peaks.length > 0 ? Math.max(...peaks) : null;
  return { size: maze.rows, cpuMs: Number(task.result.latency.p50.toFixed(3)), memoryKb, runs: samples.length };
}

/** Times the program on each size in turn until a run fails, as it will for a program with a fixed-size array. */
export async function timeProgram(
  runner: CaseRunner,
  { mazes, repeats }: TestPlan["benchmark"],
  feed: (maze: Maze) => FedMaze | null,
): Promise<TimedRun[]> {
  const timed: TimedRun[] = [];
  for (const fed of mazes.flatMap((maze) => feed(maze) ?? [])) {
    const run = await runner.measure(fed);
    if (run.failure) break;
    const point = await measure(fed.maze, repeats, async (repeat) => (await runner.measure(fed, { repeat })).execution);
    timed.push({ point, run });
  }
  return timed;
}

/** The figures up to the first wrong answer. `marked` gives the program's dialect. */
export function benchmarkPoints(
  timed: readonly TimedRun[],
  marked: JudgedRuns,
  encoding: string | null,
): BenchmarkPoint[] {
  const { runs } = judgeRuns(
    timed.map(({ run }) => run),
    inDialect(marked),
    encoding,
  );
  const firstWrong = runs.findIndex(({ verdict }) => verdict !== "pass");
  return timed.slice(0, firstWrong < 0 ? undefined : firstWrong).map(({ point }) => point);
}

/** The reference solver runs in this process, so its figures are for the search alone: its time and what it allocates. */
export async function benchmarkReference(mazes: readonly Maze[]): Promise<BenchmarkPoint[]> {
  const allocatedBytes = (): number => {
    const { used_heap_size: heap, external_memory: buffers } = getHeapStatistics();
    return heap + buffers;
  };
  const points: BenchmarkPoint[] = [];
  for (const maze of mazes) {
    const sample = async (): Promise<Sample> => {
      const [bytesBefore, startedMs] = [allocatedBytes(), performance.now()];
      solve(maze);
      return {
        cpuMs: performance.now() - startedMs,
        memoryKb: Math.ceil(Math.max(0, allocatedBytes() - bytesBefore) / 1024),
      };
    };
    points.push(await measure(maze, REFERENCE_RUNS, sample));
  }
  return points;
}
