import type { MazeSupply, Scope } from "../harness/harness.ts";
import { readCrash } from "../languages/errors/crash.ts";
import { needsSanitizers } from "../languages/languages.ts";
import type { Maze } from "../maze/maze.ts";
import type { JudgedRun } from "../model/judged-run.ts";
import type { Diagnosis } from "../model/results.ts";
import type { CaseRunner } from "../runner/case-runner.ts";
import { decodeText } from "../util/decode.ts";

/** The means to run one built program on more mazes. */
export interface Probe extends Scope {
  /** Runs and judges the mazes in order. It may stop after a run that hits a limit, and return fewer runs. */
  tryMazes(mazes: readonly Maze[]): Promise<readonly JudgedRun[]>;
  /** Reads the stack trace, or rebuilds with the sanitizers to get one. */
  locateCrash(run: JudgedRun): Promise<Diagnosis["crash"]>;
  readonly unringed?: Probe;
}

export function probeFor({ feed, judging, unringed, ...scope }: MazeSupply, runner: CaseRunner): Probe {
  return {
    ...scope,
    tryMazes: async (mazes) => (await runner.run(mazes.map(feed), judging, "probing")).runs,
    async locateCrash({ maze, stderr }) {
      const fed = feed(maze);
      const files = fed.files ?? runner.files;
      const traced = readCrash(stderr, files);
      if (traced?.frames.length || !needsSanitizers(files)) return traced;
      const { execution } = await runner.measure(fed, { sanitize: true });
      return readCrash(decodeText(execution.stderr), files) ?? traced;
    },
    unringed: unringed && probeFor(unringed, runner),
  };
}
