import { describe, expect, test } from "vitest";
import { ANSWERS, assessAnswers, madeUpClass } from "../../bench/made-up-class.ts";
import { DEFAULT_RULES } from "../../src/maze/maze.ts";
import { shortestPath } from "../../src/maze/solve.ts";
import { renderClassFiles } from "../../src/report/class.ts";
import { openPage, PHONE, sidewaysScroll } from "./browser.ts";
import { filesFor, lab, MARKUP, noisy, noisyClass, right, skipping, uncompiled } from "./sample.ts";

const classPage = (results, detail = null) => renderClassFiles(results, () => detail)["index.html"];

describe("the student's page", () => {
  test("leads with the score and the next step, and draws every failing visible maze", async () => {
    const page = await openPage(filesFor(skipping, { score: 12.5 })["report.html"]);
    expect(await page.locator("header").innerText()).toContain("12.5 / 100");
    expect(await page.locator("header + .callout").innerText()).toContain("The route makes an illegal move");
    const failing = skipping.cases.filter(({ hidden, verdict }) => !hidden && verdict !== "pass");
    expect(await page.locator("figure.maze path.correct").count()).toBe(failing.length);
    const [{ judgement }] = skipping.evidence;
    const [row, column] = judgement.path[judgement.blame.step];
    expect(await page.locator("g.bad").first().getAttribute("transform")).toContain(`translate(${column} ${row})`);
    expect(await page.locator("mark").first().textContent()).toBe(`(${row},${column})\n`);
  });

  test("replays the route, copies the input and unfolds for printing", async () => {
    const page = await openPage(filesFor(skipping)["report.html"], {
      permissions: ["clipboard-read", "clipboard-write"],
    });
    const [{ judgement, input }] = skipping.evidence;
    await page.getByRole("slider").first().fill("3");
    const drawn = judgement.path.slice(0, 3).map(([row, column]) => `${column} ${row}`);
    expect(await page.locator("path.yours").first().getAttribute("d")).toBe(`M${drawn.join("L")}`);
    await page.getByRole("button", { name: "Copy" }).first().click();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(input);
    expect(await page.locator("details:not([open])").count()).toBeGreaterThan(0);
    await page.pdf();
    expect(await page.locator("details:not([open])").count()).toBe(0);
  });

  test.each([
    ["en", "Class median"],
    ["zh-CN", "全班中位数"],
  ])("fits a phone in dark mode, in %s", async (locale, median) => {
    const page = await openPage(filesFor(noisy, { locale, name: "x".repeat(200) })["report.html"], PHONE);
    expect(await page.locator("html").getAttribute("lang")).toBe(locale);
    expect(await page.locator(".chart").getByText(median, { exact: true }).count()).toBe(2);
    expect(await sidewaysScroll(page)).toBe(0);
    const background = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    expect(Math.max(...background.match(/\d+/g).map(Number))).toBeLessThan(60);
  });

  test("stays light for a 1001×1001 maze, and shows the part with the bad step", async () => {
    const side = 1001;
    const maze = {
      ...DEFAULT_RULES,
      rows: side,
      columns: side,
      walls: new Uint8Array(side * side),
      entry: [0, 0],
      exit: [1000, 1000],
    };
    const large = {
      ...lab,
      groups: [{ name: "large", points: 1, hidden: false, fixtures: [{ name: "open", maze, weight: 1 }] }],
    };
    const files = filesFor(
      assessAnswers(large, () =>
        shortestPath(maze)
          .toSpliced(1500, 1)
          .map((cell) => `(${cell.join(",")})`)
          .join("\n"),
      ),
    );
    expect(files["report.html"].length).toBeLessThan(40_000);
    expect(files["report.md"].length).toBeLessThan(15_000);
    const page = await openPage(files["report.html"]);
    expect(await page.locator("g.bad").isVisible()).toBe(true);
    expect(await page.locator("figure.maze").innerText()).toContain("Part of the 1001×1001 maze");
  });
});

describe("the class page", () => {
  test("searches, sorts and pages through 3,000 students, with few of them in the document", async () => {
    const page = await openPage(classPage(madeUpClass(lab, [right, right, skipping], 3000)));
    const rows = page.locator(".students tbody tr");
    const firstRow = () => rows.first().innerText();
    expect(await rows.count()).toBe(50);
    expect(await rows.first().locator(".cell").count()).toBe(right.cases.length);
    expect(await page.locator(".histogram b").last().innerText()).toBe("2000");
    await page.getByRole("button", { name: "Next" }).click();
    await expect.poll(firstRow).toMatch(/^student-51\b/);
    await page.getByRole("button", { name: "Score" }).click();
    await expect.poll(firstRow).toMatch(/^student-3\b/);
    await page.getByRole("button", { name: "Score" }).click();
    await expect.poll(firstRow).toContain("100 / 100");
    await page.getByRole("searchbox").fill("STUDENT-2999");
    await expect.poll(() => rows.count()).toBe(1);
    expect(await rows.getByRole("link").getAttribute("href")).toBe("students/student-2999/report.html");
  });

  test("marks as suspect only the mazes that capable students all fail", async () => {
    const straight = assessAnswers(lab, ANSWERS["no-diagonals"]);
    const failed = straight.cases.filter(({ verdict }) => verdict !== "pass").map(({ fixture }) => `! ${fixture}`);
    const page = await openPage(classPage(madeUpClass(lab, [straight], 10)));
    expect(failed.length).toBeGreaterThan(0);
    expect(await page.locator("th.suspect").allTextContents()).toEqual(failed);
    expect(classPage(madeUpClass(lab, [straight, right], 10))).not.toContain("Suspect mazes");
  });

  test("lists what needs the TA, with its evidence, and fits a phone", async () => {
    const page = await openPage(classPage({ ...noisyClass(), protection: "uid" }, noisy), PHONE);
    const part = (title) => page.locator("main > section").filter({ has: page.getByRole("heading", { name: title }) });
    expect(await page.locator("header").innerText()).toContain("separate user id");
    for (const title of ["Unmatched files", "Changed marks"])
      expect(await part(title).locator("tbody tr").count()).toBe(1);
    await part("Held").locator("summary").click();
    expect(await part("Held").locator("figure.maze").isVisible()).toBe(true);
    await part("Similar pairs").locator("summary").click();
    expect(await sidewaysScroll(page)).toBe(0);
    await page.setViewportSize({ width: 1200, height: 800 });
    const boxes = await Promise.all(
      (await part("Similar pairs").locator("pre").all()).map((code) => code.boundingBox()),
    );
    expect(boxes[1].y).toBe(boxes[0].y);
    expect(boxes[1].x).toBeGreaterThan(boxes[0].x + boxes[0].width);
  });
});

test.each([
  ["a failing student's page", () => filesFor(noisy, { id: MARKUP, name: MARKUP })["report.html"]],
  ["a compile error's page", () => filesFor(uncompiled)["report.html"]],
  ["the class page", () => classPage(noisyClass(), noisy)],
])("students' text stays text on %s", async (_name, render) => {
  const page = await openPage(render());
  expect(await page.locator("img").count()).toBe(0);
  const text = await page.locator("main").textContent();
  expect(text).toContain("</script><img src=x onerror=alert(1)>\"'&amp;");
  expect(text).not.toMatch(/[\0\x07\x1b\u202e]/);
});
