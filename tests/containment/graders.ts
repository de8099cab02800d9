// The ways of running the grader that must all contain a program.
import { chmodSync, cpSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { execa } from "execa";
import { projectRoot, tempFolder } from "../support/cli.ts";
import { gradeCourse, readResults } from "../support/small-course.ts";

const isRoot = process.getuid() === 0;
const ORDINARY_UID = 59_123;

/** A home folder with its own Node, Python and copy of the grader, as version managers leave them. */
async function newHome() {
  const home = tempFolder();
  const script =
    "import os, sys, sysconfig; print(os.path.realpath(sys.executable)); print(sysconfig.get_path('stdlib'))";
  const { stdout } = await execa("python3", ["-c", script], { env: { PATH: `/usr/bin:${process.env.PATH}` } });
  const [python, library] = stdout.split("\n");
  cpSync(process.execPath, join(home, ".node/bin/node"));
  cpSync(python, join(home, ".python/bin", basename(library)));
  symlinkSync(basename(library), join(home, ".python/bin/python3"));
  const filter = (path) => !/\/(?:test|site-packages|config-[^/]*)$/.test(path);
  cpSync(library, join(home, ".python/lib", basename(library)), { recursive: true, filter });
  for (const name of ["dist", "assets", "package.json"]) {
    cpSync(join(projectRoot, name), join(home, "grade", name), { recursive: true });
  }
  return home;
}

async function asOrdinaryUser(cwd, env) {
  const home = await newHome();
  if (isRoot) await execa("chown", ["-R", `${ORDINARY_UID}:${ORDINARY_UID}`, home, cwd]);
  const { exitCode, stdout, stderr } = await execa(
    join(home, ".node/bin/node"),
    [join(home, "grade/dist/grade.js"), "submissions"],
    {
      cwd,
      reject: false,
      extendEnv: false,
      env: { ...env, HOME: home, PATH: `${home}/.node/bin:${home}/.python/bin:${process.env.PATH}` },
      ...(isRoot ? { uid: ORDINARY_UID, gid: ORDINARY_UID } : {}),
    },
  );
  return { exitCode, stdout, stderr, ...readResults(cwd) };
}

const ROOT_GRADERS = [
  { name: "root", protection: "bubblewrap", run: (cwd, env) => gradeCourse(cwd, [], { env }) },
  {
    name: "root, with --sandbox uid",
    protection: "uid",
    run(cwd, env) {
      chmodSync(cwd, 0o700);
      // Another user cannot reach a Python under root's home.
      return gradeCourse(cwd, ["--sandbox", "uid"], { env: { ...env, PATH: `/usr/bin:${process.env.PATH}` } });
    },
  },
];

export const GRADERS = [
  { name: "an ordinary user", protection: "bubblewrap", run: asOrdinaryUser },
  ...(isRoot ? ROOT_GRADERS : []),
];

/** The living processes that a test's program has given this name. */
export function processesNamed(name) {
  return readdirSync("/proc").filter((pid) => {
    try {
      return new RegExp(`^\\d+ \\(${name}\\) [^Z]`).test(readFileSync(`/proc/${pid}/stat`, "utf8"));
    } catch {
      return false;
    }
  });
}
