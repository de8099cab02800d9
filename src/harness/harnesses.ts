import type { TestPlan } from "../assignment/test-plan.ts";
import type { CaseRunner } from "../runner/case-runner.ts";
import { driverHarness } from "./driver/harness.ts";
import type { Harness } from "./harness.ts";
import { inputHarness } from "./input/harness.ts";

type OpenHarness = (runner: CaseRunner, plan: TestPlan) => Promise<Harness>;

/** It parses the source, which most programs never need. */
const builtIn: OpenHarness = async (runner, plan) =>
  (await import("./built-in/harness.ts")).builtInHarness(runner, plan);

const random: OpenHarness = async (runner, plan) => (await import("./random/harness.ts")).randomHarness(runner, plan);

/** The harnesses to try for a built program, the assignment's own way first. */
export function harnessesFor({ layouts, provided }: TestPlan): OpenHarness[] {
  if (provided?.main && layouts.length > 0) return [driverHarness];
  return layouts.length > 0 ? [inputHarness, builtIn, random] : [builtIn, inputHarness, random];
}
