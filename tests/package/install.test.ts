// Installs the package as a stranger would, far from the checkout. GRADE_TEST_NODE names the folder of a second Node
// and npm to do it all with.
import { cpSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join, relative } from "node:path";
import { execa } from "execa";
import { beforeAll, describe, expect, test } from "vitest";
import { projectRoot, readText, tempFolder, writeFiles } from "../support/cli.ts";
import { readResults } from "../support/small-course.ts";

const NODES = [dirname(process.execPath), process.env.GRADE_TEST_NODE ?? []].flat();
const checkout = tempFolder();
let tarball: string;

/** Without the variables that `npm test` sets, which a user's shell lacks. */
function shell(node: string) {
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_(?!config_(registry|cache))/.test(name)),
  );
  const folders = process.env.PATH.split(delimiter).filter((folder) => !folder.startsWith(projectRoot));
  return execa({ env: { ...env, PATH: [node, ...folders].join(delimiter) }, extendEnv: false });
}

beforeAll(async () => {
  const ignored = ["node_modules", "dist", "reports", ".git"];
  cpSync(projectRoot, checkout, { recursive: true, filter: (path) => !ignored.includes(relative(projectRoot, path)) });
  const run = shell(NODES[0])({ cwd: checkout });
  await run`git init -q`;
  await run`git add .`;
  await run`git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false commit -qm test`;
  symlinkSync(join(projectRoot, "node_modules"), join(checkout, "node_modules"));
  const [{ filename }] = JSON.parse((await run`npm pack --json`).stdout);
  tarball = join(checkout, filename);
  rmSync(join(checkout, "dist"), { recursive: true });
});

describe.each(NODES)("with the Node in %s", (node) => {
  test.each([
    ["a tarball", "--save-dev"],
    ["a tarball", "--global"],
    ["git", "--save-dev"],
    ["git", "--global"],
  ])("from %s with %s, a new assignment grades its sample", async (source, how) => {
    const [cwd, prefix] = [tempFolder({ "package.json": "{}" }), tempFolder()];
    const run = shell(node)({ cwd });
    const from =
      source === "git" ? [`git+file://${checkout}`, "--prefer-offline", "--allow-git=root"] : [tarball, "--offline"];
    await run`npm install ${how} ${from} --no-audit ${how === "--global" ? ["--prefix", prefix] : []}`;
    const grade = how === "--global" ? join(prefix, "bin/grade") : join(cwd, "node_modules/.bin/grade");

    await run`${grade} init`;
    // The archive needs 7-Zip, and finding the copy needs a grammar.
    await run`tar -czf submissions/copy.tar.gz -C submissions/sample .`;
    await run`${grade} submissions/ --no-cache`;
    const { results, students } = readResults(cwd);
    expect([students.sample.score, students.copy.score]).toEqual([100, 100]);
    expect(results.similar).toMatchObject([{ ids: ["copy", "sample"] }]);
    expect(readText(cwd, "reports/index.html")).toMatch(/<style>[^<]{1000}/);
    if (source === "git" || how === "--global") return;

    for (const preset of ["border", "classic"]) await run`${grade} init ${preset} --preset ${preset}`;
    await run`${grade} init --ci github`;
    await run`${grade} gradescope`;
    expect(readdirSync(join(cwd, "student-repo"))).toContain("index.html");
  });

  test("the example in docs/api.md passes under a consumer's vitest and tsc", async () => {
    const example = /```ts\n([^]*?)```/.exec(readText(projectRoot, "docs/api.md"))[1];
    const cwd = tempFolder({ "package.json": '{ "type": "module" }', "maze.test.ts": example });
    const run = shell(node)({ cwd });
    await run`npm install --offline --no-audit ${tarball}`;
    symlinkSync(join(projectRoot, "node_modules/vitest"), join(cwd, "node_modules/vitest"));
    const tool = (name: string) => join(projectRoot, "node_modules/.bin", name);
    const { stdout } = await run`${tool("vitest")} run --reporter=json`;
    expect(JSON.parse(stdout)).toMatchObject({ numPassedTests: 3, success: true });
    expect((await run`node -p ${'typeof require("maze-grade").judge'}`).stdout).toBe("function");

    const check = (...args: string[]) =>
      run({ reject: false })`${tool("tsc")} --noEmit --strict --module nodenext ${args}`;
    expect(await check("--skipLibCheck", "maze.test.ts")).toMatchObject({ exitCode: 0, stdout: "" });
    writeFiles(cwd, { "wrong.ts": 'import { generate } from "maze-grade";\ngenerate({ seed: 1, moves: 5 });\n' });
    expect((await check("wrong.ts")).stdout).toMatch(/^wrong.ts\(2,\d+\): error [^\n]*'5'[^\n]*$/);
  });
});

test("the manifest has nothing to fetch, the lock file names no registry, and the changelog has this version", () => {
  const { dependencies, version } = JSON.parse(readText(projectRoot, "package.json"));
  expect(dependencies).toBeUndefined();
  expect(readText(projectRoot, "package-lock.json")).not.toContain('"resolved"');
  expect(readText(projectRoot, "CHANGELOG.md")).toContain(`## ${version}`);
});

test("the notices cover what is bundled, and only 7-Zip's licence is not permissive", () => {
  const notices = readText(projectRoot, "dist/THIRD-PARTY-NOTICES.txt");
  const licences = new Map(
    Array.from(notices.matchAll(/^={100}\n(\S+) \S+ \((.*)\)$/gm), ([, name, id]) => [name, id]),
  );
  const chunks = readdirSync(join(projectRoot, "dist")).filter((name) => /\.[cm]?js$/.test(name));
  const marked = chunks.flatMap((name) =>
    Array.from(
      readText(projectRoot, "dist", name).matchAll(/^\/\/ .*node_modules\/((?:@[^/]+\/)?[^/]+)/gm),
      (match) => match[1],
    ),
  );
  expect(marked).toEqual(expect.arrayContaining(["execa", "yaml", "tinybench"]));
  const wanted = new Set([...marked, "ajv", "tree-sitter-cpp"]);
  expect([...licences.keys()]).toEqual(expect.arrayContaining([...wanted]));
  const others = [...licences].filter(([, id]) => !/^(MIT|ISC|0BSD|BSD-\d-Clause|Apache-2.0|BlueOak-1.0.0)$/.test(id));
  expect(others.map(([name]) => name)).toEqual(["7z-wasm"]);
  expect(readText(projectRoot, "NOTICE.md")).toContain(
    /7-Zip \d+\.\d+/.exec(readText(projectRoot, "node_modules/7z-wasm/README.md"))[0],
  );
});
