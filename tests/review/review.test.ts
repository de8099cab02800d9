import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { beforeAll, expect, test } from "vitest";
import writeXlsx from "write-excel-file/node";
import { zip } from "../intake/archives.ts";
import { readText, tempFolder, writeFiles } from "../support/cli.ts";
import { filesIn, gradeCourse, inC, readResults, smallCourse } from "../support/small-course.ts";
import { fillIn, find, openTabs, shows, SOON, startReview } from "./served.ts";

const MARKUP = "<img src=x onerror=alert(1)></script>";
const setScore = (value) => ({ kind: "score", value: `${value}`, reason: "by hand" });
const scoreOf = (cwd, id) => readResults(cwd).students[id].score;

let graded: string;
beforeAll(async () => {
  graded = smallCourse(
    {
      "right.c": inC(),
      "markup.c": inC(`puts("${MARKUP}"); puts("no path"); /* ${MARKUP}\n</span> */`),
      "report/report.pdf": "%PDF",
      "two/maze_a.c": inC(),
      "two/maze_b.c": inC('puts("no path");'),
    },
    { roster: "roster.csv" },
    { "roster.csv": `id,name\nright,\nmarkup,${MARKUP}\nreport,\ntwo,` },
  );
  await gradeCourse(graded);
});

function gradedCourse() {
  const cwd = tempFolder();
  cpSync(graded, cwd, { recursive: true });
  return cwd;
}

test("a request without the secret, or for another host or origin, gets nothing", async () => {
  const { url } = await startReview(gradedCourse());
  const get = (address, headers = {}) =>
    new Promise((resolve) =>
      request(address, { headers }, async (answer) =>
        resolve([answer.statusCode, (await answer.toArray()).length > 0]),
      ).end(),
    );
  const update = new URL("update", url);
  expect(await get(update)).toEqual([200, true]);
  const refused = [
    get(new URL("/", url)),
    get(new URL("/update", url)),
    get(new URL(`/${"A".repeat(32)}/update`, url)),
    get(update, { host: `other.invalid:${update.port}` }),
    get(update, { origin: "http://other.invalid" }),
  ];
  for (const answer of await Promise.all(refused)) expect(answer).toEqual([403, false]);
});

test("markup in a name, a source, an output and a comment stays text, and a comment can be reused", async () => {
  const cwd = gradedCourse();
  const review = await startReview(cwd, ["--locale", "zh-CN"]);
  const [page] = await openTabs(review.url);
  await find(page, "markup");
  for (const place of ["h1", "nav", ".listing", ".evidence"]) await page.locator(place, { hasText: MARKUP }).waitFor();
  await page.getByText("维持该成绩").waitFor();
  await page.keyboard.press("Escape");
  await page.locator("nav .no-code").waitFor();
  await page.keyboard.press("ArrowDown");
  await fillIn(page, "c", `=${MARKUP}`);
  await page.locator("p.comment", { hasText: MARKUP }).waitFor();
  expect(await page.locator("img").count()).toBe(0);
  await review.written();
  expect(readText(cwd, "overrides.csv")).toContain(`'=${MARKUP}`);
  expect(readText(cwd, "reports/students/markup/report.html")).toMatch(/markup\.c:2[^]*_GNU_SOURCE[^]*=&lt;img/);
  expect((await review.ask("student?id=right")).reusable.feedback).toEqual([`=${MARKUP}`]);
  expect((await gradeCourse(cwd)).students.markup.comments).toMatchObject([{ line: 2, text: `=${MARKUP}` }]);
});

test("a second tab follows the first, cannot overwrite what it has not seen, and sees an undo", async () => {
  const cwd = gradedCourse();
  const review = await startReview(cwd);
  const [first, second] = await openTabs(review.url, 2);
  for (const tab of [first, second]) await shows(tab, "report");
  await second.route("**/update*", (route) => route.abort());
  await fillIn(first, "s", "40", "first");
  await shows(first, "two");
  await fillIn(second, "s", "60", "second");
  await second.getByText("changed elsewhere").waitFor();
  await second.unrouteAll();
  await second.getByText("Score 40 (first)").waitFor();
  await first.keyboard.press("u");
  await second.getByText("2 left").waitFor();
  await review.written();
  expect(scoreOf(cwd, "report")).toBeNull();
});

