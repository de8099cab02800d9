import type { Diagnosis } from "../results.ts";
import { toEvidence, type Trial } from "../trial.ts";
import type { Probe } from "./probe.ts";

export type { Probe } from "./probe.ts";

export async function diagnose(visible: readonly Trial[], probe: Probe): Promise<Diagnosis> {
  const failures = visible.filter(({ verdict }) => verdict !== "pass");
  const [smallest] = failures.sort((a, b) => a.maze.walls.length - b.maze.walls.length);
  const crashed = failures.find(({ verdict }) => verdict === "crash");
  return {
    bug: null,
    smallest: smallest ? toEvidence(smallest, null) : null,
    crash: crashed ? await probe.locateCrash(crashed) : null,
  };
}
