import type { TestPlan } from "../../assignment/test-plan.ts";
import type { CaseRunner } from "../../runner/case-runner.ts";
import type { Harness } from "../harness.ts";

export function randomHarness(_runner: CaseRunner, { cases }: TestPlan): Harness {
  return {
    source: { kind: "random" },
    feedBenchmark: () => null,
    test: async () => ({ cases, judged: null, hold: null, triesAnother: true }),
  };
}