test("a kill in mid-save loses no decision that was answered, and the next review writes the reports", async () => {
  const cwd = gradedCourse();
  let answered = 0;
  for (const delayMs of [0, 3, 40]) {
    const review = await startReview(cwd);
    await review.decide("report", setScore((answered += 2)));
    const unanswered = review
      .ask("decide", { students: [(await review.rows()).report], action: setScore(answered + 1) })
      .catch(() => {});
    await sleep(delayMs);
    await Promise.all([review.stop("SIGKILL"), unanswered]);
    expect(readText(cwd, "overrides.csv")).toMatch(
      new RegExp(`\nreport,(${answered}|${answered + 1}),,,,by hand,#\\w+\r\n$`),
    );
  }
  writeFileSync(join(cwd, "overrides.csv"), readText(cwd, "overrides.csv").replace(/report,\d+/, "report,55"));
  const review = await startReview(cwd);
  await expect.poll(() => scoreOf(cwd, "report"), SOON).toBe(55);
  await review.written();
  expect(readText(cwd, "reports/students/report/report.md")).toContain("55 / 100");
  expect(Object.keys(filesIn(join(cwd, "reports"))).filter((name) => name.includes("edited"))).toEqual([]);
});

test("an edit by hand is followed and kept, and a wrong one stops every save", async () => {
  const cwd = gradedCourse();
  const review = await startReview(cwd);
  writeFiles(cwd, { "overrides.csv": "# ours\nStudent ID;调整;reason;note\nright;-2,5;style;ask again\n" });
  expect((await review.rows()).right.score).toBe(97.5);
  await review.decide("report", setScore(30));
  expect(readText(cwd, "overrides.csv")).toMatch(
    /^\ufeff?# ours\r\nStudent ID;调整;reason;note;score;submission\r\nright;-2,5;style;ask again;;\r\n/,
  );
  expect((await review.decide("report", setScore(101))).problem).toMatch(/full marks/);
  await review.written();
  expect([scoreOf(cwd, "right"), scoreOf(cwd, "report")]).toEqual([97.5, 30]);

  appendFileSync(join(cwd, "overrides.csv"), "nobody;1;x\n");
  const typed = readText(cwd, "overrides.csv");
  expect((await review.decide("two", setScore(1))).problem).toMatch(/line 5: no student/);
  expect(readText(cwd, "overrides.csv")).toBe(typed);
});

test("an edit by hand that no page has seen is written when the review stops", async () => {
  const cwd = gradedCourse();
  const review = await startReview(cwd);
  writeFiles(cwd, { "overrides.csv": "id,score,reason\nreport,40,by hand\n" });
  await review.stop();
  expect(scoreOf(cwd, "report")).toBe(40);
});

test("an undo does not give new work the score that was typed for the old", async () => {
  const cwd = gradedCourse();
  writeFiles(cwd, { "overrides.csv": "id,score,reason\nmarkup,20,by hand\n", "submissions/markup.c": inC() });
  await gradeCourse(cwd);
  const review = await startReview(cwd);
  const { undo } = await review.decide("markup", { kind: "accept", value: "", reason: "" });
  expect((await review.rows()).markup.score).toBe(100);
  await review.ask("undo", { undo });
  expect((await review.rows()).markup).toMatchObject({ cause: "stale-override", score: null });
});

test("a roster renames a Brightspace student, whose id may then be pasted with its #", async () => {
  const path = "41-9 - Handed In - Mar 1, 2027 915 AM/maze.c";
  const cwd = smallCourse({ [path]: inC() });
  expect(Object.keys((await gradeCourse(cwd)).students)).toEqual(["41"]);
  writeFiles(cwd, {
    [`submissions/${path}`]: `${inC()}\n// changed`,
    "roster.csv": "OrgDefinedId,Last Name,First Name,End-of-Line Indicator\n#2023001,In,Handed,#\n",
    "overrides.csv": "id,adjust,reason\n#2023001,-5,style\n",
  });
  const { results } = await gradeCourse(cwd, ["--roster", "roster.csv"]);
  expect(results.students).toMatchObject([{ id: "2023001", score: 95 }]);
});

test("every member of a team sees its documents", async () => {
  const work = zip({ "maze.c": inC(), "report.pdf": "%PDF" });
  const cwd = smallCourse({ "first.zip": work }, {}, { "Teams.csv": "id,group\nfirst,Red\nsecond,Red\n" });
  await gradeCourse(cwd);
  const review = await startReview(cwd);
  for (const id of ["first", "second"])
    expect(await review.ask(`documents?id=${id}`)).toEqual([expect.stringMatching(/report\.pdf$/)]);
});

test("a workbook of overrides is written as one, and the original is kept", async () => {
  const cwd = gradedCourse();
  const workbook = await writeXlsx([
    ["id", "adjust", "reason"],
    ["right", -5, "style"],
  ]).toBuffer();
  writeFiles(cwd, { "overrides.xlsx": workbook });
  const review = await startReview(cwd);
  await review.decide("report", setScore(30));
  await review.stop();
  expect((await gradeCourse(cwd)).students).toMatchObject({ right: { score: 95 }, report: { score: 30 } });
  expect(readFileSync(join(cwd, "overrides.before-review.xlsx"))).toEqual(workbook);
});

