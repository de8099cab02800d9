import { execa } from "execa";
import { marked } from "marked";
import { describe, expect, test } from "vitest";
import { madeUpClass } from "../../bench/made-up-class.ts";
import { growthOf } from "../../src/report/content/benchmark.ts";
import { renderJunit } from "../../src/report/junit.ts";
import { startProgress } from "../../src/report/progress.ts";
import { renderSummary } from "../../src/report/summary.ts";
import { WORDS } from "../../src/words/words.ts";
import { filesFor, lab, MARKUP, noisy, noisyClass, right, skipping, uncompiled } from "./sample.ts";

/** Each test case as a strict XML parser reads it: [classname, name, outcome]. */
async function junitCases(xml: string) {
  const script = `
import json, sys, xml.etree.ElementTree as tree
cases = tree.parse(sys.stdin.buffer).findall("testsuite/testcase")
print(json.dumps([[case.get("classname"), case.get("name"), *(child.tag for child in case)] for case in cases]))`;
  return JSON.parse((await execa("python3", ["-c", script], { input: xml })).stdout);
}

describe("report.md", () => {
  test("draws the failure and marks the line of output", () => {
    const markdown = filesFor(skipping)["report.md"];
    expect(markdown).toMatch(/Your route\n\n```text\n[^`]* X[^`]*```/);
    expect(markdown).toMatch(/^> +2 \| \(\d,\d\)$/m);
  });

  test.each([noisy, uncompiled])("keeps students' text as text", (assessment) => {
    const html = marked.parse(filesFor(assessment, { id: MARKUP, name: MARKUP })["report.md"]);
    expect(html).toContain("&lt;img src=x");
    expect(html).not.toMatch(/<(img|a|b|script)\b|<\/script|<strong>c|<h1>e|\x1b/);
  });

  test("points at the line of a crash that only the ring of walls hid", () => {
    const crash = { error: "heap-buffer-overflow", frames: [{ file: "walk.c", line: 9, source: "if (maze[r][c])" }] };
    const diagnosis = { bug: null, smallest: null, crash: null, withoutRing: { crash, run: skipping.evidence[0] } };
    const markdown = filesFor({ ...right, diagnosis })["report.md"];
    expect(markdown).toMatch(/index is out of range[^]*walk\.c:9[^]*> 9 \| if \(maze\[r\]\[c\]\)/);
    expect(markdown).not.toContain("nothing to fix");
  });

  test("never shows an ungraded student a score", () => {
    const hold = { cause: { kind: "grader-error", subject: "SECRET" }, suggestedScore: 60 };
    const markdown = filesFor(skipping, { status: "ungraded", score: null, hold })["report.md"];
    expect(markdown).not.toContain("SECRET");
    expect(markdown).toContain("This is not a zero");
    expect(markdown).not.toMatch(/\d \/ \d/);
  });
});

describe("hidden data", () => {
  test("is dropped even if it reaches the results", () => {
    const { fixture } = skipping.cases.find(({ hidden }) => hidden);
    const leak = { ...skipping.evidence[0], fixture, input: "SECRET", output: { firstLine: 1, lines: ["SECRET"] } };
    const leaky = { ...skipping, evidence: [leak], diagnosis: { bug: null, crash: null, smallest: leak } };
    const files = filesFor(leaky, { lmsKeys: { id: "SECRET" } });
    expect(Object.values(files).join()).not.toMatch(new RegExp(`SECRET|${fixture}`));
  });
});

describe("junit.xml", () => {
  test("has a distinct test for each student and maze, and names no hidden maze", async () => {
    const xml = renderJunit(madeUpClass(lab, [right, skipping], 2));
    const cases = await junitCases(xml);
    expect(new Set(cases.map(([student, name]) => `${student} ${name}`)).size).toBe(2 * right.cases.length);
    expect(cases.filter(([, , outcome]) => outcome === "failure")).toHaveLength(
      skipping.cases.filter(({ verdict }) => verdict !== "pass").length,
    );
    expect(xml).not.toContain(right.cases.find(({ hidden }) => hidden).fixture);
  });

  test("is well formed whatever students wrote, and calls our own failure an error", async () => {
    const cases = await junitCases(renderJunit(noisyClass()));
    expect(cases[0][0]).toContain("0</script><img src=x onerror=alert(1)>\"'&amp; ]]>");
    expect(cases.slice(-2).map((item) => item.slice(1))).toEqual([
      ["build", "failure"],
      ["submission", "error"],
    ]);
  });

  test("falls back on one test for each student to stay under GitLab's 30 MB", async () => {
    const results = madeUpClass(lab, [right, skipping], 3000);
    const students = results.students.map((student) => ({ ...student, id: student.id.padEnd(400, "x") }));
    const xml = renderJunit({ ...results, students });
    expect(xml.length).toBeLessThan(30_000_000);
    const outcomes = (await junitCases(xml)).map(([, , outcome]) => outcome);
    expect(outcomes).toEqual(students.map((_, index) => (index % 2 ? "failure" : undefined)));
  });
});

describe("the terminal", () => {
  test("gets no control code or forged line from a student", () => {
    const summary = renderSummary(noisyClass(), "reports");
    expect(summary).toContain("<img src=x");
    expect(summary).not.toMatch(/[\0-\x09\x0b-\x1f\u202e]|^# e/m);
  });

  test("gets one screenful for 3,000 students", () => {
    const summary = renderSummary(madeUpClass(lab, [right, noisy], 3000), "reports");
    expect(summary).toContain("3000 students: 3000 graded");
    expect(summary.split("\n").length).toBeLessThan(40);
  });

  test("gets a progress bar, and a pipe gets none", async () => {
    const written = { true: "", false: "" };
    const bars = [true, false].map((isTTY) => startProgress(4, { isTTY, write: (text) => (written[isTTY] += text) }));
    for (const bar of bars) bar.tick();
    if (process.env.TERM !== "dumb")
      await expect.poll(() => written.true, { timeout: 10_000 }).toMatch(/\[#+-+\] 1\/4/);
    for (const bar of bars) bar.stop();
    expect(written.false).toBe("");
  });
});

test.each([
  ["flat", [30, 31, 34]],
  ["linear", [2, 27, 104]],
  ["steep", [2, 30, 500]],
  [null, [2, 3, 14]],
  [null, [2, 90]],
  [null, [2]],
])("growth is called %s for times of %j ms", (growth, times) => {
  expect(growthOf(times.map((cpuMs, index) => ({ size: [20, 50, 100][index], cpuMs })))).toBe(growth);
});

test("no English phrase is left untranslated", () => {
  const phrases = (value) => (typeof value === "object" ? Object.values(value).flatMap(phrases) : [value]);
  const latin = phrases(WORDS["zh-CN"]).filter(
    (phrase) => typeof phrase === "string" && /[A-Za-z][a-z]{2}/.test(phrase) && !/\p{sc=Han}/u.test(phrase),
  );
  // The name of a key is the same on a Chinese keyboard.
  expect(latin).toEqual(["Esc"]);
});
