import type { ProgramInput } from "../sandbox/sandbox.ts";

const FILE = "{file}";
const INPUT_FILE = "input.txt";

export const namesFile = (args: readonly string[]): boolean => args.some((word) => word.includes(FILE));

/** The input with the config's `args`. `{file}` is the file that the input already names, or else a copy of its text. */
export function withArgs(input: ProgramInput, args: readonly string[] | undefined): ProgramInput {
  if (!args?.length) return input;
  if (!namesFile(args)) return { ...input, args };
  const path = input.argument ?? INPUT_FILE;
  const files = input.argument
    ? input.files
    : [...(input.files ?? []).filter((file) => file.path !== path), { path, bytes: Buffer.from(input.text) }];
  return { ...input, files, argument: undefined, args: args.map((word) => word.replaceAll(FILE, path)) };
}
