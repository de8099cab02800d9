interface Options {
  readonly config: string;
  readonly out: string;
  /** Given by the autograder's own script. */
  readonly run?: string;
}

export default async function gradescope({ config, out, run }: Options): Promise<number> {
  if (run !== undefined) return (await import("../gradescope/run.ts")).runAutograder(run);
  await (await import("../gradescope/zip.ts")).writeAutograder(config, out);
  return 0;
}
