import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, resolve } from "node:path";
import openBrowser from "open";
import { loadAssignment } from "../../assignment/load.ts";
import { openExecutor } from "../../execution/executor.ts";
import { type Assignment, LOCALES, type Locale } from "../../model/assignment.ts";
import { print, warn } from "../../report/log.ts";
import type { ClassLists } from "../../review/documents.ts";
import { listen, reviewRoutes } from "../../review/server.ts";
import { openSession } from "../../review/session.ts";
import { openTrials } from "../../review/trials.ts";
import { openWriter, serveWrites } from "../../review/writer.ts";
import { ROSTER_COPY } from "../../store/earlier.ts";
import { sourcesIn } from "../../store/last-run.ts";
import { UsageError } from "../../words/usage-error.ts";
import { WORDS } from "../../words/words.ts";
import { groupsFiles, staffFiles } from "../course.ts";
import { type LastOptions, lastOptions } from "../last-options.ts";

interface Options extends LastOptions {
  readonly open: boolean;
  readonly port?: string;
  readonly locale?: string;
  readonly writer?: true;
}

const REPEAT_MS = 1000;

/** The listeners stay, since the sandbox ends the process at once on a signal that nothing else listens for. */
function stopSignal(): Promise<void> {
  let firstAt: number | undefined;
  return new Promise((resolve) => {
    const stop = (): void => {
      firstAt ??= Date.now();
      // A second Ctrl+C ends it at once. A signal that comes sooner is the first, sent again by a library's clean-up.
      if (Date.now() - firstAt > REPEAT_MS) process.exit(130);
      resolve();
    };
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, stop);
  });
}

export default async function review(options: Options): Promise<number> {
  if (options.writer) {
    serveWrites();
    return 0;
  }
  const {
    config = "grader.config.yaml",
    out = "reports",
    sandbox = "bubblewrap",
    port = "0",
  } = { ...lastOptions(), ...options };
  if (!/^\d+$/.test(port) || Number(port) > 65_535) throw new UsageError((words) => words.review.badPort);
  const locale = (options.locale ?? (await loadAssignment(config, { hidden: false })).locale) as Locale;
  if (!LOCALES.includes(locale)) throw new UsageError((words) => words.review.badLocale(LOCALES.join(", ")));

  await using trials = openTrials(async (assignment) => {
    const sources = [...new Set(sourcesIn(out).values())].map((source) =>
      resolve(dirname(assignment.configFile), source),
    );
    const privatePaths = [...staffFiles(assignment), ...sources, resolve(out)].filter((path) => existsSync(path));
    return openExecutor({ protection: sandbox, jobs: availableParallelism(), cache: true, privatePaths });
  }, locale);
  const writer = openWriter(resolve(out), locale, ["review", "--writer"]);
  try {
    const listsOf = (assignment: Assignment): ClassLists => ({
      roster: [resolve(out, ROSTER_COPY)].find((path) => existsSync(path)),
      groups: groupsFiles(assignment.configFile)[0],
    });
    const session = openSession(config, out, writer, trials);
    await session.current();
    const server = await listen(reviewRoutes(session, writer, trials, { folder: out, locale, listsOf }), Number(port));
    print(WORDS[locale].review.serving(server.url));
    // Without a browser, the address is still there to copy.
    if (options.open) await openBrowser(server.oneTimeUrl).catch(() => {});
    await stopSignal();
    server.close();
    // With no page open, nothing has yet followed an edit by hand, or a class run that overlapped a decision.
    await session.current();
  } finally {
    await writer.close();
  }
  const { problem } = writer.status();
  if (problem) warn(() => WORDS[locale].review.notWritten(problem));
  return problem ? 2 : 0;
}
