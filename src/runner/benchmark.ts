import { getHeapStatistics } from "node:v8";
import { Bench } from "tinybench";
import type { Assignment } from "../model/assignment.ts";
import { generateMaze } from "../maze/generate.ts";
import type { Maze } from "../maze/maze.ts";
import { solve } from "../maze/solve.ts";
import type { Sitting } from "./case-runner.ts";
import type { BenchmarkPoint } from "../model/results.ts";

/** One size of the ladder, with a run whose answer must be right for the figures to count. */
export interface Rung {
  readonly point: BenchmarkPoint;
  readonly sitting: Sitting;
}

interface Sample {
  readonly cpuMs: number;
  readonly memoryKb: number | null;
}

const LADDER_SEED = "benchmark ladder";
const REFERENCE_RUNS = 9;

/** Public mazes of growing size, under the rules of the assignment's own. */
export function ladderFor({ benchmark, groups }: Assignment): Maze[] {
  const { moves, squeeze, goal, wall, open, exit } = groups[0]!.fixtures[0]!.maze;
  const rules = { moves, squeeze, goal, wall, open };
  return benchmark.sizes
    .toSorted((a, b) => a - b)
    .map((size) =>
      generateMaze({
        family: "simple",
        rows: size,
        columns: size,
        seed: LADDER_SEED,
        rules,
        exit: exit === "border" ? exit : undefined,
      }),
    )
    .filter((maze) => goal !== "all" || solve(maze).kind === "solved");
}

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

/** Climbs until a run fails, as it will for a program with a fixed-size array. */
export async function climb(
  ladder: readonly Maze[],
  repeats: number,
  run: (maze: Maze, repeat: number) => Promise<Sitting>,
): Promise<Rung[]> {
  const rungs: Rung[] = [];
  for (const maze of ladder) {
    const sitting = await run(maze, 0);
    if (sitting.failure) break;
    const point = await measure(maze, repeats, async (repeat) => (await run(maze, repeat)).execution);
    rungs.push({ point, sitting });
  }
  return rungs;
}

/** The reference solver runs in this process, so its figures are for the search alone: its time and what it allocates. */
export async function benchmarkReference(ladder: readonly Maze[]): Promise<BenchmarkPoint[]> {
  const allocatedBytes = (): number => {
    const { used_heap_size: heap, external_memory: buffers } = getHeapStatistics();
    return heap + buffers;
  };
  const points: BenchmarkPoint[] = [];
  for (const maze of ladder) {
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
