import { type Phrase, WORDS } from "./words.ts";

/** A mistake in a command or in a file that staff wrote. Its phrase names the place and the fix. */
export class UsageError extends Error {
  override readonly name = "UsageError";
  readonly phrase: Phrase;

  constructor(phrase: Phrase) {
    super(phrase(WORDS.en));
    this.phrase = phrase;
  }
}
