// Runs the commands of the files that `grade init --ci` writes. What the service itself would do is done here by hand.
import { chmodSync, cpSync, existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import which from "which";
import { parse } from "yaml";
import { grade, gradeBin, readText, tempFolder, writeFiles } from "../support/cli.ts";
import { SEED } from "../support/presets.ts";
import { configWith, filesIn, HIDDEN_ROWS, inC, inPython, readResults, smallCourse } from "../support/small-course.ts";
import { inActions, outsideActions } from "./runner.ts";

const GITHUB = ".github/workflows/grade.yml";
const GITLAB = ".gitlab-ci.yml";
const STUDENTS = { "right.c": inC(), "wrong.py": inPython('print("no path")') };

/** A repository whose assignment is in `folder`, and takes its seed from a secret. */
async function courseRepo(flags: string[], folder = ".") {
  const builds = tempFolder({ "course/.git/HEAD": "" });
  chmodSync(builds, 0o755);
  const repo = join(builds, "course");
  const { groups } = JSON.parse(configWith());
  groups[1].generate = { family: "simple", size: 9 };
  cpSync(smallCourse(STUDENTS, { hiddenSeed: "env", groups }), join(repo, folder), { recursive: true });
  expect(await grade(["init", folder, ...flags], { cwd: repo })).toMatchObject({ exitCode: 0 });
  return repo;
}

/** A machine with no grader on it, and no registry. Its compilers are this one's, so `grade setup` only checks. */
function newMachine() {
  const prefix = tempFolder();
  chmodSync(prefix, 0o755);
  const PATH = join(prefix, "bin") + delimiter + process.env.PATH;
  const base = { PATH, npm_config_prefix: prefix, npm_config_offline: "true", ...outsideActions };
  return (script: string, cwd: string, env = {}) =>
    execa("bash", ["-ec", script.replace("grade setup", "$& --check")], { cwd, env: { ...base, ...env } });
}

async function runGithubJob(file: string, name: string, repo: string, context = {}) {
  const { jobs, defaults } = parse(readText(file));
  const run = newMachine();
  const values = { "secrets.GRADE_HIDDEN_SEED": SEED, ...context };
  // A test changes no setting of the kernel.
  for (const step of jobs[name].steps.filter((each) => each.run && !each.if && !each.run.includes("sysctl"))) {
    const env = Object.entries<string>(step.env ?? {}).map(([key, value]) => [key, values[value.slice(4, -3)]]);
    const cwd = join(repo, defaults?.run["working-directory"] ?? "");
    await run(step.run, cwd, { ...inActions(repo), ...Object.fromEntries(env) });
  }
}

function runGitlabJob(file: string, name: string, repo: string, env = {}) {
  const variables = { CI_PROJECT_DIR: repo, CI_PROJECT_VISIBILITY: "private", GRADE_HIDDEN_SEED: SEED, ...env };
  return newMachine()(parse(readText(file))[name].script.join("\n"), repo, variables);
}

function expectGraded(folder: string, protection = "bubblewrap") {
  const { results, students } = readResults(folder);
  expect([results.protection, students.right.score, students.wrong.score]).toEqual([protection, 100, 0]);
}

describe("GitHub", () => {
  test.skipIf(!which.sync("actionlint", { nothrow: true }))("actionlint accepts every workflow", async () => {
    const [plain, sharded] = [
      await courseRepo(["--ci=github"]),
      await courseRepo(["--ci=github", "--shards=3"], "a b"),
    ];
    const files = [join(plain, GITHUB), join(plain, "student-repo", GITHUB), join(sharded, "a b", GITHUB)];
    expect(await execa("actionlint", files, { reject: false })).toMatchObject({ exitCode: 0, stdout: "" });
  });

  test("the class is graded, and a student's repository is tested with nothing hidden in it", async () => {
    const repo = await courseRepo(["--ci", "github"]);
    await runGithubJob(join(repo, GITHUB), "grade", repo);
    expectGraded(repo);

    const own = tempFolder({ "maze.c": inC() });
    cpSync(join(repo, "student-repo"), own, { recursive: true });
    await runGithubJob(join(own, GITHUB), "test", own);
    expect(readText(own, "summary.md")).toContain("1 of 1 maze passed");
    const given = JSON.stringify(filesIn(own)).replaceAll(" ", "");
    for (const secret of [SEED, HIDDEN_ROWS[1], "secret/"]) expect(given).not.toContain(secret);
    const packed = (await execa("tar", ["-tzf", ".grade/maze-grade.tgz"], { cwd: own, lines: true })).stdout;
    expect(packed).toContain("package/dist/THIRD-PARTY-NOTICES.txt");
    expect(packed.filter((name) => /fixtures|presets/.test(name))).toEqual([]);
  });

  test("a matrix grades an assignment in a subfolder", async () => {
    const repo = await courseRepo(["--ci", "github", "--shards", "2"], "lab 2");
    const file = join(repo, "lab 2", GITHUB);
    for (const shard of parse(readText(file)).jobs.grade.strategy.matrix.shard)
      await runGithubJob(file, "grade", repo, { "matrix.shard": shard, "strategy.job-total": 2 });
    await runGithubJob(file, "merge", repo);
    expectGraded(join(repo, "lab 2"));
    expect(readText(repo, "summary.md").match(/^# /gm)).toHaveLength(1);
  });
});

describe.runIf(process.getuid() === 0)("GitLab", () => {
  test("the class is graded under separate users, but only in a private project", async () => {
    const repo = await courseRepo(["--ci", "gitlab"]);
    const file = join(repo, GITLAB);
    await expect(runGitlabJob(file, "grade", repo, { CI_PROJECT_VISIBILITY: "public" })).rejects.toThrow("exit code 2");
    await runGitlabJob(file, "grade", repo);
    expectGraded(repo, "uid");
    expect(existsSync(join(repo, parse(readText(file)).grade.artifacts.reports.junit))).toBe(true);

    const own = join(repo, "student-repo");
    writeFiles(own, { "maze.py": inPython() });
    expect((await runGitlabJob(join(own, GITLAB), "test", own)).stdout).toContain("1 of 1 maze passed");
  });

  test("parallel jobs are merged", async () => {
    const repo = await courseRepo(["--ci", "gitlab", "--shards", "2"]);
    const file = join(repo, GITLAB);
    const CI_NODE_TOTAL = parse(readText(file)).grade.parallel;
    for (const CI_NODE_INDEX of [1, 2]) await runGitlabJob(file, "grade", repo, { CI_NODE_INDEX, CI_NODE_TOTAL });
    await runGitlabJob(file, "merge", repo);
    expectGraded(repo, "uid");
  });
});

test("Slurm's tasks grade their shards, and its merge refuses to go without one", async () => {
  const repo = await courseRepo(["--ci", "slurm", "--shards", "2"]);
  const bin = tempFolder({ grade: `#!/bin/sh\nexec "${process.execPath}" "${gradeBin}" "$@"\n` });
  chmodSync(join(bin, "grade"), 0o755);
  const job = { SLURM_ARRAY_JOB_ID: 7, SLURM_ARRAY_TASK_COUNT: 2, SLURM_CPUS_PER_TASK: 1, GRADE_HIDDEN_SEED: SEED };
  const run = (args: string, env = {}) =>
    newMachine()(`bash grade-slurm.sh ${args}`, repo, { ...job, PATH: bin + delimiter + process.env.PATH, ...env });
  await run("--task submissions/", { SLURM_ARRAY_TASK_ID: 1 });
  await expect(run("--merge 7")).rejects.toThrow("shards are missing: 2/2");
  await run("--task submissions/", { SLURM_ARRAY_TASK_ID: 2 });
  await run("--merge 7");
  expectGraded(repo);
});

describe("grade init --ci", () => {
  test("starts a new assignment, and never replaces a file", async () => {
    const cwd = tempFolder({ [GITHUB]: "mine" });
    const { stdout } = await grade(["init", "--ci", "github"], { cwd });
    expect(stdout).toContain(`Kept your ${GITHUB}`);
    const first = filesIn(cwd);
    expect(first[GITHUB]).toBe("mine");
    expect(Object.keys(first)).toEqual(expect.arrayContaining(["grader.config.yaml", "student-repo/index.html"]));
    expect((await grade(["init", "--ci", "github"], { cwd })).stdout.match(/Kept/g)).toHaveLength(1);
    expect(filesIn(cwd)).toEqual(first);
  });

  test.each([
    [["--ci", "githib"], 'Did you mean "github"'],
    [["--shards", "2"], "needs --ci"],
    [["--ci", "slurm", "--shards", "0"], "from 1 to 200"],
  ])("refuses %j before it writes anything", async (flags, message) => {
    const cwd = tempFolder();
    expect(await grade(["init", ...flags], { cwd })).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining(message),
    });
    expect(filesIn(cwd)).toEqual({});
  });
});
