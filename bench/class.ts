// Usage: npx tsx bench/class.ts [--seed TEXT] [--rounds N] [row...]
import { randomBytes } from "node:crypto";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { execa } from "execa";
import { median } from "../src/util/median.ts";
import { sumOf } from "../src/util/sum.ts";
import { GRADE, timeBaseline, timeFreshGrade, timeGrade } from "./class/contenders.ts";
import { type Course, type Roll, writeConfig, writeCourse, writeMaze, writeStudent } from "./class/course.ts";

const { values, positionals } = parseArgs({
  options: {
    seed: { type: "string", default: randomBytes(4).toString("hex") },
    rounds: { type: "string", default: "3" },
  },
  allowPositionals: true,
});
const root = mkdtempSync(join(tmpdir(), "grade-bench-"));
const newFolder = (): string => mkdtempSync(join(root, "f"));
const warmCache = newFolder();

const mixed = (students: number): Roll => {
  const share = students / 20;
  return { c: 10 * share, bits: 3 * share, iostream: 3 * share, python: 2 * share, java: 2 * share };
};
const courseOf = (roll: Roll, mazeCount: number): Course =>
  writeCourse({ folder: newFolder(), seed: values.seed, mazeCount }, roll);

function print(work: string, seconds: number, against: string, otherSeconds: number): void {
  const ratio = seconds / otherSeconds;
  const shown = ratio < 0.2 ? `1/${(1 / ratio).toFixed(1)}` : `${ratio.toFixed(2)}×`;
  console.log(`| ${work} | ${seconds.toFixed(3)} s | ${against}: ${otherSeconds.toFixed(3)} s | ${shown} |`);
}

/** Takes the timings in turn, so that a change in the machine's speed touches all alike. */
async function medians(rounds: number, timers: readonly (() => Promise<number>)[]): Promise<number[]> {
  const samples = timers.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, timer] of timers.entries()) samples[index]!.push(await timer());
  }
  return samples.map((seconds) => median(seconds)!);
}

let warming: Promise<unknown> | undefined;
/** A toolchain cache fills only once a class has shown that it pays. */
const warmUp = (): Promise<unknown> => (warming ??= timeFreshGrade(courseOf(mixed(80), 4), warmCache));

async function race(course: Course, works: Record<string, () => string>, rounds: number): Promise<void> {
  await warmUp();
  const timers = Object.values(works).map((cache) => async () => (await timeFreshGrade(course, cache())).seconds);
  const [baseline, ...ours] = await medians(rounds, [() => timeBaseline(course), ...timers]);
  Object.keys(works).forEach((work, index) => print(work, ours[index]!, "baseline", baseline!));
}

async function regrade(students: number, mazeCount: number): Promise<void> {
  await warmUp();
  const course = courseOf(mixed(students), mazeCount);
  const { seconds: cold } = await timeFreshGrade(course, warmCache);
  let round = 0;
  const changes: Record<string, () => void> = {
    "nothing changed": () => {},
    "weights changed": () => writeConfig(course, 40 + ++round),
    "one resubmits": () => {
      const id = readdirSync(join(course.folder, "submissions")).find((name) => name.endsWith("-c"))!;
      writeStudent(course, "c", id, 1 + ++round);
    },
    "one maze added": () => writeMaze(course, mazeCount + ++round, 50),
  };
  for (const [name, change] of Object.entries(changes)) {
    const timer = async (): Promise<number> => {
      change();
      return (await timeGrade(course, warmCache)).seconds;
    };
    const [seconds] = await medians(Number(values.rounds), [timer]);
    print(`Regrade ${students} × ${mazeCount}, ${name}`, seconds!, "cold run", cold);
  }
}

const ROWS: Record<string, () => Promise<void>> = {
  mixed: () =>
    race(
      courseOf(mixed(20), 30),
      { "Mixed class, 20 × 30": () => warmCache, "The same, very first run": newFolder },
      Number(values.rounds),
    ),
  c: () => race(courseOf({ c: 100 }, 30), { "C only, 100 × 30": () => warmCache }, Number(values.rounds)),
  endless: () =>
    race(courseOf({ ...mixed(20), c: 8, endless: 2 }, 30), { "One in ten loops forever": () => warmCache }, 1),
  regrade: () => regrade(80, 30),
  "regrade-large": () => regrade(300, 40),
  async scale() {
    const few = await timeFreshGrade(courseOf({ c: 300 }, 30), warmCache);
    const many = await timeFreshGrade(courseOf({ c: 3000 }, 30), warmCache);
    print(`3,000 students in C, peak ${many.peakMb.toFixed(0)} MB`, many.seconds, "300", few.seconds);
  },
  async start() {
    const { folder: cwd } = courseOf({}, 2);
    const maze = "fixtures/visible/maze-0.yaml";
    const { stdout } = await execa(process.execPath, [GRADE, "solve", maze, "--json"], { cwd });
    writeFileSync(join(cwd, "output.txt"), JSON.stringify(JSON.parse(stdout).paths[0]));
    const commands = [
      ["-e", "0"],
      [GRADE, "--help"],
      [GRADE, "check", maze, "output.txt"],
    ];
    // CPU time, which a busy machine changes less than wall time. Extra certificates slow every start of Node alike.
    const timers = commands.map((args) => async () => {
      const script = ["-c", 'TIMEFORMAT="%3U %3S"; time "$@"', "bash", process.execPath, ...args];
      const { stderr } = await execa("bash", script, { cwd, env: { NODE_EXTRA_CA_CERTS: undefined, LC_ALL: "C" } });
      return sumOf(stderr.split(" "), Number);
    });
    const [node, help, check] = await medians(31, timers);
    print("`grade --help`", help!, "`node -e 0`", node!);
    print("`grade check`", check!, "`node -e 0`", node!);
  },
};

const unknown = positionals.find((name) => !Object.hasOwn(ROWS, name));
try {
  if (unknown) throw new Error(`There is no row ${unknown}. The rows are: ${Object.keys(ROWS).join(", ")}.`);
  console.log(`Seed ${values.seed}\n\n| Work | grade | Against | Ratio |\n|---|---|---|---|`);
  for (const name of positionals.length > 0 ? positionals : Object.keys(ROWS)) await ROWS[name]!();
} finally {
  rmSync(root, { recursive: true, force: true });
}
