import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, type BrowserContextOptions, chromium } from "playwright-core";
import { afterAll, afterEach, expect } from "vitest";
import which from "which";
import { tempFolder } from "../support/cli.ts";

let browser: Browser | undefined;
const problems: string[] = [];

afterEach(async () => {
  for (const context of browser?.contexts() ?? []) await context.close();
  expect(problems.splice(0)).toEqual([]);
});
afterAll(() => browser?.close());

function findChromium() {
  const names = [process.env.CHROME_BIN ?? "chromium", "chromium-browser", "google-chrome"];
  const found = names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  if (!found) throw new Error("These tests need Chromium. Install it, or set CHROME_BIN.");
  return found;
}

/** Opens the page alone in a folder. Any console message, error, dialog or request fails the test. */
export async function openPage(html: string, options: BrowserContextOptions = {}) {
  browser ??= await chromium.launch({ executablePath: findChromium() });
  const url = pathToFileURL(join(tempFolder({ "page.html": html }), "page.html")).href;
  const page = await browser.newPage(options);
  page.on("console", (message) => problems.push(`console: ${message.text()}`));
  page.on("pageerror", (error) => problems.push(`error: ${error.message}`));
  page.on("dialog", (dialog) => problems.push(`dialog: ${dialog.message()}`) && dialog.dismiss());
  page.on("request", (request) => request.url() !== url && problems.push(`request: ${request.url()}`));
  await page.goto(url);
  return page;
}

export const PHONE = { viewport: { width: 360, height: 740 }, colorScheme: "dark" } as const;

export function sidewaysScroll(page) {
  return page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
}