test("a choice can be tried and undone, and changed work returns with its old decision", async () => {
  const cwd = gradedCourse();
  const review = await startReview(cwd);
  const input = { template: "1 2\n0 0\n0 0 0 1\n", base: 0, ring: false };
  const trial = await review.ask("try", { id: "two", choice: { main: "maze_a.c", input } });
  expect(trial).toMatchObject({ outcome: null, run: { evidence: { output: { lines: ["(0,0)", "(0,1)"] } } } });
  expect((await review.decide("two", { kind: "choose", choice: { input } })).problem).toMatch(/cannot be used/);
  const corners = { ...input, template: "{n}\n{grid}\n" };
  const fitted = await review.ask("try", { id: "two", choice: { main: "maze_b.c", input: corners } });
  expect(fitted.run.evidence.maze.rows).toBe(fitted.run.evidence.maze.columns);
  const menu = { ...input, template: "1\n{rows} {cols}\n{grid}\n{entry} {exit}\n" };
  const wrong = await review.ask("try", { id: "right", choice: { input: menu } });
  expect(wrong.run.evidence.input).toMatch(/^1\n3 4\n/);
  expect(wrong.outcome).toMatchObject({ score: null, hold: { cause: { kind: "input-not-read" } } });
  const { undo } = await review.decide("two", { kind: "choose", choice: { main: "maze_b.c" } });
  expect((await review.rows()).two).toMatchObject({ cause: null, score: 0 });
  await review.ask("undo", { undo });
  expect((await review.rows()).two.cause).toBe("several-programs");

  await review.decide("markup", setScore(20));
  await review.written();
  writeFiles(cwd, { "submissions/markup.c": inC() });
  await gradeCourse(cwd);
  expect(await review.ask("student?id=markup")).toMatchObject({
    row: { cause: "stale-override" },
    earned: { score: 100 },
    decisions: [{ score: "20", isStale: true }],
  });
  const kept = await review.decide("markup", { kind: "keep" });
  expect((await review.rows()).markup.score).toBe(20);
  await review.ask("undo", { undo: kept.undo });
  await review.decide("markup", { kind: "accept", value: "", reason: "" });
  await review.stop();
  expect(scoreOf(cwd, "markup")).toBe(100);
});

test("a total waits for each item marked by hand, without failing the run", async () => {
  const work = zip({ "maze.c": inC(), "docs/报告.pdf": "%PDF mine" });
  const handMarked = [
    { name: "Report", points: 20 },
    { name: "Style", points: 5 },
  ];
  const roster =
    "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (8)\nPoints Possible,,,,,10.00\nZipped,1,zipped,z,A,\n";
  const cwd = smallCourse({ "zipped.zip": work }, { handMarked, roster: "roster.csv" }, { "roster.csv": roster });
  const run = await gradeCourse(cwd, ["--min-score", "100"]);
  expect(run).toMatchObject({ exitCode: 0, students: { zipped: { score: null, maxScore: 125 } } });
  expect(readText(cwd, "reports/junit.xml")).not.toMatch(/<(error|failure)/);

  const review = await startReview(cwd);
  const [page] = await openTabs(review.url);
  const link = await page.getByRole("link", { name: "报告.pdf" }).getAttribute("href");
  expect(await (await fetch(new URL(link, review.url))).text()).toBe("%PDF mine");
  await fillIn(page, "m", "17.5", "Clear");
  await page.getByText("Report: 17.5").waitFor();
  await review.written();
  expect(readText(cwd, "reports/upload-canvas.csv")).not.toContain("Zipped");
  await fillIn(page, "m", "17.5", "Clear", "4");
  await page.getByText("upload-canvas.csv").waitFor();
  expect(readText(cwd, "reports/upload-canvas.csv")).toMatch(/Possible,+125.00\r\nZipped,1,zipped,z,A,121.50/);
  expect(readText(cwd, "reports/students/zipped/report.md")).toMatch(/Report: 17.5 \/ 20 \\?\(Clear/);

  await review.decide("zipped", { kind: "choose", choice: { main: "maze.c" } });
  await review.written();
  expect(scoreOf(cwd, "zipped")).toBe(121.5);
  writeFiles(cwd, { "submissions/zipped.zip": zip({ "maze.c": inC(), "docs/报告.pdf": "%PDF rewritten" }) });
  expect((await gradeCourse(cwd)).students.zipped).toMatchObject({ score: null, partialScore: 100, hold: null });
  await review.decide("zipped", { kind: "keep" });
  expect((await review.rows()).zipped.score).toBe(121.5);
});
