import { expect, test } from "vitest";
import { gradeCourse, inJava, MORE_MAZES, smallCourse } from "../support/small-course.ts";

const PRINT = "System.out.print(solve());";
const PROGRAMS = {
  "static-state": ["pass", inJava(`if (runs++ == 0) ${PRINT}`, "static int runs;")],
  "needs-earlier-run": ["wrong-answer", inJava(`if (System.setProperty("ran", "yes") != null) ${PRINT}`)],
  exits: ["pass", inJava(`${PRINT} System.exit(0);`)],
  "closes-streams": ["pass", inJava(`${PRINT} in.close(); System.out.close();`)],
  "answers-from-a-thread": ["pass", inJava(`new Thread(null, () -> { ${PRINT} }, "deep", 1 << 26).start();`)],
  "thread-never-ends": [
    "time-limit",
    inJava(`${PRINT} new Thread(() -> { while (true) java.util.concurrent.locks.LockSupport.park(); }).start();`),
  ],
  "flushes-writer": ["pass", inJava("PrintWriter out = new PrintWriter(System.out); out.print(solve()); out.flush();")],
  "never-flushes": ["wrong-answer", inJava("new BufferedWriter(new OutputStreamWriter(System.out)).write(solve());")],
  // It passes only if each maze starts the random numbers afresh, from the default seed.
  "draws-at-random": [
    "pass",
    inJava(
      `if (Math.random() == new java.util.Random(new java.util.SplittableRandom(1).nextLong()).nextDouble()) ${PRINT}`,
    ),
  ],
  "throws-after": ["crash", inJava(`${PRINT} if (rows > 0) throw new IllegalStateException();`)],
};

test("the resident JVM and a new JVM for each maze give the same verdicts", async () => {
  // Naming the process's own descriptors is one of the things that keep a program out of the resident JVM.
  const students = Object.entries(PROGRAMS).flatMap(([id, [, source]]) => [
    [`${id}/Mouse.java`, source],
    [`${id}-fresh/Mouse.java`, `${source}\n// FileDescriptor`],
  ]);
  const cwd = smallCourse(Object.fromEntries(students), { limits: { cpuSeconds: 0.3 } }, MORE_MAZES);
  const { verdicts } = await gradeCourse(cwd);
  for (const [id, [verdict]] of Object.entries(PROGRAMS)) {
    expect(verdicts[id], id).toEqual(Array(5).fill(verdict));
    expect(verdicts[`${id}-fresh`], id).toEqual(verdicts[id]);
  }
});
