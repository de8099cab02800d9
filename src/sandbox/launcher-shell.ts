// Forking Node costs more than starting a sandbox, and the cost grows with the class. So a small launcher shell
// starts one sandbox after another, and passes its own input and output on to each.
import { execa } from "execa";
import { requireTool } from "../languages/host.ts";

export interface LauncherShell {
  readonly pid: number;
  /** Writes to the running command's standard input. */
  writeLine(line: string): void;
  /** What is printed from now until a line that matches `end`; it rejects if the command ends first. */
  readUntil(end: RegExp): Promise<string>;
  /** Runs a line of shell. */
  start(script: string): void;
  /** Sends the line that ends the command, and returns the shell to the pool. */
  release(quitLine: string): Promise<void>;
  /** Ends the shell and the command, and waits until nothing holds their output. */
  kill(): Promise<void>;
}

export interface ShellPool extends AsyncDisposable {
  /** An idle shell or a new one. `prefix` is the command that starts it, such as one that changes user. */
  take(prefix: readonly string[]): LauncherShell;
}

/** The length comes first, since bash reads a line of unknown length one byte at a time. */
const SCRIPT =
  'exec 2>&1; while read -r length && read -r -N "$length" script; do (eval "$script"); echo; echo free; done';
const FREE = /\nfree\n$/;

export const quote = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;

function startShell(command: readonly string[], onFree: (shell: LauncherShell) => void): LauncherShell {
  const child = execa(command[0]!, [...command.slice(1), "--norc", "-c", SCRIPT], {
    cwd: "/",
    // With no locale set, bash counts the script's length in bytes, not characters.
    env: {},
    extendEnv: false,
    buffer: { stdout: false, stderr: true },
    reject: false,
    // The kernel ends it with the grader, however the grader dies.
    cleanup: false,
  });
  let unread = "";
  let hasExited = false;
  let notify = (): void => {};
  child.stdout.setEncoding("utf8").on("data", (chunk: string) => {
    unread += chunk;
    notify();
  });
  const ended = child.then(({ stderr, originalMessage }) => {
    unread = `${unread}${stderr ?? ""}`.trim() || originalMessage || "";
    hasExited = true;
    notify();
  });

  const shell: LauncherShell = {
    pid: child.pid!,
    writeLine: (line) => void child.stdin.write(`${line}\n`),
    start: (script) => void child.stdin.write(`${Buffer.byteLength(script)}\n${script}`),
    readUntil: (end) =>
      new Promise((resolve, reject) => {
        notify = () => {
          const text = unread;
          const isEnd = !hasExited && end.test(text);
          if (!isEnd && !hasExited && !FREE.test(text)) return;
          [unread, notify] = ["", () => {}];
          if (isEnd) resolve(text);
          else reject(new Error(text.replace(FREE, "").trim() || "it was killed"));
        };
        notify();
      }),
    async release(quitLine) {
      shell.writeLine(quitLine);
      await shell.readUntil(FREE).then(
        () => onFree(shell),
        () => shell.kill(),
      );
    },
    kill() {
      child.kill("SIGKILL");
      return ended;
    },
  };
  return shell;
}

export function openShellPool(): ShellPool {
  const bash = [requireTool("setpriv", "util-linux"), "--pdeathsig=KILL", requireTool("bash", "bash")];
  const free = new Map<string, LauncherShell[]>();
  return {
    take(prefix) {
      const key = prefix.join("\0");
      const waiting = free.get(key) ?? free.set(key, []).get(key)!;
      return waiting.pop() ?? startShell([...prefix, ...bash], (shell) => waiting.push(shell));
    },
    async [Symbol.asyncDispose]() {
      await Promise.all([...free.values()].flat().map((shell) => shell.kill()));
    },
  };
}
