import { expect, test } from "vitest";
import { renderClassFiles } from "../../src/report/class.ts";
import { openPage, PHONE, sidewaysScroll } from "./browser.ts";
import { failing, mixedClass, runOf, student } from "./sample-class.ts";

const open = (results, options = {}) => openPage(renderClassFiles(results, () => null)["index.html"], options);
const part = (page, title) =>
  page.locator("main > section").filter({ has: page.getByRole("heading", { name: new RegExp(`^${title}`) }) });
const rowsOf = (section) =>
  section.locator("tbody tr").evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));
const shownIds = (page) =>
  page.locator(".students tbody a").evaluateAll((links) => links.map((link) => link.lastChild.textContent));

test("lists the missing, the excused and the late, with times in the course's zone", async () => {
  const page = await open(mixedClass());
  expect(await part(page, "Missing").getByRole("link").allTextContents()).toEqual(["Missing Work (s3)"]);
  expect(await part(page, "Excused").getByRole("link").count()).toBe(2);
  expect((await rowsOf(part(page, "Late")))[0].slice(1)).toEqual(["2027-03-03 10:30", "2", "20"]);
  expect(await part(page, "Late").innerText()).toContain("Deadline: 2027-03-01 23:59 (Asia/Shanghai)");
  expect((await page.locator(".figures div").allTextContents()).slice(0, 4)).toEqual([
    "Graded4",
    "Missing1",
    "Held1",
    "Excused2",
  ]);
  const rows = await rowsOf(page.locator(".students"));
  expect([rows[2][1], rows[3][1], rows[4][0]]).toEqual(["Missing", "Excused", "Excused Adjusted s5overrideexcused"]);
});

test("a student who waits only for a mark by hand is not shown as held", async () => {
  const page = await open(runOf([student("a", { status: "ungraded", score: null })]));
  expect(await part(page, "To mark by hand").getByRole("link").allTextContents()).toEqual(["a"]);
  expect((await page.locator(".figures div").allTextContents()).slice(2, 4)).toEqual(["Held0", "To mark by hand1"]);
  expect(await page.locator(".rates b").first().textContent()).toBe("100%");
});

test("gives each maze its pass rate among the graded students", async () => {
  const page = await open(mixedClass());
  const expected = failing.cases.map(
    ({ fixture, verdict }) => fixture + (verdict === "pass" ? "4 / 4100%" : "3 / 475%"),
  );
  expect(await page.locator(".rates li:not(.label)").allTextContents()).toEqual(expected);
});

test("shows changes, earlier changes and stuck decisions, and links every row to its student", async () => {
  const page = await open(mixedClass());
  expect((await rowsOf(part(page, "Changed marks")))[0].slice(1)).toEqual(["100 → 80", "10 → 8", "2 days late"]);
  const earlier = part(page, "Earlier changes");
  await earlier.getByText("2027-03-05 09:00").click();
  expect(await rowsOf(earlier)).toEqual([
    ["Not Enrolled (s8)", "100 → 95", "not in the gradebook", "TA's decision: no comments"],
  ]);
  expect(await rowsOf(part(page, "Decisions that do not reach"))).toEqual([
    ["Excused Adjusted (s5)", "untidy code", expect.stringContaining("excuses this student")],
    ["Not Enrolled (s8)", "no comments", expect.stringContaining("no row")],
  ]);
  const links = await page
    .locator("tbody tr")
    .evaluateAll((rows) => rows.map((row) => [row.cells[0].textContent, row.querySelector("a")?.getAttribute("href")]));
  expect(links).toHaveLength(8 + 2 + 1 + 1 + 1);
  for (const [label, href] of links) expect(href).toBe(`students/${/s\d/.exec(label)[0]}/report.html`);
  expect(await part(page, "Held").locator("a").getAttribute("href")).toBe("students/s6/report.html");
});

test("shows a similar pair to its last line, and says what was not compared", async () => {
  const excerpt = { file: "maze.c", firstLine: 1, lines: Array.from({ length: 200 }, (_, at) => `line ${at + 1}`) };
  const page = await open({
    ...mixedClass(),
    similar: [{ ids: ["s1", "s7"], similarity: 1, matches: [[excerpt, excerpt]] }],
    similarityGaps: { tooLarge: [{ id: "s8", file: "huge.c" }], isStarterUnused: true },
  });
  const similar = part(page, "Similar pairs");
  await similar.getByText("Áccénted Łøgin (s1) ↔ 跳格 (s7)").click();
  expect(await similar.getByText("line 200").count()).toBe(2);
  expect(
    await similar
      .locator("pre")
      .first()
      .evaluate((box) => box.scrollHeight - box.clientHeight),
  ).toBe(0);
  expect(await rowsOf(similar)).toEqual([["Not Enrolled (s8)", "huge.c"]]);
  expect(await similar.innerText()).toContain("The starter code matches no submission");
});

test("search ignores accents and name order, and takes logins", async () => {
  const page = await open(mixedClass());
  const searches = [
    ["login, accented", "s1"],
    ["Wörk missing", "s3"],
    ["ACC42", "s1"],
    ["格 跳", "s7"],
    ["acc42@example.edu", "s1"],
    ["ｓ６", "s6"],
    ["9001", "s1"],
  ];
  for (const [query, id] of searches) {
    await page.getByRole("searchbox").fill(query);
    await expect.poll(() => shownIds(page)).toEqual([id]);
  }
});

test("after Back, the search, the order and the page are as they were", async () => {
  const page = await open(runOf(Array.from({ length: 160 }, (_, at) => student(`${at % 2 ? "odd" : "even"}-${at}`))));
  await page.getByRole("searchbox").fill("odd");
  await page.getByRole("button", { name: "Student" }).click();
  await page.getByRole("button", { name: "Student" }).click();
  await page.getByRole("button", { name: "Next" }).click();
  await expect.poll(async () => (await shownIds(page))[0]).toBe("odd-59");
  await page.goto("about:blank");
  await page.goBack();
  await expect.poll(async () => (await shownIds(page))[0]).toBe("odd-59");
  expect(await page.getByRole("searchbox").inputValue()).toBe("odd");
});

test.each(["en", "zh-CN"])("on a phone, a long name hides no id or tag, in %s", async (locale) => {
  const page = await open(mixedClass(locale), PHONE);
  const cell = page.locator(".students tbody td:first-child").nth(1);
  const bounds = await cell.boundingBox();
  for (const each of [cell.getByText("s2"), cell.locator(".tag")]) {
    const { x, width } = await each.boundingBox();
    expect(x + width).toBeLessThanOrEqual(Math.min(bounds.x + bounds.width, PHONE.viewport.width));
  }
  expect(await sidewaysScroll(page)).toBe(0);
  const overflows = await page
    .locator(".scroll:has([data-label])")
    .evaluateAll((boxes) => boxes.map((box) => box.scrollWidth - box.clientWidth));
  expect(new Set(overflows)).toEqual(new Set([0]));
});

test("results without the newer fields still give a page", async () => {
  const { uploads: _uploads, changeLists: _lists, hasNewChanges: _isNew, ...stored } = mixedClass();
  const { name, locale, limits, groups } = stored.assignment;
  const page = await open({ ...stored, assignment: { name, locale, limits, groups } });
  expect((await rowsOf(part(page, "Changed marks")))[0].slice(1)).toEqual(["100 → 80", "lateness or override"]);
  expect((await rowsOf(part(page, "Late")))[0][1]).toBe("2027-03-03 02:30 UTC");
});
