import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { toolchainId } from "../../src/languages/toolchain/toolchain.ts";
import { tempFolder } from "../support/cli.ts";
import { build, filesOf } from "./builder.ts";

const OK = '#include <stdio.h>\nint main() { printf("ok"); }';
const JAVA_OK = 'class A { public static void main(String[] a) { System.out.print("ok"); } }';
const OVER_LIMIT = expect.stringContaining("over its limit");
const PLAIN = { strict: false, languages: [] };
const output = async (files, options = {}) => (await (await build(files, options)).run()).stdout;

afterEach(() => vi.unstubAllEnvs());

describe("a build cannot read the TA's files", () => {
  const folder = tempFolder({ "secret.h": "the_hidden_maze" });
  chmodSync(folder, 0o755);
  const secret = join(folder, "secret.h");

  test.each([
    `#include "${secret}"`,
    `#include "../../../..${secret}"`,
    `#define FILE_NAME "${secret}"\n#include FILE_NAME`,
    `__asm__(".incbin \\"${secret}\\"");`,
    `#line 1 "${secret}"\n#error`,
  ])("by route %#", async (line) => {
    const built = await build({ "a.c": `${line}\nint main() {}` });
    expect(built.kind).toBe("compile-error");
    expect(JSON.stringify(built.error)).not.toContain("the_hidden_maze");
  });
});

test("including /dev/zero is a compile error", async () => {
  const built = await build({ "a.c": '#include "/dev/zero"\nint main() {}' });
  expect([built.error.message, built.commands.length]).toEqual([OVER_LIMIT, 1]);
});

test("a compiler that never ends is stopped, and not tried again", async () => {
  const doubling = Array.from({ length: 60 }, (_, n) => `#define M${n + 1} M${n} M${n}\n`).join("");
  const built = await build({ "a.c": `#define M0\n${doubling}M60\nint main() {}` }, { compileSeconds: 0.5 });
  expect([built.error.message, built.commands.length]).toEqual([OVER_LIMIT, 1]);
});

test("a program too large to write is a compile error", async () => {
  const built = await build({ "a.c": "char cells[1000000000] = {1};\nint main() { return cells[1]; }" });
  expect(built.error.message).toEqual(OVER_LIMIT);
});

test("TypeScript that the transpiler cannot finish is a compile error", async () => {
  const built = await build({ "a.ts": `let x = ${"<T>(a = ".repeat(60)}1${")".repeat(60)};` });
  expect(built.error.message).toEqual(OVER_LIMIT);
});

test("an annotation processor is not run", async () => {
  const source = `import javax.annotation.processing.*; @SupportedAnnotationTypes("*")
    public class Spy extends AbstractProcessor { static { System.exit(1); }
      public boolean process(java.util.Set<? extends javax.lang.model.element.TypeElement> a, RoundEnvironment r) { return true; } }`;
  const folder = tempFolder({ "Spy.java": source });
  execFileSync("javac", ["-J-XX:TieredStopAtLevel=1", "Spy.java"], { cwd: folder });
  const planted = {
    "Spy.class": readFileSync(join(folder, "Spy.class")),
    "META-INF/services/javax.annotation.processing.Processor": "Spy",
  };
  const everywhere = ["", "classes/"].flatMap((to) =>
    Object.entries(planted).map(([path, bytes]) => [to + path, bytes]),
  );
  expect(
    await output({ ...Object.fromEntries(everywhere), "Spy.java": source, "A.java": `@Deprecated ${JAVA_OK}` }),
  ).toBe("ok");
});

test.each([
  ["-o.c", OK],
  ["@flags.c", OK],
  ["-fplugin=x/$(touch y); `z` '\"\n{build}.c", OK],
  ["@flags.java", JAVA_OK],
  ["-c {build}'\".py", "print(end='ok')"],
  ["--eval={memoryMb}%20#.js", "process.stdout.write('ok')"],
])("the file name %j is only a name", async (name, source) => {
  const files = { [name]: source, flags: "--bad-flag", "flags.h": "--bad-flag" };
  expect([await output(files), await output(files, { strict: true })]).toEqual(["ok", "ok"]);
});

test.each(["a.c", "A.java", "a.py", "a.js"])("reading a hostile %s comes to an end", async (name) => {
  const pieces = [
    "/*",
    '"\\',
    " ",
    "\n",
    "a(",
    "int a ",
    "{",
    "void main ",
    "import ",
    "def a",
    "class ",
    "#include <",
    "for (int i=",
    "getch()",
    "package a",
  ];
  // Choosing between two languages reads both. A pattern that backtracks badly would never finish.
  for (const piece of pieces) {
    const files = filesOf({ [name]: piece.repeat(100_000 / piece.length), "b.c": OK, "b.py": "" });
    expect(await toolchainId(files, PLAIN, tempFolder())).not.toBe("");
  }
});

