// Times `grade generate` and `grade solve` on 2000×2000 mazes against 632×632, which have a tenth of the cells.
// Usage: npm run build && npx tsx bench/scale.ts [seed]
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { execa } from "execa";
import { FAMILIES } from "../src/maze/generate.ts";

const SIDES = [632, 2000] as const;
const TARGET = 12;
const RUNS = 3;
const GRADE = resolve(import.meta.dirname, "../dist/grade.js");
const [, , seed = "scale"] = process.argv;
const folder = mkdtempSync(join(tmpdir(), "grade-scale-"));

/** The least CPU time of a few runs, in seconds. */
async function cpuSeconds(args: readonly string[], output: string): Promise<number> {
  let least = Infinity;
  for (let run = 0; run < RUNS; run++) {
    const options = { cwd: folder, stdout: { file: join(folder, output) }, buffer: { stdout: false } };
    const { stderr } = await execa("time", ["-f", "%U %S", process.execPath, GRADE, ...args], options);
    const [user = NaN, system = NaN] = stderr.split(" ").map(Number);
    least = Math.min(least, user + system);
  }
  return least;
}

async function compare(name: string, time: (side: number) => Promise<number>): Promise<void> {
  const [small, large] = [await time(SIDES[0]), await time(SIDES[1])];
  const ratio = large / small;
  if (!(ratio <= TARGET)) process.exitCode = 1;
  console.log(`${name.padEnd(36)}${small.toFixed(2)} s  ${large.toFixed(2)} s  ${ratio.toFixed(1)}×`);
}

try {
  console.log(`CPU time at ${SIDES.join(" and ")} a side, and the ratio (target: at most ${TARGET}×)`);
  for (const family of FAMILIES) {
    await compare(`generate ${family}`, (side) =>
      cpuSeconds(["generate", "--family", family, "--size", String(side), "--seed", seed], `${side}.yaml`),
    );
    for (const flags of [["stack"], ["queue", "--json"]]) {
      await compare(`  solve --algorithm ${flags.join(" ")}`, (side) =>
        cpuSeconds(["solve", `${side}.yaml`, "--algorithm", ...flags], "solution"),
      );
    }
  }
} finally {
  rmSync(folder, { recursive: true });
}
