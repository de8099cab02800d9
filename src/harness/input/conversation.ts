// Puts questions to the running program, and counts what they cost.
import type { TestPlan } from "../../assignment/test-plan.ts";
import type { Maze } from "../../maze/maze.ts";
import { type Layout, parseTemplate, templateOf } from "../../model/layout.ts";
import type { CaseRunner } from "../../runner/case-runner.ts";
import type { JudgedRuns } from "../../runner/judge-runs.ts";
import type { FedMaze } from "../../runner/run.ts";
import { hashFiles, hashOf } from "../../util/hash.ts";
import { renderInput } from "../../assignment/layout.ts";
import { withoutTimings } from "../timings.ts";
import type { Feed } from "./feed.ts";

export interface Conversation {
  /** The runs so far, and how many of them reached a limit. A flood is over quickly, and counts as a third. */
  readonly spent: { readonly runs: number; readonly limits: number };
  /** It stops after a run that reaches a limit. */
  run(mazes: readonly Maze[], layout: Layout): Promise<JudgedRuns>;
  /** Whether the program, with its input left open, waits for more before it answers. */
  waits(maze: Maze, layout: Layout): Promise<boolean>;
  /** Whether it takes the whole input and no more, as a person at the keyboard would see. */
  takesWhole(maze: Maze, layout: Layout): Promise<boolean>;
}

const LAST_ITEM = /[^\s,]+\s*$/;

/** The layout with another template for standard input. */
export function retyped(layout: Layout, change: (template: string) => string): Layout {
  const isInFile = layout.file !== undefined || layout.argument === true;
  if (!isInFile) return { ...layout, parts: parseTemplate(change(templateOf(layout.parts))) };
  return { ...layout, typed: parseTemplate(change(templateOf(layout.typed ?? []))) };
}

export function conversationWith(runner: CaseRunner, plan: TestPlan, feed: Feed): Conversation {
  const spent = { runs: 0, limits: 0 };
  // Guesses that give the same input share a run.
  const known = new Map<string, FedMaze>();
  const counted = new Set<FedMaze>();
  function fedWith(maze: Maze, layout: Layout): FedMaze {
    const fed = feed({ maze, hidden: false }, layout);
    const { files = [], ...input } = fed.input;
    const key = hashOf(input, hashFiles(files), layout.file, maze.walls, maze.entry, maze.exit, maze.wall, maze.open);
    return known.get(key) ?? known.set(key, fed).get(key)!;
  }

  async function run(mazes: readonly Maze[], layout: Layout): Promise<JudgedRuns> {
    const fed = mazes.map((maze) => fedWith(maze, layout));
    const judged = await runner.run(fed, { ...plan.judging, ringed: layout.ring }, "probing");
    for (const [at, { verdict }] of judged.runs.entries()) {
      if (counted.has(fed[at]!)) continue;
      counted.add(fed[at]!);
      spent.runs++;
      spent.limits += verdict === "time-limit" ? 1 : verdict.endsWith("-limit") ? 1 / 3 : 0;
    }
    return judged;
  }

  const waits = (maze: Maze, layout: Layout): Promise<boolean> => runner.waitsForMore(fedWith(maze, layout));

  async function outcomeOf(maze: Maze, layout: Layout): Promise<string> {
    const [result] = (await run([maze], layout)).runs;
    // An error's name tells a failure to read from a failure to search.
    const error = result?.stderr.match(/\w*(?:Error|Exception)\b/g)?.at(-1);
    return [result?.verdict, withoutTimings(result?.output ?? ""), error].join();
  }

  async function takesWhole(maze: Maze, layout: Layout): Promise<boolean> {
    const endsAreTyped = layout.typed?.some(({ kind }) => kind === "end");
    const key = endsAreTyped ? "typed" : "parts";
    const text = renderInput(maze, layout, layout[key]).replace(LAST_ITEM, "");
    const cut = { ...layout, [key]: [{ kind: "text", text }] };
    if (endsAreTyped || (layout.file === undefined && !layout.argument)) {
      if (!(await waits(maze, cut))) return false;
      if (!(await waits(maze, layout))) return true;
    }
    // It reads to the end of its input before it starts, so only its output can show that the last item matters.
    return (await outcomeOf(maze, layout)) !== (await outcomeOf(maze, cut));
  }

  return { spent, run, waits, takesWhole };
}
