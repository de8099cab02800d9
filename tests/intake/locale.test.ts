import { join } from "node:path";
import { expect, test } from "vitest";
import { readSubmission } from "../../src/intake/folder.ts";
import { openIntake } from "../../src/intake/intake.ts";
import { tempFolder } from "../support/cli.ts";
import { zip } from "./archives.ts";

test("the reasons that results store are in the assignment's language", async () => {
  const folder = tempFolder({
    "locked.zip": zip([{ name: "main.c", content: "int main;", encrypted: true }]),
    "linked.zip": zip([
      { name: "main.c", content: "int main;" },
      { name: "out", content: "x", mode: 0o120777 },
    ]),
    "notes.md": "notes",
  });
  const { unmatched, submissions } = await openIntake(folder, { exclude: [], locale: "zh-CN" });
  expect(unmatched).toEqual([{ file: "notes.md", reason: "不是程序" }]);
  expect(await Promise.all(submissions.map(({ load }) => load()))).toMatchObject([
    { skipped: ["linked.zip/out（符号链接）"] },
    { cause: "locked.zip 设有密码" },
  ]);
  expect(await readSubmission(join(folder, "locked.zip"), [], "zh-CN")).toMatchObject({ cause: "locked.zip 设有密码" });
});
