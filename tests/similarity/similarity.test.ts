import { describe, expect, test } from "vitest";
import { findGaps, findSimilar, fingerprint } from "../../src/similarity/similarity.ts";
import { seededRandom } from "../../src/maze/random.ts";
import { filesIn, gradeCourse, smallCourse } from "../support/small-course.ts";
import { CONTAINERS } from "./containers.ts";
import { EXTENSIONS, randomFunctions, sourceFile } from "./random-program.ts";

const file = (path: string, text: string | Uint8Array) => ({ path, bytes: Buffer.from(text) });
const own = (seed: string, extension = "c", prefix = "v") => randomFunctions(seed, extension, 3, prefix);
const handout = (extension = "c") => randomFunctions("handout", extension, 8, "h");

async function fingerprintAll(students) {
  const fingerprinted = [];
  for (const [id, files] of Object.entries(students))
    fingerprinted.push({ id, fingerprint: await fingerprint(files), load: async () => files });
  return fingerprinted;
}
const similarIn = async (students, starter = []) => findSimilar(await fingerprintAll(students), starter);
const gapsIn = async (students, starter = []) => findGaps(await fingerprintAll(students), starter);
const pairsIn = async (students, starter = []) => (await similarIn(students, starter)).map(({ ids }) => ids.join(" "));
const classOf = (size: number, functionsOf, extension = "c", name = "honest") =>
  Object.fromEntries(
    Array.from({ length: size }, (_, at) => [`${name}-${at}`, [sourceFile(extension, functionsOf(`${name} ${at}`))]]),
  );

describe.each(EXTENSIONS)("in .%s files", (extension) => {
  test("finds a copy that is renamed, reordered and commented, and no other pair", async () => {
    const comment = extension === "py" ? "# my own work" : "/* my own work */";
    const disguised = own("source", extension, "other").map((code) => `${comment}\n${code.replaceAll("\n", "\n\n")}`);
    const pairs = await similarIn({
      ...classOf(6, (seed) => own(seed, extension), extension),
      source: [sourceFile(extension, own("source", extension))],
      copy: [sourceFile(extension, disguised.reverse())],
    });
    expect(pairs.map(({ ids }) => ids)).toEqual([["source", "copy"]]);
    expect(pairs[0].similarity).toBeGreaterThan(0.85);
  });
});

test("shows the matching lines of both files, with their numbers", async () => {
  const copy = `// 我的代码\n${"\n".repeat(9)}${own("source", "c", "mine").join("\n")}`.replaceAll("\n", "\r\n");
  const original = own("source").join("\n");
  const [{ matches }] = await similarIn({ a: [file("a.c", original)], b: [file("src/b.CPP", copy)] });
  const [left, right] = matches[0];
  expect([left.file, right.file, right.firstLine - left.firstLine]).toEqual(["a.c", "src/b.CPP", 10]);
  expect(left.lines.length).toBeGreaterThan(20);
  expect(left.lines[0]).toBe(original.split("\n")[left.firstLine - 1]);
  expect(right.lines.map((line) => line.replaceAll("mine", "v"))).toEqual(left.lines);
});

test("shows all of a long copy, with its repeated and its reordered parts", async () => {
  const functions = randomFunctions("long", "c", 12);
  functions.push(functions[0]);
  const [{ matches }] = await similarIn({
    a: [sourceFile("c", functions)],
    b: [sourceFile("c", functions.toReversed())],
  });
  const statements = (lines) => lines.filter((line) => line.endsWith(";"));
  for (const side of [0, 1]) {
    const shown = new Map(
      matches.flatMap((match) => match[side].lines.map((line, at) => [match[side].firstLine + at, line])),
    );
    expect(statements([...shown.values()]).sort()).toEqual(statements(functions.join("\n").split("\n")).sort());
  }
});

test.each(Object.entries(CONTAINERS))("a shared stack and queue are no copy, in .%s files", async (extension, code) => {
  const withOwn = (seed, count) => [sourceFile(extension, [code, ...randomFunctions(seed, extension, count)])];
  expect(await pairsIn({ a: withOwn("a", 1), b: withOwn("b", 1) })).toEqual([]);
  const renamed = code.replace(/stack|queue|push|pop|top|front|rear|next/gi, (word) => `x${word[0]}${word.at(-1)}`);
  const copy = [sourceFile(extension, [renamed, ...own("a", extension)])];
  expect(await pairsIn({ a: withOwn("a", 3), b: withOwn("b", 3), copy })).toEqual(["a copy"]);
});

test("a short search still counts, though it uses a queue", async () => {
  const search = `def solve(maze, queue):
    while queue:
        r, c, path = queue.pop(0)
        if (r, c) == (len(maze) - 1, len(maze[0]) - 1):
            return path
        for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            if 0 <= r + dr < len(maze) and 0 <= c + dc < len(maze[0]) and not maze[r + dr][c + dc]:
                queue.append((r + dr, c + dc, path + [(r, c)]))`;
  expect((await fingerprint([file("a.py", search)])).hashes).not.toBe("");
});

