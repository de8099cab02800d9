// Usage: npx tsx bench/intake.ts
// Times intake, similarity and exports on a Canvas download of 300 and of 3,000 students. The 300 are also
// compiled and graded by the real command, whose marks are checked and whose time the rest is compared with.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { execa } from "execa";
import type { Results } from "../src/model/class-results.ts";
import { canvasClass, idOf } from "../tests/intake/canvas-class.ts";
import { GRADE } from "./class/contenders.ts";

await import("./raw-imports.ts");
const { openIntake } = await import("../src/intake/intake.ts");
const { renderExports } = await import("../src/report/exports/exports.ts");
const { findSimilar, fingerprint } = await import("../src/similarity/similarity.ts");

const root = mkdtempSync(join(tmpdir(), "grade-bench-"));
const COPIED = [[idOf(3), idOf(4)]];

async function timed<Value>(work: () => Promise<Value>): Promise<[Value, number]> {
  const start = performance.now();
  return [await work(), (performance.now() - start) / 1000];
}

function writeClass(size: number) {
  const folder = mkdtempSync(join(root, "class-"));
  const { files, settings, marks } = canvasClass(size);
  const groups = [{ name: "loops", points: 100, generate: { family: "loops", size: 15, count: 20, exit: "random" } }];
  const config = JSON.stringify({ ...settings, rules: { moves: 4 }, groups });
  for (const [name, content] of Object.entries({ ...files, "grader.config.yaml": config })) {
    writeFileSync(join(folder, name), content);
  }
  return { folder, marks };
}

async function readClass(folder: string) {
  const intake = await openIntake(join(folder, "submissions.zip"), {
    roster: join(folder, "gradebook.csv"),
    exclude: [],
  });
  const students = [];
  for (const { id, load } of intake.submissions) {
    const contents = await load?.();
    if (contents?.kind === "files") students.push({ id, files: contents.files });
  }
  return { ...intake, students };
}

async function timeStages(folder: string, results: Results): Promise<number> {
  const [{ submissions, students, sheet }, intake] = await timed(() => readClass(folder));
  const [similar, similarity] = await timed(async () => {
    const prints = [];
    for (const { id, files } of students)
      prints.push({ id, fingerprint: await fingerprint(files), load: async () => files });
    return findSimilar(prints, []);
  });
  assert.deepEqual(
    similar.map(({ ids }) => ids),
    COPIED,
  );
  const marked = submissions.map(({ id }, index) => ({ ...results.students[index % results.students.length]!, id }));
  const [, exports] = await timed(() =>
    renderExports({ ...results, students: marked }, sheet, async () => new Uint8Array()),
  );
  const figures = Object.entries({ intake, similarity, exports }).map(
    ([stage, time]) => `${stage} ${time.toFixed(2)} s`,
  );
  console.log(`${submissions.length} students: ${figures.join(", ")}`);
  return intake + similarity;
}

try {
  const { folder, marks } = writeClass(300);
  const options = { cwd: folder, reject: false, env: { GRADE_CACHE_DIR: join(root, "cache") } };
  const grade = () => timed(() => execa(process.execPath, [GRADE, "submissions.zip"], options));
  const [{ exitCode, stderr }, whole] = await grade();
  assert.equal(exitCode, 3, `The corrupt archive should leave one student ungraded. ${stderr}`);
  const uploaded: string[][] = parse(readFileSync(join(folder, "reports/upload-canvas.csv")));
  assert.deepEqual(
    uploaded.slice(3).map((row) => row.at(-1)),
    // The first three students are missing or held, and so have no row.
    marks.slice(3),
  );
  const results: Results = JSON.parse(readFileSync(join(folder, "reports/results.json"), "utf8"));
  assert.deepEqual(
    results.similar.map(({ ids }) => ids),
    COPIED,
  );
  const [, again] = await grade();
  console.log(`300 students, 20 mazes, every mark as expected: ${whole.toFixed(2)} s, and ${again.toFixed(2)} s again`);

  const share = (await timeStages(folder, results)) / whole;
  console.log(`Intake and similarity are ${(100 * share).toFixed(1)}% of the first run.`);
  await timeStages(writeClass(3000).folder, results);
} finally {
  rmSync(root, { recursive: true, force: true });
}
