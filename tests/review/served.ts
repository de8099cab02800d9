// A running `grade review`, and ways to drive it.
import { once } from "node:events";
import { execa } from "execa";
import { chromium } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import which from "which";
import { gradeBin } from "../support/cli.ts";

export const SOON = { timeout: 30_000, interval: 25 };

export async function startReview(cwd: string, flags: string[] = []) {
  const server = execa(process.execPath, [gradeBin, "review", "--no-open", ...flags], { cwd, reject: false });
  const stop = (signal = "SIGINT") => (server.kill(signal), server);
  onTestFinished(async () => {
    await stop();
  });
  const printed = await Promise.race([once(server.stdout, "data"), server.then(({ stderr }) => stderr)]);
  const url = /http:\S+/.exec(String(printed))?.[0];
  if (!url) throw new Error(printed);

  const ask = async (route: string, body?: object) =>
    (await fetch(new URL(route, url), body && { method: "POST", body: JSON.stringify(body) })).json();
  const rows = async () => Object.fromEntries((await ask("update")).rows.map((row) => [row.id, row]));
  const decide = async (id: string, action: object) => ask("decide", { students: [(await rows())[id]], action });
  const written = () => expect.poll(() => ask("update"), SOON).toMatchObject({ isWriting: false, problem: null });
  return { url, ask, rows, decide, written, stop };
}

/** Any script error, dialog or request to another address fails the test. */
export async function openTabs(url: string, count = 1) {
  const names = [process.env.CHROME_BIN ?? "chromium", "chromium-browser", "google-chrome"];
  const executablePath = names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  const browser = await chromium.launch({ executablePath });
  const problems: string[] = [];
  onTestFinished(async () => {
    await browser.close();
    expect(problems).toEqual([]);
  });
  const context = await browser.newContext({ viewport: { width: 1400, height: 850 } });
  context.on("weberror", (error) => problems.push(error.error().message));
  context.on("dialog", (dialog) => problems.push(dialog.message()) && dialog.dismiss());
  context.on("request", (request) => request.url().startsWith(new URL(".", url).href) || problems.push(request.url()));
  const tabs = await Promise.all(Array.from({ length: count }, () => context.newPage()));
  for (const tab of tabs) await tab.goto(url);
  return tabs;
}

/** Presses a key that opens a form, fills its boxes in order, and presses Enter. */
export async function fillIn(page, key: string, ...values: string[]) {
  await page.keyboard.press(key);
  await page.locator("input:focus").waitFor();
  for (const [index, value] of values.entries()) {
    if (index > 0) await page.keyboard.press("Tab");
    await page.keyboard.insertText(value);
  }
  await page.keyboard.press("Enter");
}

export const shows = (page, id: string) => page.locator(`article[data-id="${id}"]`).waitFor();

export async function find(page, id: string) {
  await page.locator("nav").waitFor();
  await fillIn(page, "/", id);
  await shows(page, id);
}
