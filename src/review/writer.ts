// Reports and exports are written by a second process, because a large class's take longer than a TA should wait.
// Decisions made meanwhile are written together. If either process is killed, the next review writes what is lacking.
import { type ChildProcess, fork } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import type { Locale } from "../model/assignment.ts";
import type { Results } from "../model/class-results.ts";
import { openOutFolder } from "../store/folder.ts";
import { resultsStamp, type Revision, reviseStudents } from "../store/last-run.ts";
import { UsageError } from "../words/usage-error.ts";
import { WORDS } from "../words/words.ts";

interface Request {
  readonly folder: string;
  readonly locale: Locale;
  /** Of the results that the revisions were made to. */
  readonly stamp: string;
  readonly revisions: readonly Revision[];
}

type Reply = { kind: "written"; stamp: string } | { kind: "outdated" } | { kind: "failed"; problem: string };

const RETRY_MS = 1000;

export const describeError = (error: unknown, locale: Locale): string =>
  error instanceof UsageError ? error.phrase(WORDS[locale]) : (error as Error).message;

/** The second process. It ends when the first does, once it has finished what it was writing. */
export function serveWrites(): void {
  let last: { stamp: string; baseline: Results } | undefined;
  async function write({ folder, stamp, revisions }: Request): Promise<Reply> {
    using out = openOutFolder(folder);
    if (resultsStamp(folder) !== stamp) return { kind: "outdated" };
    const { previous } = await reviseStudents(out, revisions, last?.stamp === stamp ? last.baseline : undefined);
    last = { stamp: resultsStamp(folder), baseline: previous! };
    return { kind: "written", stamp: last.stamp };
  }
  process.on("message", (request: Request) => {
    void write(request)
      .catch((error: unknown): Reply => ({ kind: "failed", problem: describeError(error, request.locale) }))
      .then((reply) => process.send!(reply, () => {}));
  });
}

export interface Writer {
  /** Starts again from the results that have this stamp. */
  reset(stamp: string): void;
  /** Whether another run has replaced the results. */
  isOutdated(): boolean;
  add(revision: Revision): void;
  status(): { readonly isWriting: boolean; readonly problem: string | null };
  /** Writes what is left, unless that fails. */
  close(): Promise<void>;
}

/** `args` start this program as the second process. */
export function openWriter(folder: string, locale: Locale, args: readonly string[]): Writer {
  const pending = new Map<string, Revision>();
  let [stamp, isSending, isClosing] = ["", false, false];
  let problem: string | null = null;
  let running: Promise<void> | null = null;
  // Detached, so that Ctrl+C lets it finish.
  const start = (): ChildProcess =>
    fork(process.argv[1]!, args, { serialization: "advanced", detached: true, stdio: "ignore" }).on("error", () => {});
  let child = start();

  function send(revisions: readonly Revision[]): Promise<Reply> {
    if (!child.connected) child = start();
    return new Promise((resolve) => {
      const onEnd = (): void => resolve({ kind: "failed", problem: WORDS[locale].review.writerStopped });
      child.once("disconnect", onEnd).once("message", (reply: Reply) => {
        child.off("disconnect", onEnd);
        resolve(reply);
      });
      child.send({ folder, locale, stamp, revisions } satisfies Request);
    });
  }

  async function drain(): Promise<void> {
    // The answer to the TA goes out first.
    await sleep(0);
    while (pending.size > 0) {
      const batch = [...pending];
      isSending = true;
      const reply = await send(batch.map(([, revision]) => revision));
      isSending = false;
      problem = reply.kind === "failed" ? reply.problem : null;
      if (reply.kind === "written") stamp = reply.stamp;
      if (reply.kind !== "failed")
        for (const [id, revision] of batch) if (pending.get(id) === revision) pending.delete(id);
      if (problem && isClosing) break;
      if (problem) await sleep(RETRY_MS);
    }
    running = null;
  }

  return {
    reset(next) {
      stamp = next;
      pending.clear();
    },
    isOutdated: () => !isSending && resultsStamp(folder) !== stamp,
    add({ result, record = pending.get(result.id)?.record }) {
      pending.set(result.id, { result, record });
      running ??= drain();
    },
    status: () => ({ isWriting: running !== null, problem }),
    async close() {
      isClosing = true;
      await running;
      if (child.connected) child.disconnect();
    },
  };
}
