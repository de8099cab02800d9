import { constants } from "node:os";
import { CommanderError } from "commander";
import { printable } from "../text/printable.ts";
import { UsageError } from "../usage-error.ts";

const BAD_USAGE = 2;
const OUR_FAILURE = 3;

/** Turns an interrupt into an ordinary exit, whose handlers release the lock and remove temporary files. */
export function handleSignals(): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
  // Node's own code for these is 1, which would read as a failed check.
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
