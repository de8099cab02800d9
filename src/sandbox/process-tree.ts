import { readdirSync, readFileSync } from "node:fs";

export interface TreeUsage {
  readonly pids: readonly number[];
  /** Of the living processes and of all that they have waited for. */
  readonly cpuMs: number;
  readonly residentKb: number;
  /** Some thread is running, or is waiting only for a core or the disk. */
  readonly busy: boolean;
}

const MS_PER_TICK = 10;

/** The fields of a stat file after the command's name; see proc_pid_stat(5). */
function statFields(path: string): string[] {
  const text = readFileSync(path, "latin1");
  return text.slice(text.lastIndexOf(")") + 2).split(" ");
}

/** What a process's descendants are using now. */
export function usageBelow(root: number): TreeUsage {
  const pids = [root];
  let [ticks, residentKb, busy] = [0, 0, false];
  for (const pid of pids) {
    try {
      if (pid !== root) for (const field of statFields(`/proc/${pid}/stat`).slice(11, 15)) ticks += Number(field);
      residentKb += Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "latin1"))?.[1] ?? 0);
      for (const thread of readdirSync(`/proc/${pid}/task`)) {
        busy ||= "RD".includes(statFields(`/proc/${pid}/task/${thread}/stat`)[0]!);
        const children = readFileSync(`/proc/${pid}/task/${thread}/children`, "latin1").match(/\d+/g) ?? [];
        pids.push(...children.map(Number));
      }
    } catch {
      // It ended while we looked, so it was not asleep.
      busy = true;
    }
  }
  return { pids, cpuMs: ticks * MS_PER_TICK, residentKb, busy };
}
