import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { startReview } from "./review/served.ts";
import { grade, projectRoot, tempFolder } from "./support/cli.ts";

const read = (path: string) => readFileSync(join(projectRoot, path), "utf8");
const PAGES = [
  "README.md",
  ...readdirSync(join(projectRoot, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

test("the README's commands for a new course work in order", async () => {
  const lines = read("README.md").match(/^(?:grade|cd) [^#\n]+/gm);
  expect(lines.length).toBeGreaterThan(3);
  let cwd = tempFolder();
  for (const line of lines) {
    const [command, ...args] = line.trim().split(" ");
    if (command === "cd") cwd = join(cwd, args[0]);
    else if (args[0] === "review") expect((await fetch((await startReview(cwd)).url)).status).toBe(200);
    else expect(await grade(args, { cwd }), line).toMatchObject({ exitCode: 0 });
  }
  expect(existsSync(join(cwd, "reports/index.html"))).toBe(true);
});

test.each(PAGES)("every link in %s leads to a file", (page) => {
  const targets = [...read(page).matchAll(/\]\((?!https?:|#)([^)#]+)[^)]*\)/g)].map(([, target]) => target);
  expect(targets.filter((target) => !existsSync(join(projectRoot, dirname(page), target)))).toEqual([]);
});

test("--help has examples for every command", async () => {
  const commands = [...(await grade(["--help"])).stdout.matchAll(/^ {2}(\w+) \[options\]/gm)].map(([, name]) => name);
  expect(commands).toContain("merge");
  for (const name of commands) expect((await grade([name, "--help"])).stdout, name).toMatch(/Examples:\n {2}.*grade /);
});
