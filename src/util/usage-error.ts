/** A mistake in the command, the config or the set-up. The message names the place and the fix; the exit code is 2. */
export class UsageError extends Error {
  override readonly name = "UsageError";
}