test("says which files were too large, and when the starter code matches no submission", async () => {
  const students = classOf(3, (seed) => [...handout(), ...own(seed)]);
  const padded = [file("huge.c", `// ${"x".repeat(70_000)}`), file("report.pdf", "x".repeat(70_000)), file("a.c", "")];
  expect(await gapsIn({ ...students, padded }, [sourceFile("c", handout())])).toEqual({
    tooLarge: [{ id: "padded", file: "huge.c" }],
    isStarterUnused: false,
  });
  const starters = [
    [sourceFile("c", own("last year"))],
    [file("handout.pdf", "prose")],
    [],
    [file("a.c", CONTAINERS.c)],
  ];
  const unused = [];
  for (const starter of starters) unused.push((await gapsIn(students, starter)).isStarterUnused);
  expect(unused).toEqual([true, true, false, false]);
});

test("finds a copy that is split over files and buried in other code", async () => {
  const parts = own("source").map((code, at) => file(`part${at}.h`, code));
  const padding = file("main.c", randomFunctions("padding", "c", 20).join("\n"));
  expect(await pairsIn({ a: [sourceFile("c", own("source"))], b: [padding, ...parts] })).toEqual(["a b"]);
});

test("discounts starter code, even in a class of two", async () => {
  const students = classOf(2, (seed) => [...handout(), ...own(seed)]);
  expect(await pairsIn(students)).toHaveLength(1);
  expect(await pairsIn(students, [sourceFile("c", handout())])).toEqual([]);
});

test("discounts what most of the class shares, and still finds the copy among them", async () => {
  const students = classOf(8, (seed) => [...handout(), ...own(seed)]);
  const copy = [sourceFile("c", [...handout(), ...own("honest 3", "c", "renamed")])];
  expect(await pairsIn({ ...students, copy })).toEqual(["honest-3 copy"]);
});

test("discounts what most of those who write one language share", async () => {
  const inJava = classOf(6, (seed) => [...handout("java"), ...own(seed, "java")], "java", "java");
  expect(await pairsIn({ ...classOf(14, own), ...inJava })).toEqual([]);
});

test("names every member of a ring of copies, after a pair that shares code with no one else", async () => {
  const ring = classOf(9, () => own("passed round"), "c", "ring");
  const pairs = await similarIn({ ...ring, ...classOf(20, own), copy: [sourceFile("c", own("honest 0"))] });
  expect(pairs[0].ids).toEqual(["honest-0", "copy"]);
  expect(new Set(pairs.slice(1).flatMap(({ ids }) => ids))).toEqual(new Set(Object.keys(ring)));
  expect(pairs.length).toBeLessThan((9 * 8) / 2);
});

test("is not stopped by empty starter code, or by files that are empty, huge or no code", async () => {
  const { below } = seededRandom("noise");
  const students = {
    source: [sourceFile("c", own("source"))],
    padded: [file("huge.c", `${own("source").join("\n")}\nint table[] = {${"1, ".repeat(3_000_000)}};`)],
    nothing: [],
    blank: [file("main.py", "")],
    prose: [file("report.txt", "no code")],
    noise: [
      file(
        "main.cpp",
        Uint8Array.from({ length: 200_000 }, () => below(256)),
      ),
    ],
    brackets: [file("main.js", "(".repeat(100_000)), file("Main.java", `class A {${"{".repeat(20_000)}`)],
    nested: [file("main.c", `int x = ${"(".repeat(20_000)}1${")".repeat(20_000)};`)],
    indented: [file("main.py", Array.from({ length: 340 }, (_, depth) => `${" ".repeat(depth)}if x:`).join("\n"))],
    last: [sourceFile("c", own("source", "c", "renamed"))],
  };
  const pairs = await pairsIn(students, [file("starter.c", "")]);
  expect(pairs.toSorted()).toEqual(["padded last", "source last", "source padded"]);
});

test("a class run tells staff of a copy, also from the cache, and tells no student", async () => {
  const program = (seed: string, prefix = "v") => [...handout("py"), ...own(seed, "py", prefix)].join("\n");
  const students = {
    "original/a.py": program("one"),
    "renamed/b.py": program("one", "w"),
    "independent/c.py": program("two"),
  };
  const cwd = smallCourse(
    students,
    { similarity: true, starter: "starter" },
    { "starter/a.py": handout("py").join("\n") },
  );
  const { results } = await gradeCourse(cwd);
  expect(results.similar.map(({ ids }) => ids)).toEqual([["original", "renamed"]]);
  expect((await gradeCourse(cwd)).results.similar).toEqual(results.similar);
  expect(Object.values(filesIn(`${cwd}/reports/students/original`)).join()).not.toContain("renamed");
});
