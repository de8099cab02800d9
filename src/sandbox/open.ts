import { existsSync, realpathSync } from "node:fs";
import type { Protection } from "../model/program.ts";
import { UsageError } from "../words/usage-error.ts";
import { bubblewrapOpener } from "./bubblewrap.ts";
import { openShellPool } from "./launcher-shell.ts";
import type { Sandbox } from "./sandbox.ts";
import { separateUidOpener } from "./separate-uid.ts";
import { openUnconfined } from "./unconfined.ts";
import { openWorkspace } from "./workspace.ts";

async function selfTest(sandbox: Sandbox): Promise<void> {
  const launch = { command: ["cat"], env: {}, mounts: [], managedMemory: false };
  try {
    const spec = { launch, folder: sandbox.newFolder(), role: "program", memoryMb: 64, processes: 8 } as const;
    await using box = await sandbox.open(spec);
    const limits = { cpuMs: 5000, idleMs: 15_000, outputBytes: 4096 };
    const { stdout, stderr, memoryKb } = await box.run({ text: "echo" }, limits, "measured");
    if (Buffer.from(stdout).toString() !== "echo" || memoryKb === null) {
      throw new Error(`the sandbox cannot run a program: ${Buffer.from(stderr).toString().trim()}`);
    }
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    // A full disk does not mean that the sandbox is broken. Cached marks stand, and the other students are left ungraded.
    if (code === "ENOSPC") return;
    const advice = message.includes("bwrap") ? "allowNamespaces" : "nothingGraded";
    throw new UsageError((words) => `${message}\n${words.sandbox[advice]}`);
  }
}

/** Throws an error that names the fix if the protection does not work here. No program can read `privatePaths`. */
export async function openSandbox(protection: Protection, privatePaths: readonly string[] = []): Promise<Sandbox> {
  if (protection !== "none" && process.platform !== "linux") throw new UsageError((words) => words.sandbox.needsLinux);
  // Programs run as another user, who must be able to read their build.
  process.umask(0o022);
  const workspace = openWorkspace();
  const newFolder = (): string => workspace.newFolder();
  if (protection === "none") {
    const open: Sandbox["open"] = async (spec) => openUnconfined(workspace, spec);
    return { protection, newFolder, open, [Symbol.asyncDispose]: async () => workspace[Symbol.dispose]() };
  }
  const realPaths = privatePaths.filter((path) => existsSync(path)).map((path) => realpathSync(path));
  const shells = openShellPool();
  const sandbox: Sandbox = {
    protection,
    newFolder,
    open: await (protection === "uid" ? separateUidOpener : bubblewrapOpener)(workspace, shells, realPaths),
    async [Symbol.asyncDispose]() {
      await shells[Symbol.asyncDispose]();
      workspace[Symbol.dispose]();
    },
  };
  await selfTest(sandbox).catch(async (error: unknown) => {
    await sandbox[Symbol.asyncDispose]();
    throw error;
  });
  return sandbox;
}
