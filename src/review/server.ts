// Serves the review page on this machine alone. Every address begins with a secret.
import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join, posix } from "node:path";
import { serve } from "@hono/node-server";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { getMimeType } from "hono/utils/mime";
import type { Assignment, Locale } from "../model/assignment.ts";
import type { RunChoice } from "../model/results.ts";
import { describeUploads } from "../report/exports/exports.ts";
import { renderPage } from "../report/html/page.tsx";
import type { LastRun } from "../store/last-run.ts";
import { decodeText } from "../util/decode.ts";
import { memoize } from "../util/memoize.ts";
import { WORDS } from "../words/words.ts";
import { type ClassLists, documentsOf } from "./documents.ts";
import type { PageData, Update } from "./protocol.ts";
import { type Session, studentIn } from "./session.ts";
import { studentPage } from "./student-page.ts";
import type { Trials } from "./trials.ts";
import { describeError, type Writer } from "./writer.ts";

const HOST = "127.0.0.1";
const MAX_BODY_BYTES = 8 << 20;
/** A browser shows these without running anything in them. Any other document is downloaded. */
const SHOWN_INLINE = /\.(pdf|png|jpe?g|gif|bmp|webp|mp4|webm)$/i;
const HEADERS = {
  "Cache-Control": "no-store",
  "Referrer-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
  "X-Frame-Options": "DENY",
  "Cross-Origin-Resource-Policy": "same-origin",
};

interface Settings {
  readonly folder: string;
  readonly locale: Locale;
  readonly listsOf: (assignment: Assignment) => ClassLists;
}

export function reviewRoutes(
  session: Session,
  writer: Writer,
  trials: Trials,
  { folder, locale, listsOf }: Settings,
): Hono {
  async function documents(id: string): ReturnType<typeof documentsOf> {
    const open = await session.current();
    return documentsOf(open, listsOf(open.assignment), id);
  }

  const uploadsOf = memoize(({ results, sheet }: LastRun) => [
    ...describeUploads(results, sheet, folder),
    join(folder, "grades.xlsx"),
  ]);
  let uploads: readonly string[] = [];
  async function update(since: string | undefined): Promise<Update> {
    let unreadable: string | null = null;
    try {
      uploads = uploadsOf((await session.current()).last);
    } catch (error) {
      unreadable = describeError(error, locale);
    }
    const { isWriting, problem } = writer.status();
    return { ...session.changesSince(Number(since)), isWriting, problem: unreadable ?? problem, uploads };
  }

  return new Hono()
    .use(bodyLimit({ maxSize: MAX_BODY_BYTES }))
    .onError((error, { json }) => json({ problem: describeError(error, locale) }, 400))
    .get("/review", async ({ html }) => {
      const { name } = (await session.current()).assignment;
      const data: PageData = { name, locale };
      return html(renderPage({ name: "review", locale, title: `${WORDS[locale].review.title} · ${name}`, data }, null));
    })
    .get("/update", async ({ req, json }) => json(await update(req.query("since"))))
    .get("/student", async ({ req, json }) => json(await studentPage(await session.current(), req.query("id")!)))
    .get("/source", async ({ req, json }) => {
      const files = await studentIn(await session.current(), req.query("id")!).record.files();
      const file = files.find(({ path }) => path === req.query("path"));
      return json(file ? decodeText(file.bytes) : "");
    })
    .get("/documents", async ({ req, json }) => json([...(await documents(req.query("id")!)).keys()]))
    .get("/document", async ({ req, body }) => {
      const path = req.query("path")!;
      const file = (await documents(req.query("id")!)).get(path);
      if (!file) return body(null, 404);
      const isInline = SHOWN_INLINE.test(path);
      const name = encodeURIComponent(posix.basename(path)).replaceAll("'", "%27");
      return body(new Uint8Array(await file.read()), 200, {
        "Content-Type": (isInline && getMimeType(path.toLowerCase())) || "application/octet-stream",
        "Content-Disposition": `${isInline ? "inline" : "attachment"}; filename*=UTF-8''${name}`,
      });
    })
    .post("/try", async ({ req, json }) => {
      const { id, choice, fixture } = await req.json<{ id: string; choice: RunChoice; fixture?: string }>();
      const open = await session.current();
      return json(await trials.run(open.assignment, studentIn(open, id).record, choice, fixture));
    })
    .post("/decide", async ({ req, json }) => {
      const saved = await session.decide(await req.json());
      return json({ ...saved, update: await update(req.query("since")) });
    })
    .post("/undo", async ({ req, json }) => {
      const ids = await session.undo((await req.json<{ undo: number }>()).undo);
      return json({ ids, update: await update(req.query("since")) });
    });
}

interface Listening {
  readonly url: string;
  /** Leads to `url` once. It is for a browser's command line, which the machine's other users can read. */
  readonly oneTimeUrl: string;
  close(): void;
}

const newSecret = (): string => randomBytes(24).toString("base64url");

function beginsWith(path: string, secret: string): boolean {
  const given = Buffer.from(path.split("/")[1] ?? "");
  return given.length === secret.length && timingSafeEqual(given, Buffer.from(secret));
}

/** Port 0 is any free one. */
export async function listen(routes: Hono, port: number): Promise<Listening> {
  const [secret, oneTimeSecret] = [newSecret(), newSecret()];
  let isUsed = false;
  let host = "";
  const app = new Hono()
    .use(async ({ req, body, header, redirect }, next) => {
      const isOwn = req.header("host") === host && (req.header("origin") ?? `http://${host}`) === `http://${host}`;
      if (!isOwn) return body(null, 403);
      for (const [name, value] of Object.entries(HEADERS)) header(name, value);
      if (beginsWith(req.path, secret)) return next();
      if (isUsed || !beginsWith(req.path, oneTimeSecret)) return body(null, 403);
      isUsed = true;
      return redirect(`/${secret}/review`);
    })
    .route(`/${secret}`, routes);
  const server = serve({ fetch: app.fetch, hostname: HOST, port }) as Server;
  await once(server, "listening");
  host = `${HOST}:${(server.address() as AddressInfo).port}`;
  return {
    url: `http://${host}/${secret}/review`,
    oneTimeUrl: `http://${host}/${oneTimeSecret}`,
    close: () => server.close().closeAllConnections(),
  };
}
