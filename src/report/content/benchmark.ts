import type { BenchmarkPoint } from "../../model/results.ts";
import type { StudentView } from "../student-view.ts";
import type { Words } from "../../words/words.ts";
import { type Block, present, quiet, text } from "./blocks.ts";

export type Growth = "flat" | "linear" | "steep";

/** Differences below this, or below half the start-up time, are noise. */
const NOISE_MS = 10;

/** Null where the figures support no claim. The smallest maze stands for the cost of starting. */
export function growthOf(points: readonly BenchmarkPoint[]): Growth | null {
  const [first, middle, last] = [points[0], points.at(-2), points.at(-1)];
  if (!first || !middle || !last) return null;
  const noise = Math.max(NOISE_MS, first.cpuMs / 2);
  const [middleMs, lastMs] = [middle.cpuMs - first.cpuMs, last.cpuMs - first.cpuMs];
  if (lastMs < noise) return "flat";
  if (points.length < 3) return null;
  // Of time against cells. If the middle point is lost in the noise, this is only a lower bound.
  const exponent = Math.log(lastMs / Math.max(middleMs, noise)) / Math.log((last.size / middle.size) ** 2);
  if (exponent > 1.6) return "steep";
  return exponent < 1.25 && middleMs >= noise ? "linear" : null;
}

export function explainBenchmark(benchmark: StudentView["benchmark"], words: Words): Block[] {
  const names = words.report.benchmark;
  const sizes = benchmark.yours.map(({ size }) => size);
  const chart = (title: string, measure: (point: BenchmarkPoint) => number | null): Block[] => {
    const series = (["yours", "median", "reference"] as const)
      .map((role) => ({
        role,
        values: sizes.map((size) => {
          const point = benchmark[role].find((candidate) => candidate.size === size);
          return point ? measure(point) : null;
        }),
      }))
      .filter(({ values }) => values.some((value) => value !== null));
    return present(series[0]?.role === "yours" && { kind: "chart", title, sizes, series });
  };
  if (sizes.length === 0) return [];
  const growth = growthOf(benchmark.yours);
  const charts = [
    chart(names.time, ({ cpuMs }) => cpuMs),
    chart(names.memory, ({ memoryKb }) => (memoryKb === null ? null : memoryKb / 1024)),
  ];
  return present(growth && text(names.growth[growth]), { kind: "columns", columns: charts }, quiet(names.noMarks));
}
