import { describe, expect, test } from "vitest";
import { latestChangeRows, stuckDecisions } from "../../src/report/content/changes.ts";
import { mainProblem } from "../../src/report/content/main-problem.ts";
import { fillSheet } from "../../src/report/exports/lms-sheet.ts";
import { renderSummary } from "../../src/report/summary.ts";
import { WORDS } from "../../src/words/words.ts";
import { gradebook, lateBy, mixedClass, override, perfect, runOf, student } from "./sample-class.ts";
import { lab } from "./sample.ts";

const [first, second] = perfect.cases;
const failingOn = (...failed) => ({
  score: 50,
  cases: perfect.cases.map((each) => (failed.includes(each) ? { ...each, verdict: "crash", points: 0 } : each)),
});
const adjusted = (...adjustments) => ({
  score: adjustments.reduce((sum, { points }) => sum + points, 100),
  adjustments,
});

const essay = (points) => ({ handMarks: [{ name: "Essay", points, maxPoints: 20 }] });
const unmarked = { status: "ungraded", score: null, ...essay(null) };

function why(before, after, assignment = lab) {
  const results = runOf([student("a", after)], { previous: runOf([student("a", before)]), assignment });
  return latestChangeRows(results, WORDS.en)[0].why;
}

describe("a changed mark", () => {
  const withWallFlipped = (fixture) => ({
    ...fixture,
    maze: { ...fixture.maze, walls: fixture.maze.walls.with(1, 1 - fixture.maze.walls[1]) },
  });

  test("names the edited maze whose verdict changed, and no other", () => {
    const groups = lab.groups.map((group) => ({ ...group, fixtures: group.fixtures.map(withWallFlipped) }));
    expect(why({}, failingOn(second), { ...lab, groups })).toBe(`maze edited: ${second.fixture}`);
  });

  test("names the setting that was edited", () => {
    const limits = { ...lab.limits, cpuMs: 1 };
    expect(why({}, failingOn(first), { ...lab, limits })).toBe(
      `the config's limits changed the verdict on: ${first.fixture}`,
    );
  });

  const builtIn = (points) => ({ kind: "limit", limit: "builtIn", points, reason: null });
  const held = { status: "ungraded", score: null, hold: { cause: { kind: "no-code" }, suggestedScore: null } };
  test.each([
    [`the same work got another verdict on: ${first.fixture}`, {}, failingOn(first)],
    ["new submission", {}, { ...failingOn(first), sourceHash: "new" }],
    [`maze removed: ${first.fixture}`, failingOn(first), { cases: perfect.cases.slice(1) }],
    ["3 days late, was 1", adjusted(lateBy(1)), adjusted(lateBy(3))],
    ["no late penalty now, was 1 day late", adjusted(lateBy(1)), {}],
    ["the late rule changed", adjusted(lateBy(1)), adjusted(lateBy(1, -25))],
    ["TA's decision: no report", {}, adjusted(override(-5, "no report"))],
    ["TA's decision: no report", adjusted(override(-5, "no report")), adjusted(override(-9, "no report"))],
    ["TA's decision: ill", adjusted(lateBy(2)), adjusted(override(-1, "ill", "score 99"))],
    ["TA's decision taken back: no report", adjusted(override(-5, "no report")), {}],
    ["deduction changed: The maze is written into the source", adjusted(builtIn(-10)), adjusted(builtIn(-30))],
    ["now held: no code was found", {}, held],
    ["mark by hand: Essay", unmarked, essay(15)],
    ["no longer held", held, {}],
  ])("says: %s", (expected, before, after) => {
    expect(why(before, after)).toBe(expected);
  });

  test("is listed when only the uploaded value moves", () => {
    const students = ["a", "b"].map((id) => student(id));
    const previous = runOf(students, { sheet: gradebook({ a: "", b: "" }, 10) });
    const results = runOf(students, { previous, sheet: gradebook({ a: "", b: "EX" }, 20) });
    expect(latestChangeRows(results, WORDS.en).map(({ mark, upload }) => [mark, upload])).toEqual([
      ["100", "10 → 20"],
      ["100", "10 → excused"],
    ]);
  });

  test("stays on record after a run that changes nothing", () => {
    const previous = JSON.parse(JSON.stringify(mixedClass()));
    const results = runOf(previous.students, { previous });
    expect(latestChangeRows(results, WORDS.en)).toEqual([]);
    expect(results.changeLists.map(({ changes }) => changes[0].id)).toEqual(["s2", "s8"]);
  });

  test("is explained against results that release 0.1.0 stored", () => {
    const previous = { assignment: { groups: lab.groups }, students: [student("a")], changes: [] };
    const results = runOf([student("a", adjusted(lateBy(1)))], { previous, sheet: gradebook({ a: "" }) });
    expect(latestChangeRows(results, WORDS.en)).toMatchObject([{ mark: "100 → 90", upload: "", why: "1 day late" }]);
  });
});

