import { beforeAll, expect, test } from "vitest";
import { gradeCourse, smallCourse } from "../support/small-course.ts";
import { FLAWS, programOf, randomParts } from "./input-programs.ts";

const COUNT = Number(process.env.INPUT_PROGRAMS ?? 8);
const GROUPS = [
  {
    name: "open",
    generate: [
      { family: "forks", size: "7x9", exit: "random", count: 2 },
      { family: "unsolvable", size: "6x7" },
    ],
  },
  {
    name: "secret",
    hidden: true,
    generate: [
      { family: "loops", size: "9x8", exit: "random", count: 4 },
      { family: "serpentine", size: "8x9", exit: "random", count: 2 },
    ],
  },
];

const programs = Array.from({ length: COUNT }, (_, at) => {
  const parts = randomParts(`${process.env.INPUT_SEED ?? "parts"} ${at}`);
  // Only a program that reads its ends as numbers can be seen to ignore them.
  const flaws = FLAWS.filter((flaw) => flaw !== "ignores-ends" || parts.ends === "before" || parts.ends === "after");
  return { id: `p${at}`, parts, flaw: flaws[at % flaws.length], shown: Object.values(parts).join(" ") };
});

let students;
beforeAll(async () => {
  const files = programs.flatMap(({ id, parts, flaw }) => [
    [`${id}.${parts.language}`, programOf(parts)],
    [`${id}-twin.${parts.language}`, programOf(parts, flaw)],
  ]);
  const settings = {
    input: "auto",
    rules: { goal: "shortest" },
    hiddenSeed: "0123456789abcdef".repeat(2),
    groups: GROUPS,
  };
  ({ students } = await gradeCourse(smallCourse(Object.fromEntries(files), settings)));
}, 15_000 * COUNT);

test.each(programs)("a right program earns full marks: $id $shown", ({ id }) => {
  expect(students[id]).toMatchObject({ status: "graded", score: 100 });
});

test.each(programs)("its twin that $flaw is marked, and loses marks: $id $shown", ({ id }) => {
  expect(students[`${id}-twin`].status).toBe("graded");
  expect(students[`${id}-twin`].score).toBeLessThan(100);
});
