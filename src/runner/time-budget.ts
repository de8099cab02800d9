// One submission may cost half as much again as its mazes would if each ran once to the limit.
import type { Execution, RunLimits } from "../sandbox/sandbox.ts";
import { sumOf } from "../util/sum.ts";

/** The rest of the 1.5 is for the brief runs that follow, and for confirming a time-out. */
const BUDGET_FACTOR = 1.3;
/** After this many time-outs, the program's runs stop at the limit and no longer go a little past it. */
const TIMEOUTS_WATCHED = 2;
/** Finding out how to run a program takes as many runs in a tiny assignment, which therefore counts as this many mazes. */
const MIN_MAZES = 12;

export interface TimeBudget {
  readonly totalMs: number;
  /** Counts a run that was stopped, or that took longer than `briefMs`. */
  charge(execution: Execution, limits: RunLimits, briefMs: number): void;
  isSpent(): boolean;
  /** Whether runs that were stopped have left any of the time beyond what marking may need. */
  hasSpare(): boolean;
  oftenTimesOut(): boolean;
}

/** `limitsMs` has one limit for each of the assignment's mazes. */
export function timeBudget(limitsMs: readonly number[]): TimeBudget {
  const markingMs = sumOf(limitsMs, Number) * Math.max(1, MIN_MAZES / limitsMs.length);
  const totalMs = BUDGET_FACTOR * markingMs;
  const charged = new WeakSet<Execution>();
  let [spentMs, stoppedMs, stops, timeouts] = [0, 0, 0, 0];
  return {
    totalMs,
    charge(execution, limits, briefMs) {
      const { ending, cpuMs } = execution;
      const stop = ending.kind === "stopped" ? ending.stop : null;
      // Limits, unlike measured times, are the same on every machine.
      const usedMs =
        stop === "cpu" ? limits.cpuMs : stop === "idle" && limits.idleMs > limits.cpuMs ? limits.idleMs : cpuMs;
      if (charged.has(execution) || (usedMs <= briefMs && stop !== "cpu" && stop !== "output")) return;
      charged.add(execution);
      spentMs += usedMs;
      if (stop) [stoppedMs, stops] = [stoppedMs + usedMs, stops + 1];
      if (stop && usedMs > briefMs) timeouts++;
    },
    isSpent: () => spentMs >= totalMs,
    hasSpare: () => stops < TIMEOUTS_WATCHED || stoppedMs < totalMs - markingMs,
    oftenTimesOut: () => timeouts >= TIMEOUTS_WATCHED,
  };
}