test("the uploaded values are those of the upload file", () => {
  const sheet = gradebook({ a: "", b: "EX", c: "3" }, 7);
  const results = runOf([student("a", { score: 33.33 }), student("b"), student("c", { score: null }), student("d")], {
    sheet,
  });
  expect(Object.fromEntries(results.uploads)).toEqual({ a: 2.33, b: "excused", c: "no-mark", d: "no-row" });
  expect(fillSheet(sheet, results).trim().split(/\r?\n/).slice(1)).toEqual(["a,,2.33"]);
});

test("an adjustment with no mark to adjust, or no room, is reported", () => {
  const results = runOf([
    student("missing", { status: "missing", score: null, adjustments: [override(0, "bonus", "adjust 5")] }),
    student("full", adjusted(override(0, "bonus", "adjust 5"))),
    student("confirmed", adjusted(override(0, "stands"))),
    student("lowered", adjusted(override(-5, "untidy"))),
  ]);
  expect(stuckDecisions(results, WORDS.en).map((each) => [each.student.id, each.why])).toEqual([
    ["missing", WORDS.en.staff.notUploaded["no-mark"]],
    ["full", WORDS.en.staff.notUploaded["at-limit"]],
  ]);
});

describe("the main problem", () => {
  const lost = (verdict, maxPoints, points = 0) => ({ verdict, fault: null, points, maxPoints });
  const { verdict } = WORDS.en.answer;
  const cheap = [lost("wrong-answer", 2), lost("wrong-answer", 2), lost("wrong-answer", 2)];
  const bug = { kind: "no-diagonals" };
  test.each([
    [verdict["time-limit"].title, { cases: [...cheap, lost("time-limit", 20)] }],
    [verdict["time-limit"].title, { cases: [...cheap, lost("time-limit", 20)], bug }],
    [WORDS.en.program.bug["no-diagonals"].title, { cases: [...cheap, lost("time-limit", 5)], bug }],
    ["Essay", { cases: cheap, ...essay(10) }],
    [verdict["wrong-answer"].title, { cases: cheap, ...unmarked }],
    ["Handed in late", { cases: cheap, adjustments: [lateBy(1)] }],
    ["TA's decision: no report", { cases: cheap, adjustments: [lateBy(1), override(-15, "no report")] }],
    [WORDS.en.staff.partsMissing, { cases: [...cheap, lost("pass", 50, 30)] }],
    ["", { cases: cheap, score: 100, adjustments: [override(6, "appeal")] }],
  ])("is what cost most: %s", (expected, more) => {
    expect(mainProblem(student("a", { score: 50, ...more }), WORDS.en)).toBe(expected);
  });
});

describe("the terminal", () => {
  test("shows names with ids, the excused, and each change with its cause", () => {
    const summary = renderSummary(mixedClass(), "reports");
    expect(summary).toMatch(/Excused Absent \(s4\) +Excused/);
    expect(summary).toContain("Held Back (s6): prints the same answer");
    expect(summary).toContain("… (s2): 100 → 80; Uploaded value: 10 → 8 (2 days late)");
    expect(summary).toContain("Not Enrolled (s8): The gradebook has no row");
    expect(summary).toContain("8 students: 4 graded, 1 missing, 1 held, 2 excused.");
  });

  test("points to grade review only while someone waits", () => {
    expect(renderSummary(mixedClass(), "reports")).toMatch(/1 student needs .* Run: grade review$/);
    expect(renderSummary(runOf([student("a", unmarked)]), "reports")).toMatch(
      /0 held, 1 to mark by hand\.[^]* Run: grade review$/,
    );
    expect(renderSummary(runOf([student("a")]), "reports")).not.toContain("grade review");
  });
});
