// Forking Node costs more than starting a sandbox, and the more so the larger the class. So a small shell, the porter,
// starts one sandbox after another, and passes its own input and output on to each.
import { execa } from "execa";
import { requireTool } from "../languages/host.ts";

export interface Porter {
  readonly pid: number;
  /** Writes to the running command's standard input. */
  tell(line: string): void;
  /** What is printed from now until a line that matches `end`; it rejects if the command ends first. */
  listen(end: RegExp): Promise<string>;
  /** Runs a line of shell. */
  start(script: string): void;
  /** Tells the command to end, and leaves the porter free for another. */
  release(farewell: string): Promise<void>;
  /** Ends the porter and the command, and waits until nothing holds their output. */
  kill(): Promise<void>;
}

export interface Porters extends AsyncDisposable {
  /** A free porter, started by `prefix`, such as a command that changes user. */
  hire(prefix: readonly string[]): Porter;
}

/** The length comes first, since bash reads a line of unknown length one byte at a time. */
const SCRIPT =
  'exec 2>&1; while read -r length && read -r -N "$length" script; do (eval "$script"); echo; echo free; done';
const FREE = /\nfree\n$/;

export const quote = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;

function startPorter(command: readonly string[], onFree: (porter: Porter) => void): Porter {
  const shell = execa(command[0]!, [...command.slice(1), "--norc", "-c", SCRIPT], {
    cwd: "/",
    // With no locale set, bash counts bytes as we do.
    env: {},
    extendEnv: false,
    buffer: { stdout: false, stderr: true },
    reject: false,
    // The kernel ends it with the grader, however the grader dies.
    cleanup: false,
  });
  let heard = "";
  let over = false;
  let notify = (): void => {};
  shell.stdout.setEncoding("utf8").on("data", (chunk: string) => {
    heard += chunk;
    notify();
  });
  const ended = shell.then(({ stderr, originalMessage }) => {
    heard = `${heard}${stderr ?? ""}`.trim() || originalMessage || "";
    over = true;
    notify();
  });

  const porter: Porter = {
    pid: shell.pid!,
    tell: (line) => void shell.stdin.write(`${line}\n`),
    start: (script) => void shell.stdin.write(`${Buffer.byteLength(script)}\n${script}`),
    listen: (end) =>
      new Promise((resolve, reject) => {
        notify = () => {
          const text = heard;
          const isEnd = !over && end.test(text);
          if (!isEnd && !over && !FREE.test(text)) return;
          [heard, notify] = ["", () => {}];
          if (isEnd) resolve(text);
          else reject(new Error(text.replace(FREE, "").trim() || "it was killed"));
        };
        notify();
      }),
    async release(farewell) {
      porter.tell(farewell);
      await porter.listen(FREE).then(
        () => onFree(porter),
        () => porter.kill(),
      );
    },
    kill() {
      shell.kill("SIGKILL");
      return ended;
    },
  };
  return porter;
}

export function openPorters(): Porters {
  const shell = [requireTool("setpriv", "util-linux"), "--pdeathsig=KILL", requireTool("bash", "bash")];
  const free = new Map<string, Porter[]>();
  return {
    hire(prefix) {
      const key = prefix.join("\0");
      const waiting = free.get(key) ?? free.set(key, []).get(key)!;
      return waiting.pop() ?? startPorter([...prefix, ...shell], (porter) => waiting.push(porter));
    },
    async [Symbol.asyncDispose]() {
      await Promise.all([...free.values()].flat().map((porter) => porter.kill()));
    },
  };
}
