import { type Phrase, WORDS } from "./words.ts";

/** A mistake in a command or in a file that staff wrote. Its phrase names the place and the fix. */
export class UsageError extends Error {
  readonly phrase: Phrase;

  constructor(phrase: Phrase | string) {
    const said: Phrase = typeof phrase === "string" ? () => phrase : phrase;
    super(said(WORDS.en));
    this.phrase = said;
  }
}
