import { CommanderError } from "commander";
import { printable } from "../util/printable.ts";
import { UsageError } from "../words/usage-error.ts";

const BAD_USAGE = 2;
const OUR_FAILURE = 3;

/** Node's own exit code for these is 1, which would read as a failed check. */
export function catchStrayErrors(): void {
  process.on("uncaughtException", (error: NodeJS.ErrnoException) => {
    // The reader of a pipe has seen enough, as `head` does.
    if (error.code !== "EPIPE") process.exit(reportFailure(error));
  });
}

/** Says what went wrong, and returns the exit code. */
export function reportFailure(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_USAGE;
  const { message, stack, code, syscall } = error as NodeJS.ErrnoException;
  const say = (text: string): void => console.error(`grade: ${printable(text)}`);
  if (code === "ENOSPC" || code === "EDQUOT") {
    say(`the disk is full, so nothing new was saved (${message}).`);
    return OUR_FAILURE;
  }
  if (error instanceof UsageError || syscall) {
    say(message);
    return BAD_USAGE;
  }
  say(`a fault in the grader, not in anyone's program.\n${stack ?? String(error)}`);
  return OUR_FAILURE;
}
