// Finds what to type to make a program draw its maze and solve it, by running it with its input open.
import type { Run } from "../../runner/run.ts";
import type { Picture } from "./pictures.ts";
import type { EndPair } from "./printed-maze.ts";
import { END_NUMBER, endNumbersIn, farewellsTo, repliesTo } from "./prompts.ts";

export interface Dialogue {
  readonly lines: readonly string[];
  /** The program waits for more after the last line, so its input must stay open. */
  readonly staysOpen: boolean;
}

/** A run under one seed, with what it printed. */
export interface Transcript {
  readonly run: Run;
  readonly output: string;
  readonly pictures: readonly Picture[];
}

/** Typed when no maze is there to choose from. They lie inside it, whether it counts from 0 or 1. */
export const DEFAULT_ENDS: EndPair = [
  [1, 1],
  [7, 7],
];

const MAX_LINES = 10;
const MAX_RUNS = 24;

export function textOf(lines: readonly string[], ends: EndPair = DEFAULT_ENDS): string {
  const numbers = ends.flat();
  return lines.map((line) => `${line.replaceAll(END_NUMBER, () => String(numbers.shift()))}\n`).join("");
}

export const waits = ({ run }: Transcript): boolean => run.note === "waits-for-key";

/** `type` runs the program on some text. Null if nothing that was tried made it print a maze. */
export async function findDialogue(type: (text: string) => Promise<Transcript>): Promise<Dialogue | null> {
  let runs = 0;
  /** The program may fail for its own bug, so such a dialogue is kept in case there is no better. */
  let failing: Dialogue | null = null;

  async function withFarewell(lines: readonly string[], prompt: string): Promise<Dialogue> {
    for (const farewell of farewellsTo(prompt)) {
      const { run } = await type(textOf([...lines, farewell]));
      if (!run.failure && !run.note) return { lines: [...lines, farewell], staysOpen: false };
    }
    return { lines, staysOpen: true };
  }

  async function goOn(lines: readonly string[], before: string, asked: readonly string[]): Promise<Dialogue | null> {
    if (++runs > MAX_RUNS || lines.length > MAX_LINES) return null;
    const transcript = await type(textOf(lines));
    const { run, output, pictures } = transcript;
    const isWhole = pictures.length > 0 && endNumbersIn(lines) % 4 === 0;
    if (!waits(transcript)) {
      if (isWhole && run.failure) failing ??= { lines, staysOpen: false };
      return isWhole && !run.failure ? { lines, staysOpen: false } : null;
    }
    const afterPicture = (pictures.at(-1)?.lastLine ?? -1) + 1;
    const tail = output.split("\n").slice(afterPicture).join("\n");
    const prompt = tail.slice(Math.max(0, tail.length - (output.length - before.length)));
    const question = prompt.trimEnd().split("\n").at(-1)!;
    const timesAsked = asked.filter((earlier) => earlier === question).length;
    // A menu comes back after each choice. A question that keeps coming back refuses our replies, or starts a new round.
    const replies = timesAsked > (isWhole ? 1 : 2) ? [] : repliesTo(prompt, lines, pictures.length > 0);
    for (const reply of replies) {
      const found = await goOn([...lines, reply], output, [...asked, question]);
      if (found) return found;
    }
    return isWhole && replies.length === 0 ? withFarewell(lines, prompt) : null;
  }

  return (await goOn([], "", [])) ?? failing;
}
