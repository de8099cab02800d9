import type { TreeUsage } from "./process-tree.ts";
import type { RunLimits, Stop } from "./sandbox.ts";

export interface Watched {
  /** Since this run began. */
  readonly usage: () => TreeUsage;
  readonly maxResidentKb: number;
  readonly overflow: (usage: TreeUsage) => Stop | null;
}

const POLL_MS = 100;
/** If a run is still unfinished after this many times its CPU limit, the machine is too busy to grade it. */
const STARVED_FACTOR = 200;

/**
 * Stops a run for what the kernel's limits miss: fractions of a second, and totals over several processes.
 * Time spent waiting for a core does not count, so a loaded machine changes no verdict.
 */
export function watch(watched: Watched, limits: RunLimits, stop: (reason: Stop | "starved") => void): () => void {
  const pollMs = Math.min(POLL_MS, limits.idleMs / 4);
  let [idleMs, elapsedMs, delayMs] = [0, 0, pollMs];
  const check = (): void => {
    const usage = watched.usage();
    elapsedMs += delayMs;
    if (!usage.busy) idleMs += delayMs;
    const overflow = watched.overflow(usage);
    if (overflow) return stop(overflow);
    if (usage.residentKb > watched.maxResidentKb) return stop("memory");
    if (usage.cpuMs >= limits.cpuMs) return stop("cpu");
    if (idleMs >= limits.idleMs) return stop("idle");
    if (elapsedMs > STARVED_FACTOR * Math.max(1000, limits.cpuMs)) return stop("starved");
    delayMs = Math.max(10, Math.min(pollMs, limits.cpuMs - usage.cpuMs));
    timer = setTimeout(check, delayMs);
  };
  let timer = setTimeout(check, delayMs);
  return () => clearTimeout(timer);
}
