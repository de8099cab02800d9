import { expect, test } from "vitest";
import { grade, tempFolder } from "../support/cli.ts";

test.each([
  ["zh_CN.UTF-8", ["nowhere"], "不是命令"],
  ["zh_CN.UTF-8", ["--help"], "退出码"],
  ["C", ["init", "--shards", "2", "--locale=zh-CN"], "须与 --ci 同用"],
  ["zh_CN.UTF-8", ["init", "--shards", "2", "--locale", "en"], "needs --ci"],
  ["C", ["##[error]nowhere"], "## [error]nowhere"],
  ["C", ["class", "x", "--##[error]"], "--## [error]"],
])("under %s, grade %j says %s", async (LC_ALL, args, expected) => {
  const { stdout, stderr } = await grade(args, { cwd: tempFolder(), env: { LC_ALL } });
  expect(stdout + stderr).toContain(expected);
});
