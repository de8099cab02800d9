import { readFileSync } from "node:fs";
import type { ComponentChildren } from "preact";
import { renderToString } from "preact-render-to-string";
import type { Locale } from "../../model/assignment.ts";
import { packageFile } from "../../util/package-file.ts";
import { printable } from "../../util/printable.ts";

/** Nothing on a page may reach the network, except that the review page talks to its own server. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";

const bundles = new Map<string, string>();

/** The build writes these from src/web. */
function bundle(name: string): string {
  if (!bundles.has(name)) bundles.set(name, readFileSync(packageFile("dist", "web", name), "utf8"));
  return bundles.get(name)!;
}

/** A copy in which every string is printable. A picture holds no text, and can be large. */
export function printableCopy<Value>(value: Value): Value {
  if (typeof value === "string") return printable(value) as Value;
  if (Array.isArray(value)) return value.map(printableCopy) as Value;
  if (typeof value !== "object" || value === null || "picture" in value) return value;
  const copy = { ...value };
  for (const key in copy) copy[key] = printableCopy(copy[key]);
  return copy;
}

interface Page {
  /** Of the page's script and style sheet. */
  readonly name: "student" | "class" | "kit" | "review";
  readonly locale: Locale;
  readonly title: string;
  /** For the script, as JSON in the element `#data`. */
  readonly data?: unknown;
}

/** One file that needs no other. */
export function renderPage({ name, locale, title, data }: Page, body: ComponentChildren): string {
  const raw = (__html: string): { dangerouslySetInnerHTML: { __html: string } } => ({
    dangerouslySetInnerHTML: { __html },
  });
  const page = (
    <html lang={locale}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta
          http-equiv="Content-Security-Policy"
          content={name === "review" ? `${POLICY}; connect-src 'self'` : POLICY}
        />
        <title>{printable(title)}</title>
        <link rel="icon" href="data:," />
        <style {...raw(bundle(`${name}.css`))} />
      </head>
      <body>
        <main class={name}>{body}</main>
        {data !== undefined && (
          <script type="application/json" id="data" {...raw(JSON.stringify(data).replaceAll("<", "\\u003c"))} />
        )}
        <script {...raw(bundle(`${name}.js`))} />
      </body>
    </html>
  );
  return `<!doctype html>\n${renderToString(page)}\n`;
}
