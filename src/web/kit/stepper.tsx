import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Direction } from "../../maze/directions.ts";
import { directionsOf } from "../../maze/neighbours.ts";
import type { Maze, Path } from "../../maze/maze.ts";
import { cellText } from "../../report/content/answer.ts";
import { plainPicture } from "../../report/content/picture.ts";
import { MazeFigure } from "../../report/html/maze-svg.tsx";
import type { PageWords } from "../../words/page-words.ts";
import { Picker } from "./picker.tsx";
import { pathTo, type Step, traceSearch } from "./trace.ts";

const METHODS = ["stack", "queue"] as const;
const ARROWS: Record<Direction, string> = { E: "→", SE: "↘", S: "↓", SW: "↙", W: "←", NW: "↖", N: "↑", NE: "↗" };
const STEP_MS = 300;
const MAX_LISTED = 40;

function narrate({ kind, node }: Step, { kit: { search }, program }: PageWords): string {
  if (kind === "exhausted") return search.exhausted;
  if (kind === "found") return search.found(pathTo(node).length);
  if (kind === "enter") return search.enter(program.direction[node.direction!], cellText(node.cell));
  return search[kind](cellText(node.cell));
}

function Squares({ kind, cells }: { kind: string; cells: Path }): VNode {
  return <path class={kind} d={cells.map(([row, column]) => `M${column - 0.5} ${row - 0.5}h1v1h-1z`).join("")} />;
}

function moveEarlier(order: readonly Direction[], index: number): Direction[] {
  return order.toSpliced(index, 1).toSpliced(index > 0 ? index - 1 : order.length, 0, order[index]!);
}

export function Stepper({ maze, picker, words }: { maze: Maze; picker: ComponentChildren; words: PageWords }): VNode {
  const { search } = words.kit;
  const [method, setMethod] = useState<(typeof METHODS)[number]>(maze.goal === "shortest" ? "queue" : "stack");
  const [chosenOrder, setOrder] = useState<readonly Direction[]>([]);
  const order = useMemo(() => {
    const legal = directionsOf(maze);
    return String(chosenOrder.toSorted()) === String(legal.toSorted()) ? chosenOrder : legal;
  }, [maze, chosenOrder]);
  const trace = useMemo(() => traceSearch(maze, method, order), [maze, method, order]);
  const [place, setPlace] = useState({ trace, at: 0, playing: false });
  const { at, playing } = place.trace === trace ? place : { at: 0, playing: false };
  const last = trace.steps.length - 1;
  const go = (to: number, play = false): void => setPlace({ trace, at: to, playing: play && to < last });
  useEffect(() => {
    const timer = playing ? setTimeout(() => go(at + 1, true), STEP_MS) : undefined;
    return () => clearTimeout(timer);
  });

  const step = trace.steps[at]!;
  const route = pathTo(step.kind === "retreat" || step.kind === "exhausted" ? step.node.parent : step.node);
  const marked = trace.nodes.slice(0, step.marked).map(({ cell }) => cell);
  const held = method === "stack" ? route : marked.slice(step.taken);
  const listed = (method === "stack" ? held.toReversed() : held).slice(0, MAX_LISTED).map(cellText);
  return (
    <div class="columns">
      <section>
        <div class="pickers">
          {picker}
          <Picker
            label={search.method}
            options={METHODS.map((name) => words.answer.solve.algorithm[name])}
            chosen={METHODS.indexOf(method)}
            onChoose={(index) => setMethod(METHODS[index]!)}
          />
        </div>
        <p class="label">{search.order}</p>
        <div class="buttons order">
          {order.map((direction, index) => (
            <button
              type="button"
              key={direction}
              title={words.program.direction[direction]}
              onClick={() => setOrder(moveEarlier(order, index))}
            >
              {`${ARROWS[direction]}\ufe0e ${direction}`}
            </button>
          ))}
        </div>
        <p class="label">{`${search[method]} · ${held.length}`}</p>
        <ol class="held">
          {listed.map((cell) => (
            <li>{cell}</li>
          ))}
          {held.length > MAX_LISTED && <li>…</li>}
        </ol>
      </section>
      <section class="search">
        <p role="status">{narrate(step, words)}</p>
        <MazeFigure picture={{ ...plainPicture(maze), route, focus: step.node.cell }} words={words} bare>
          <Squares kind="visited" cells={marked} />
          <Squares kind="waiting" cells={held} />
        </MazeFigure>
        <p class="quiet">
          <span class="key visited">{search.visited}</span> <span class="key waiting">{search[method]}</span>
        </p>
        <div class="buttons">
          <button type="button" disabled={at === 0} onClick={() => go(at - 1)}>
            {search.back}
          </button>
          <button type="button" onClick={() => go(at === last ? 0 : at, !playing)}>
            {playing ? search.pause : search.play}
          </button>
          <button type="button" disabled={at === last} onClick={() => go(at + 1)}>
            {search.forward}
          </button>
          <input
            type="range"
            max={last}
            value={at}
            aria-label={words.kit.searchTab}
            onInput={(event) => go(event.currentTarget.valueAsNumber)}
          />
        </div>
      </section>
    </div>
  );
}
