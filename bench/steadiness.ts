// Grades the sample class again and again, at several --jobs, while every core is kept busy.
// Usage: npx tsx bench/steadiness.ts [runs]
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { availableParallelism, loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import type { Results } from "../src/model/class-results.ts";
import { GRADE } from "./class/contenders.ts";

const runs = Number(process.argv[2] ?? 20);
const out = mkdtempSync(join(tmpdir(), "grade-bench-"));
const burners = Array.from({ length: availableParallelism() }, () =>
  execa(process.execPath, ["-e", "for (;;);"], { reject: false }),
);
const marks = new Set<string>();
try {
  for (let run = 0; run < runs; run++) {
    const jobs = 2 ** (run % 4);
    const flags = ["--no-cache", "--jobs", String(jobs), "--out", out];
    await execa(process.execPath, [GRADE, "submissions", ...flags], { cwd: join(import.meta.dirname, "..") });
    const { students, changes }: Results = JSON.parse(readFileSync(join(out, "results.json"), "utf8"));
    marks.add(JSON.stringify(students.map(({ id, score, flags: raised, cases }) => [id, score, raised, cases])));
    const changed = changes.map(({ id }) => id).join(", ");
    console.log(
      `Run ${run + 1}: --jobs ${jobs}, load ${loadavg()[0]!.toFixed(1)}, ${marks.size} set of marks ${changed}`,
    );
  }
} finally {
  for (const burner of burners) burner.kill();
  rmSync(out, { recursive: true, force: true });
}
process.exitCode = marks.size === 1 ? 0 : 1;
