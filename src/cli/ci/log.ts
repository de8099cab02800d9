// Students choose their names, file names and output, and any command may quote those. So all that we print passes
// one filter, in CI or not: a job that runs us in a container may pass on none of its variables.
import { withoutCommands } from "../../report/ci/commands.ts";

/** Prints past the filter. */
export const writeCommands: (lines: string) => void = process.stdout.write.bind(process.stdout);

export function filterLog(): void {
  for (const stream of [process.stdout, process.stderr]) {
    const write = stream.write.bind(stream);
    stream.write = (chunk: string | Uint8Array, ...rest: never[] | unknown[]) =>
      write(typeof chunk === "string" ? withoutCommands(chunk) : chunk, ...(rest as []));
  }
}
