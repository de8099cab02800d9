// Runs one program on mazes. A run that fails is looked at again, in whatever way tells its real cause:
// a menu that spins at the end of input is no endless loop, and a refused allocation is no stray pointer.
import { isDeepStrictEqual } from "node:util";
import type { Layout } from "../model/assignment.ts";
import type { Maze } from "../maze/maze.ts";
import { mapOnIdleCores } from "../execution/cores.ts";
import type { Executor, Job } from "../execution/executor.ts";
import type { Program } from "../model/program.ts";
import { residentRun, runResident } from "../execution/resident-jvm.ts";
import type { RunRequest } from "../execution/box-pool.ts";
import type { Execution } from "../sandbox/sandbox.ts";
import type { Workshop } from "../execution/workshop.ts";
import { type Conduct, conductOf, wasRefusedThread } from "./run-status.ts";
import { cpuLimitMs, dataFiles, feedFor, runLimits } from "../harness/data-files.ts";

export interface Question {
  readonly maze: Maze;
  readonly hidden: boolean;
}

/** One maze's run, not yet judged. */
export interface Sitting extends Conduct {
  readonly question: Question;
  readonly input: string;
  readonly execution: Execution;
  /** Present if this ran in the resident JVM, and so counts only as a pass. */
  readonly again?: () => Promise<Sitting>;
}

export interface Examiner {
  /** Lets Java run many mazes in one JVM, ahead of `sit`. */
  prepare(questions: readonly Question[], layout: Layout): Promise<void>;
  sit(questions: readonly Question[], layout: Layout): Promise<Sitting[]>;
  /** Runs again, alone, whatever a busy machine may have pushed over the time limit. */
  confirmTimes(sittings: readonly Sitting[], layout: Layout): Promise<Sitting[]>;
  /** Whether the program, given this input and nothing after it, waits for more before it answers. */
  waitsForMore(question: Question, layout: Layout): Promise<boolean>;
  /** One more run in a process of its own, with peak memory. */
  measure(question: Question, layout: Layout, repeat: number): Promise<Sitting>;
}

/** How long a program must lie still, with its input open, to be waiting for a key. */
const WAITING_MS = 120;
/** A program that only waits has answered long before this. */
const GLANCE_CPU_MS = 100;
const NEAR_STACK_LIMIT = 0.9;

const cellsOf = ({ maze }: Question): number => maze.walls.length;
const isIdle = ({ ending }: Execution): boolean => ending.kind === "stopped" && ending.stop === "idle";

