import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { loadAdjuster } from "../../src/scoring/adjust.ts";
import { markChanges } from "../../src/scoring/changes.ts";
import { lateRuleWarning } from "../../src/scoring/lateness.ts";
import { parseTime } from "../../src/intake/time-text.ts";
import { tempFolder } from "../support/cli.ts";
import { readFolder } from "./read-class.ts";
import { scored } from "./scored.ts";

const LATE = {
  deadline: "2027-03-13 23:59",
  timeZone: "America/Chicago",
  percentPerDay: 10,
  maxPercent: 50,
  graceMinutes: 0,
};

async function adjusted(student, { csv = "", late = {}, lms = "plain", previous = null } = {}) {
  const overrides = join(tempFolder({ "overrides.csv": csv }), "overrides.csv");
  const course = { similarity: false, handMarked: [], overrides, late: late && { ...LATE, ...late } };
  const adjust = await loadAdjuster(course, lms, ["007"], {
    maxScore: 100,
    previous: previous && { students: [previous] },
  });
  return adjust(scored(student));
}

test.each([
  ["2027-03-01", "2027-03-01"],
  ["2027/3/1 9:05", "2027-03-01T09:05:00"],
  ["2027-03-01T09:05:30.5+08:00", "2027-03-01T09:05:30+08:00"],
  ["Monday, 1 March 2027, 12:05 AM", "2027-03-01T00:05:00"],
  ["23:59 Apr 2 2027", "2027-04-02T23:59:00"],
  ["martes, 2 de febrero de 2027, 10:00", "2027-02-02T10:00:00"],
  ["2027年3月1日 下午3：00", "2027-03-01T15:00:00"],
  ["3/14/2027 10:00 UTC", "2027-03-14T10:00:00Z"],
  ["01.03.2027", "2027-03-01"],
  ["3/1/2027", null],
  ["2027-02-30", null],
  ["2027-03-01 25:00", null],
  ["2027-03-01 10:00 CST", null],
])("the time %s is %s", (text, time) => {
  expect(parseTime(text)).toBe(time);
});

describe("lateness", () => {
  test.each([
    ["2027-03-13T23:59:59", {}, 80],
    ["2027-03-14T00:00:00", {}, 70],
    ["2027-03-14T00:10:00", { graceMinutes: 15 }, 80],
    ["2027-03-14T13:30:00+08:00", {}, 80],
    // The clocks go forward that night.
    ["2027-03-14T23:59:00", {}, 70],
    ["2027-03-15T00:01:00", {}, 60],
    ["2027-04-15T00:00:00", {}, 30],
    ["2027-04-15T00:00:00", { maxPercent: 100 }, 0],
    ["2027-04-15T00:00:00", { appliedBy: "lms" }, 80],
  ])("at %s with %j leaves %d of 80", async (submittedAt, late, score) => {
    expect((await adjusted({ submittedAt }, { late })).score).toBe(score);
  });

  test.each([
    ["2", 80],
    ["1 day", 70],
    ["2027-03-15", 80],
    ["2027-03-15 09:00", 70],
  ])("counts from an extension of %s", async (extension, score) => {
    const csv = `id,submitted,extension\n007,2027-03-15 10:00,${extension}`;
    expect((await adjusted({}, { csv })).score).toBe(score);
  });

  test("counts from Moodle's own extensions and due dates", async () => {
    const time = (day: number) => `"${day} March 2027, 10:00 AM"`;
    const worksheet = `Identifier,Full name,Status,Due date,Grade,Maximum Grade,Last modified (submission),Last modified (grade)
Participant 1,Plain,Submitted for grading,${time(13)},,100,${time(15)},-
Participant 2,Extended,"Submitted for grading - Extension granted until: Monday, 15 March 2027, 11:00 AM - ",${time(13)},,100,${time(15)},-
Participant 3,Own Date,Submitted for grading,${time(16)},,100,${time(15)},-`;
    const { submissions } = await readFolder({}, worksheet);
    const students = await Promise.all(submissions.map((student) => adjusted(student)));
    expect(students.map(({ score }) => score)).toEqual([60, 80, 80]);
  });

  test("of unknown length is left to the TA", async () => {
    const student = await adjusted({ markedLate: true }, { lms: "canvas", late: { appliedBy: "grader" } });
    expect(student).toMatchObject({ score: null, hold: { cause: { kind: "late-unknown-time" }, suggestedScore: 80 } });
  });

  test("warns where the rule could take nothing off", () => {
    const warning = (lms, student) => lateRuleWarning({ late: LATE }, lms, [scored(student)]);
    expect(warning("moodle", {})).toMatch(/no submission time is known/);
    expect(warning("moodle", { submittedAt: "2027-03-01" })).toBeNull();
    expect(warning("canvas", { flags: ["late"] })).toMatch(/appliedBy: grader/);
    expect(warning("canvas", {})).toBeNull();
  });
});

