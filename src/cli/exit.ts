import { warn } from "../report/log.ts";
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
  const { message, stack, code, syscall } = error as NodeJS.ErrnoException;
  if (code === "ENOSPC" || code === "EDQUOT") {
    warn(({ cli }) => cli.diskFull(message));
    return OUR_FAILURE;
  }
  if (error instanceof UsageError || syscall) {
    warn(error instanceof UsageError ? error.phrase : () => message);
    return BAD_USAGE;
  }
  warn(({ cli }) => cli.ourFault(stack ?? String(error)));
  return OUR_FAILURE;
}