export function examinerFor(
  program: Program,
  executor: Executor,
  job: Job,
  workshop: Workshop,
  hasAnswer: (maze: Maze, stdout: Uint8Array) => boolean,
): Examiner {
  const data = dataFiles(job.files);
  const limitMs = ({ maze }: Question): number => cpuLimitMs(maze, job.limits, program);
  const glanceMs = (question: Question): number => GLANCE_CPU_MS + limitMs(question) - job.limits.cpuSeconds * 1000;
  const requestFor = ({ maze, hidden }: Question, layout: Layout): RunRequest => ({
    feed: feedFor(maze, layout, data),
    limits: runLimits(maze, job.limits, program),
    manner: "plain",
    secret: hidden,
  });
  const attempt = async (question: Question, request: RunRequest, repeat = 0): Promise<Sitting> => {
    const execution = await executor.run(request, repeat);
    return { question, input: request.feed.input, execution, ...conductOf(execution, limitMs(question), program) };
  };
  // Once a program is known to wait, it need not be watched spinning on every maze.
  let waits = false;

  async function withInputOpen(question: Question, request: RunRequest, cpuMs: number): Promise<Sitting> {
    const limits = { ...request.limits, cpuMs, idleMs: WAITING_MS };
    const sitting = await attempt(question, { ...request, manner: "patient", limits });
    const { execution } = sitting;
    if (!isIdle(execution) || !hasAnswer(question.maze, execution.stdout)) return sitting;
    waits = true;
    return { ...sitting, failure: null, note: "waits-for-key" };
  }

  async function withMoreMemory(first: Sitting, request: RunRequest): Promise<Sitting> {
    const roomy = await attempt(first.question, { ...request, manner: "roomy" });
    const { ending, memoryKb } = roomy.execution;
    if (isDeepStrictEqual(ending, first.execution.ending)) {
      const deep = first.failure === "crash" && (memoryKb ?? 0) > NEAR_STACK_LIMIT * job.limits.memoryMb * 1024;
      return deep ? { ...first, note: "stack-overflow" } : first;
    }
    // The difference may be chance, not memory.
    const again = await attempt(first.question, request, 1);
    const same = isDeepStrictEqual(again.execution.ending, first.execution.ending);
    return same ? { ...first, failure: "memory-limit", note: undefined } : again;
  }

  async function sitFresh(question: Question, request: RunRequest): Promise<Sitting> {
    if (waits) {
      const patient = await withInputOpen(question, request, request.limits.cpuMs);
      if (patient.note === "waits-for-key") return patient;
    }
    let sitting = await attempt(question, request);
    if (wasRefusedThread(sitting.execution)) {
      const roomy = await attempt(question, { ...request, manner: "roomy" });
      const fits = (roomy.execution.memoryKb ?? 0) <= job.limits.memoryMb * 1024;
      return fits ? roomy : { ...roomy, failure: "memory-limit", note: undefined };
    }
    const { ending, stdout } = sitting.execution;
    const gaveUp = sitting.note === "exit-code" && !hasAnswer(question.maze, stdout);
    const crashed = ending.kind === "signal" && sitting.failure === "crash";
    if ((crashed || gaveUp) && !program.managedMemory) sitting = await withMoreMemory(sitting, request);

    const ranOn = ending.kind === "stopped" && (ending.stop === "cpu" || ending.stop === "output");
    if (!sitting.failure || !(ranOn || crashed || sitting.note === "stack-overflow")) return sitting;
    const patient = await withInputOpen(question, request, glanceMs(question));
    if (patient.note === "waits-for-key") return patient;
    // That run was unbuffered, so it shows what the failure swallowed.
    const fuller = patient.execution.stdout.length > stdout.length;
    return fuller ? { ...sitting, execution: { ...sitting.execution, stdout: patient.execution.stdout } } : sitting;
  }

  function sitOne(question: Question, layout: Layout): Promise<Sitting> | Sitting {
    const request = requestFor(question, layout);
    const execution = program.jvm && residentRun(request, executor);
    if (!execution) return sitFresh(question, request);
    return { question, input: request.feed.input, execution, failure: null, again: () => sitFresh(question, request) };
  }

  return {
    async prepare(questions, layout) {
      if (!program.jvm) return;
      const requests = questions.map((question) => requestFor(question, layout));
      await runResident(requests, executor, job, workshop);
    },
    async sit(questions, layout) {
      const smallestFirst = questions.toSorted((a, b) => cellsOf(a) - cellsOf(b));
      const sittings = await mapOnIdleCores(workshop.cores, smallestFirst, async (question) =>
        sitOne(question, layout),
      );
      const byQuestion = new Map(sittings.map((sitting) => [sitting.question, sitting]));
      return questions.map((question) => byQuestion.get(question)!);
    },
    async confirmTimes(sittings, layout) {
      const settled = new Map<Sitting, Sitting>();
      const finishedSlowly = ({ question, execution }: Sitting): boolean =>
        execution.ending.kind !== "stopped" && execution.cpuMs > limitMs(question) / 4;
      let slow = sittings.some(finishedSlowly);
      const late = sittings.filter(({ failure, note }) => failure === "time-limit" && note !== "idle");
      for (const sitting of late.sort((a, b) => cellsOf(a.question) - cellsOf(b.question))) {
        const alone = await attempt(sitting.question, { ...requestFor(sitting.question, layout), alone: true });
        if (alone.failure !== "time-limit") settled.set(sitting, alone);
        slow ||= finishedSlowly(alone);
        // A program that is either quick or endless, even alone on the smallest maze, is not borderline.
        if (!slow && alone.failure === "time-limit") break;
      }
      return sittings.map((sitting) => settled.get(sitting) ?? sitting);
    },
    async waitsForMore(question, layout) {
      const request = requestFor(question, layout);
      const limits = { ...request.limits, cpuMs: glanceMs(question), idleMs: WAITING_MS };
      const { execution } = await attempt(question, { ...request, manner: "patient", limits });
      return isIdle(execution) && !hasAnswer(question.maze, execution.stdout);
    },
    measure: (question, layout, repeat) =>
      attempt(question, { ...requestFor(question, layout), manner: "measured" }, repeat),
  };
}
