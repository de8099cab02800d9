import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import which from "which";
import { REFUSALS, translateRefusal } from "../../src/words/refusals.ts";
import { WORDS } from "../../src/words/words.ts";
import { grade, tempFolder } from "../support/cli.ts";

/** A PATH that lacks a JDK, with a package manager that logs its calls and then does `onInstall`. */
function machineWithoutJava(onInstall: (bin: string) => string) {
  const bin = tempFolder();
  chmodSync(bin, 0o755);
  const hidden = /^(?:javac|apt-get|sudo|dnf|zypper|pacman|apk|brew)$/;
  for (const name of readdirSync("/usr/bin"))
    if (!hidden.test(name)) symlinkSync(join("/usr/bin", name), join(bin, name));
  const script = (name: string, body: string) => writeFileSync(join(bin, name), `#!/bin/sh\n${body}`, { mode: 0o755 });
  script("apt-get", `echo "$@" >> ${bin}/log\n[ $1 = update ] || ${onInstall(bin)}`);
  script("sudo", 'exec "$@"');
  return { log: join(bin, "log"), options: { env: { PATH: bin } } };
}

test("every language passes its test in the sandbox", async () => {
  const { exitCode, stdout } = await grade(["setup", "--check"]);
  expect(exitCode).toBe(0);
  expect(stdout.match(/\S+(?= +ok )/g)).toEqual(["C", "C++", "Java", "Python", "JavaScript", "TypeScript"]);
});

test("--check names what is missing, and installs nothing", async () => {
  const { log, options } = machineWithoutJava(() => "true");
  const { exitCode, stdout, stderr } = await grade(["setup", "--check"], options);
  expect([exitCode, existsSync(log)]).toEqual([2, false]);
  expect(stdout).toMatch(/Missing: a JDK\.[^]*install .*default-jdk-headless[^]*Java +FAILED/);
  expect(stderr).toContain("programs in Java cannot be graded");
});

test("only what is missing is installed, and is then tested", async () => {
  const { log, options } = machineWithoutJava((bin) => `ln -s ${which.sync("javac")} ${bin}`);
  const { exitCode, stdout } = await grade(["setup", "--sandbox", "none"], options);
  expect(readFileSync(log, "utf8")).toMatch(/^update.*\ninstall( -\S+)+ default-jdk-headless\n$/);
  expect([exitCode, stdout]).toEqual([0, expect.stringMatching(/Running: .*apt-get[^]*Java +ok/)]);
});

test("the grader's own compile errors are translated, and a compiler's are not", () => {
  const chinese = (message) => translateRefusal(message, WORDS["zh-CN"]);
  for (const refusal of Object.values(REFUSALS)) expect(chinese(refusal)).toMatch(/\p{Script=Han}/u);
  expect(chinese(`'；' (U+FF1B) ${REFUSALS.notAscii}`)).toMatch(/^'；' \(U\+FF1B\) 不是/);
  expect(chinese("expected ';'")).toBe("expected ';'");
});

test.each([
  ["no JDK", "exit 127", ["25", "21"]],
  ["JDK 11", "echo javac 11.0.2", ["25", "21"]],
  ["JDK 21", "echo javac 21.0.4", []],
])("with %s, Gradescope's setup.sh leaves a recent LTS release installed", (_name, javac, tried) => {
  const bin = tempFolder();
  const tools = { javac, node: "true", "apt-get": 'echo "$@"; case "$*" in *-25-*) exit 100;; esac' };
  for (const [name, body] of Object.entries(tools))
    writeFileSync(join(bin, name), `#!/bin/sh\n${body}`, { mode: 0o755 });
  const env = { PATH: `${bin}:${process.env.PATH}` };
  const output = execFileSync("bash", ["assets/ci/gradescope/setup.sh"], { env, encoding: "utf8" });
  expect(output.match(/(?<=openjdk-)\d+/g) ?? []).toEqual(tried);
});
