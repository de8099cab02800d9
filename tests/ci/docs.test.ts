import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { grade, projectRoot, tempFolder } from "../support/cli.ts";

const page = readFileSync(join(projectRoot, "docs/ci.md"), "utf8");

test("the commands in docs/ci.md work, in order, in an empty folder", async () => {
  const commands = Array.from(page.matchAll(/^(?:\| `)?grade ([^`\n]+)/gm), ([, args]) => args);
  expect(commands).toHaveLength(9);
  const cwd = tempFolder();
  for (const args of commands) expect(await grade(args.split(" "), { cwd }), args).toMatchObject({ exitCode: 0 });
});
