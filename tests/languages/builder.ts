import { afterAll } from "vitest";
import { buildProgram } from "../../src/languages/build.ts";
import { compilerIn } from "../../src/execution/compile.ts";
import { openSandbox } from "../../src/sandbox/open.ts";
import { decodeText } from "../../src/util/decode.ts";
import { tempFolder } from "../support/cli.ts";

const sandboxes = { bubblewrap: await openSandbox("bubblewrap"), none: await openSandbox("none") };
afterAll(() => Promise.all(Object.values(sandboxes).map((sandbox) => sandbox[Symbol.asyncDispose]())));
const sharedCache = tempFolder();

export const filesOf = (tree) => Object.entries(tree).map(([path, text]) => ({ path, bytes: Buffer.from(text) }));

/** Builds the files in the real sandbox. `commands` lists the compiler's calls. */
export async function build(tree, settings = {}) {
  const { toolchainCache = sharedCache, compileSeconds = 60, protection = "bubblewrap", ...options } = settings;
  const sandbox = sandboxes[protection];
  const [files, folder, commands] = [filesOf(tree), sandbox.newFolder(), []];
  const compile = (place, launch) => {
    commands.push(launch.command.join(" "));
    return compilerIn(sandbox, { compileSeconds })(place, launch);
  };
  const built = await buildProgram(
    files,
    { strict: false, languages: [], ...options },
    { folder, toolchainCache, compile },
  );
  return {
    ...built,
    files,
    commands,
    notes: Object.fromEntries(built.accommodations.map(({ kind, subject }) => [kind, subject])),
    async run(input = "", cpuMs = 20_000) {
      if (built.kind !== "program") throw new Error(`${built.error.message}\n${built.error.log}`);
      await using box = await sandbox.open({
        launch: built.program,
        folder,
        role: "program",
        memoryMb: 256,
        processes: 16,
      });
      const execution = await box.run({ text: input }, { cpuMs, idleMs: 3000, outputBytes: 1 << 20 }, "plain");
      return { ...execution, stdout: decodeText(execution.stdout), stderr: decodeText(execution.stderr) };
    },
  };
}
