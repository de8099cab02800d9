import type { Maze } from "../maze/maze.ts";
import type { BenchmarkPoint } from "../model/results.ts";
import { benchmarkReference } from "../runner/benchmark.ts";
import type { Cache } from "../util/cache.ts";
import { hashOf } from "../util/hash.ts";

/** Cached, so that a regrade rewrites no report for the sake of a new timing. */
export async function referenceFigures(mazes: readonly Maze[], cache: Cache): Promise<BenchmarkPoint[]> {
  const key = hashOf(
    "reference",
    mazes.map(({ walls: _walls, ...shape }) => shape),
  );
  const known = cache.get<BenchmarkPoint[]>(key);
  if (known) return known;
  const points = await benchmarkReference(mazes);
  cache.set(key, points);
  return points;
}