describe("an override", () => {
  const ungraded = { status: "ungraded", score: null, hold: { cause: { kind: "no-code" }, suggestedScore: null } };

  test("adds points after the late penalty, up to full marks", async () => {
    const csv = "id,adjust,reason\n007,+5,bonus\n007,-2.5,no report";
    expect((await adjusted({ submittedAt: "2027-03-14T10:00:00" }, { csv })).score).toBe(72.5);
    expect((await adjusted({}, { csv: "id,adjust,reason\n007,30,bonus" })).score).toBe(100);
  });

  test("settles an ungraded or late student with a score, but never with added points", async () => {
    const csv = "id,score,reason\n007,75,run by hand";
    expect(await adjusted(ungraded, { csv })).toMatchObject({ status: "graded", score: 75, hold: null });
    expect((await adjusted({ submittedAt: "2027-03-14T10:00:00" }, { csv })).score).toBe(75);
    expect(await adjusted(ungraded, { csv: csv.replace("score", "adjust") })).toMatchObject(ungraded);
  });

  test("accepts a suggestion only for the cause that it names, and still takes the late penalty", async () => {
    const heldFor = (kind) => ({ ...ungraded, hold: { cause: { kind }, suggestedScore: 90 } });
    const csv = "id,accept,less,reason\n007,ignores-input,10%,built in";
    expect((await adjusted(heldFor("ignores-input"), { csv })).score).toBe(81);
    expect((await adjusted({ ...heldFor("ignores-input"), submittedAt: "2027-03-14T10:00:00" }, { csv })).score).toBe(
      71,
    );
    expect((await adjusted(heldFor("fixed-answer"), { csv })).score).toBeNull();
    expect((await adjusted({}, { csv })).score).toBe(80);
  });

  test("for missing work holds the student when work arrives, even with no earlier results", async () => {
    const csv = "id,score,reason,submission\n007,0,nothing handed in,none";
    expect((await adjusted({ status: "missing", score: null, sourceHash: null }, { csv })).score).toBe(0);
    expect((await adjusted({}, { csv })).hold.cause.kind).toBe("stale-override");
  });

  test("holds the student once the submission changes, until the TA names the new one", async () => {
    const csv = "id,score,reason,submission\n007,75,appeal,";
    const first = await adjusted({}, { csv });
    const changed = { sourceHash: "bbbbbbbbbb" };
    const second = await adjusted(changed, { csv, previous: first });
    const third = await adjusted(changed, { csv, previous: second });
    const confirmed = await adjusted(changed, { csv: `${csv}#bbbbbbbb`, previous: third });
    expect([first, second, third, confirmed].map(({ score }) => score)).toEqual([75, null, null, 75]);
    expect(third.hold).toEqual({ cause: { kind: "stale-override" }, suggestedScore: 80 });
  });

  test.each([
    ["id,score,reason\n7,75,x", /line 2: no student has the id "7"; write 007/],
    ["id,scroe,reason\n007,75,x", /the column "scroe" is not one of/],
    ["id,score,reason\n007,75,", /needs a reason/],
    ["id,score,reason\n007,750,x", /more than the full marks/],
    ["id,score,reason\n007,-5,x", /goes under "adjust"/],
    ["id,score,reason\n007,75%,x", /not a number of points/],
    ["id,score,reason\n007,7,5,x", /put quotes around/],
    ["id,score,reason\n007,75,x\n007,70,y", /line 3: a score is final/],
    ["id,extension\n007,3/4/2027", /not a clear date/],
    ["id,accept\n007,maybe", /must be yes or the cause/],
    ["id,accept,less\n007,yes,10%", /needs a reason/],
    ["id,item,points\n007,Essay,5", /no item "Essay"/],
    ["id,feedback\n007,good", /needs a "file"/],
    ["id,main\n007,a.c\n007,b.c", /line 3: an earlier row/],
    ["007: 75", /expected a CSV or xlsx table/],
  ])("in %j is refused with the cause", async (csv, message) => {
    await expect(adjusted({}, { csv })).rejects.toThrow(message);
  });
});

test("a regrade says why each mark changed", () => {
  const maze = { fixture: "a", verdict: "pass", points: 80, maxPoints: 80 };
  const previous = { students: [scored({ cases: [maze] })] };
  const reasons = (now) =>
    markChanges(previous, [scored({ cases: [maze], score: 1, ...now })]).flatMap((change) => change.reasons);
  expect(reasons({ score: 80 })).toEqual([]);
  expect(reasons({ cases: [{ ...maze, verdict: "crash", points: 0 }] })).toEqual(["verdicts"]);
  expect(reasons({ cases: [maze, { ...maze, fixture: "b" }] })).toEqual(["mazes"]);
  expect(reasons({ cases: [{ ...maze, points: 1, maxPoints: 1 }] })).toEqual(["weights"]);
  expect(reasons({ status: "ungraded", score: null })).toEqual(["status"]);
});
