import { Hono } from "hono";
import { expect, onTestFinished, test } from "vitest";
import { listen } from "../../src/review/server.ts";

test("the address that a browser is started with works once, and does not hold the secret", async () => {
  const server = await listen(
    new Hono().get("/review", ({ text }) => text("the page")),
    0,
  );
  onTestFinished(() => server.close());
  expect(server.oneTimeUrl).not.toContain(new URL(server.url).pathname.split("/")[1]);
  const first = await fetch(server.oneTimeUrl);
  expect([first.url, await first.text()]).toEqual([server.url, "the page"]);
  expect((await fetch(server.oneTimeUrl)).status).toBe(403);
  expect((await fetch(server.url)).status).toBe(200);
});