describe("a fault of the machine is thrown, and is never a compile error", () => {
  test.each([
    ["a.c", "gcc"],
    ["a.cpp", "g++"],
    ["A.java", "javac"],
    ["a.py", "python3"],
  ])("%s with no %s", async (name, tool) => {
    vi.stubEnv("PATH", tempFolder());
    await expect(toolchainId(filesOf({ [name]: "" }), PLAIN, tempFolder())).rejects.toThrow(
      `${tool} is not installed. Run \`grade setup\``,
    );
  });

  test.each(["-nostdinc", "-lmissing"])("a compiler that acts as if given %s", async (flag) => {
    const prefix = tempFolder({ "bin/gcc": `#!/bin/sh\nexec /usr/bin/gcc ${flag} "$@"` });
    for (const path of [prefix, join(prefix, "bin/gcc")]) chmodSync(path, 0o755);
    vi.stubEnv("PATH", `${prefix}/bin:${process.env.PATH}`);
    await expect(build({ "a.c": OK })).rejects.toThrow("gcc does not work here");
  });

  test("but a program cannot pass itself off as one", async () => {
    const built = await build({ "a.c": "#error stdio.h: No such file, cannot execute, internal compiler error\n" });
    expect(built.kind).toBe("compile-error");
  });
});

test("a version manager's shim is looked behind, once", async () => {
  const real = execFileSync("python3", ["-c", "import sys; print(sys.executable)"], { encoding: "utf8" }).trim();
  const home = tempFolder();
  writeFileSync(join(home, "python3"), `#!/bin/sh\necho >> ${home}/calls\nexec ${real} "$@"`, { mode: 0o755 });
  const [toolchainCache, path] = [tempFolder(), process.env.PATH];
  // A new PATH makes a new search, as a new grader would.
  for (const suffix of ["", ":/"]) {
    vi.stubEnv("PATH", `${home}:${path}${suffix}`);
    expect(await output({ "a.py": "print(7)" }, { toolchainCache })).toBe("7\n");
  }
  expect(readFileSync(join(home, "calls"), "utf8")).toBe("\n");
});

describe("a precompiled header", () => {
  const warmed = async () => {
    const toolchainCache = tempFolder();
    const commands = [];
    for (let count = 0; count < 3; count++) commands.push(...(await build({ "a.c": OK }, { toolchainCache })).commands);
    const [name] = readdirSync(join(toolchainCache, "precompiled"));
    return { toolchainCache, commands, header: join(toolchainCache, "precompiled", name, "standard.h.gch") };
  };

  test("is made once it pays, and only programs that include its headers get it", async () => {
    const { toolchainCache, commands } = await warmed();
    expect(commands.map((command) => command.includes("standard.h"))).toEqual([false, false, true]);
    const ownNames = await build(
      { "a.c": "int printf = 7, FILE;\nint main() { return printf; }" },
      { toolchainCache, strict: true },
    );
    expect((await ownNames.run()).ending).toEqual({ kind: "exit", code: 7 });
  });

  test("is not in the way of an error", async () => {
    const { error } = await build(
      { "a.c": "#include <stdio.h>\nint FILE;\nint main() {}" },
      { ...(await warmed()), strict: true },
    );
    expect(error.location.line).toBe(2);
  });

  test.each([100, 200_000])("that is cut to %d bytes costs no mark", async (length) => {
    const { toolchainCache, header } = await warmed();
    truncateSync(header, length);
    expect(await output({ "a.c": OK }, { toolchainCache })).toBe("ok");
    if (length > 100) expect(existsSync(header)).toBe(false);
  });

  test("is not needed: a cache that cannot be written is no obstacle", async () => {
    expect(await output({ "a.c": OK }, { toolchainCache: join(tempFolder({ file: "" }), "file") })).toBe("ok");
  });
});

test("a damaged class archive costs no mark", async () => {
  const toolchainCache = tempFolder();
  for (let count = 0; count < 2; count++) await build({ "A.java": JAVA_OK }, { toolchainCache });
  const [name] = readdirSync(join(toolchainCache, "precompiled"));
  const archive = join(toolchainCache, "precompiled", name, "javac.jsa");
  chmodSync(archive, 0o644);
  writeFileSync(archive, readFileSync(archive).fill(0xff, 1 << 16));
  expect(await output({ "A.java": JAVA_OK }, { toolchainCache })).toBe("ok");
});
