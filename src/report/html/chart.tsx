import type { VNode } from "preact";
import type { Chart } from "../content/blocks.ts";
import { decimal } from "../../words/phrases.ts";
import type { PageWords } from "../../words/page-words.ts";

const PLOT = { left: 44, right: 316, top: 10, bottom: 140 };
const RADII = { yours: 3, median: 5, reference: 2.5 };

/** The least of 1, 2, 4, 6, 8 and 10 times a power of ten that reaches `value`. */
function roundUp(value: number): number {
  const power = 10 ** Math.floor(Math.log10(value));
  return power * [1, 2, 4, 6, 8, 10].find((factor) => factor * power >= value || factor === 10)!;
}

/** The sizes are evenly spaced. Series differ in dash as well as in colour. */
export function LineChart({ chart: { title, sizes, series }, words }: { chart: Chart; words: PageWords }): VNode {
  const names = words.report.benchmark;
  const most = roundUp(Math.max(1, ...series.flatMap(({ values }) => values.map((value) => value ?? 0))));
  const x = (index: number): number =>
    Math.round(PLOT.left + ((index + 0.5) * (PLOT.right - PLOT.left)) / sizes.length);
  const y = (value: number): number => Math.round(PLOT.bottom - (value / most) * (PLOT.bottom - PLOT.top));
  return (
    <figure class="chart">
      <p class="label">{title}</p>
      <svg viewBox="0 0 320 164" role="img" aria-label={title}>
        {[0, most / 2, most].map((value) => (
          <g class="axis">
            <path d={`M${PLOT.left} ${y(value)}H${PLOT.right}`} />
            <text x={PLOT.left - 6} y={y(value) + 4} text-anchor="end">
              {decimal(value)}
            </text>
          </g>
        ))}
        {sizes.map((size, index) => (
          <text x={x(index)} y="158" text-anchor="middle">{`${size}×${size}`}</text>
        ))}
        {series.toReversed().map(({ role, values }) => {
          const points = values.flatMap((value, index) => (value === null ? [] : { value, at: x(index) }));
          return (
            <g class={`series ${role}`}>
              <polyline points={points.map(({ value, at }) => `${at},${y(value)}`).join(" ")} />
              {points.map(({ value, at }) => (
                <circle cx={at} cy={y(value)} r={RADII[role]}>
                  <title>{`${names[role]} ${decimal(value)}`}</title>
                </circle>
              ))}
            </g>
          );
        })}
      </svg>
      <figcaption>
        {series.map(({ role }) => (
          <span class={`key ${role}`}>{names[role]}</span>
        ))}
      </figcaption>
    </figure>
  );
}
