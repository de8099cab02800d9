// Students choose their names, file names and output, and any command may quote those. So all that we print passes
// one filter, in CI or not: a job that runs us in a container may pass on none of its variables.
import { printable } from "../util/printable.ts";
import { userLocale } from "./user-locale.ts";
import { type Phrase, WORDS } from "../words/words.ts";
import { withoutCommands } from "./ci/commands.ts";

const render = (phrase: Phrase): string => printable(phrase(WORDS[userLocale()]));

/** Prints rendered text, whose colours stay. */
export const print = (text: string): void => console.log(withoutCommands(text));

export const printError = (text: string): void => console.error(withoutCommands(text));

/** Prints a sentence in the user's language. */
export const say = (phrase: Phrase): void => print(render(phrase));

export const warn = (phrase: Phrase): void => printError(`grade: ${render(phrase)}`);
