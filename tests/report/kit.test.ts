import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ANSWERS } from "../../bench/made-up-class.ts";
import { directionsFor } from "../../src/maze/directions.ts";
import { gridLines } from "../../src/maze/maze.ts";
import { solve } from "../../src/maze/solve.ts";
import { pathTo, traceSearch } from "../../src/web/kit/trace.ts";
import { grade, writeFiles } from "../support/cli.ts";
import { loadCourse, presetFolder } from "../support/presets.ts";
import { configWith, filesIn, inPython, MORE_MAZES, smallCourse } from "../support/small-course.ts";
import { openPage, PHONE, sidewaysScroll } from "./browser.ts";
import { lab } from "./sample.ts";

async function kitOf(preset: string, input?: unknown[]) {
  const cwd = presetFolder(preset);
  const config = join(cwd, "grader.config.yaml");
  if (input)
    writeFileSync(config, readFileSync(config, "utf8").replace("input: auto", `input: ${JSON.stringify(input)}`));
  expect((await grade(["handout"], { cwd })).exitCode).toBe(0);
  return { cwd, kit: join(cwd, "handout"), assignment: await loadCourse(cwd) };
}

const visibleOf = ({ groups }) => groups.filter(({ hidden }) => !hidden);

/** What is found of the hidden mazes, however it is spaced or punctuated. */
function hiddenDataIn(files: Record<string, string>, assignment) {
  const seed = /hiddenSeed: "(\w+)"/.exec(readFileSync(assignment.configFile, "utf8"))[1];
  const bare = (text: string) => text.replace(/[^\w#.]/g, "");
  const secrets = assignment.groups
    .filter(({ hidden }) => hidden)
    .flatMap(({ fixtures }) => fixtures)
    .flatMap(({ name, maze }) => [
      [`${name}'s grid`, gridLines(maze, "").slice(1, 7).join("")],
      [`${name}'s drawing`, gridLines(maze, "", { wall: "#", open: "." }).slice(1, 7).join("")],
      ...solve(maze).paths.flatMap((path) => (path.length > 20 ? [[`${name}'s route`, path.flat().join("")]] : [])),
    ]);
  const everything = bare(Object.entries(files).flat().join(""));
  return [["the seed", seed], ...secrets].filter(([, secret]) => everything.includes(secret)).map(([name]) => name);
}

describe("grade handout", () => {
  test.each(["lab", "border", "classic"])("writes a %s kit that has the visible mazes alone", async (preset) => {
    const { cwd, kit, assignment } = await kitOf(preset);
    const fromKit = await loadCourse(kit);
    const essence = ({ groups, rules, input, limits, output }) => [
      { rules, input, limits, output },
      groups.map(({ name, points, fixtures }) => [name, points, fixtures.map(({ file: _file, ...rest }) => rest)]),
    ];
    expect(essence(fromKit)).toEqual(essence({ ...assignment, groups: visibleOf(assignment) }));
    expect(hiddenDataIn(filesIn(kit), assignment)).toEqual([]);
    expect(filesIn(kit)["grader.config.yaml"]).not.toMatch(/hidden|seed/i);
    const tested = await grade(["test", join(cwd, "submissions/sample")], { cwd: kit });
    expect(tested.exitCode, tested.stdout + tested.stderr).toBe(0);
  });

  test("a student's folder has no hidden data, though the program echoes all that it reads", async () => {
    const { cwd, assignment } = await kitOf("classic");
    const echo =
      'import sys\ntext = sys.stdin.read()\nprint(text)\nprint(text, file=sys.stderr)\nprint("(0,0) (0,1)")\n';
    writeFiles(cwd, { "submissions/echoes.py": echo, "submissions/raises.py": `${echo}raise ValueError(text)\n` });
    await grade(["submissions"], { cwd });
    const files = filesIn(join(cwd, "reports/students"));
    expect(files["echoes/report.md"]).toContain(gridLines(visibleOf(assignment)[0].fixtures[0].maze, " ")[1]);
    expect(hiddenDataIn(files, assignment)).toEqual([]);

    const { name, maze } = assignment.groups.find(({ hidden }) => hidden).fixtures[0];
    const appeal = await grade(["rerun", "submissions", "echoes", name], { cwd });
    expect(appeal.stdout).toContain(gridLines(maze, " ").join("\n"));
    expect(hiddenDataIn({ appeal: appeal.stdout }, assignment)).toContain(`${name}'s grid`);
  });

  test("takes out a maze that has been hidden since the last kit", async () => {
    const cwd = smallCourse({}, {}, { "open/withdrawn.yaml": MORE_MAZES["open/third.yaml"] });
    await grade(["handout"], { cwd });
    expect(existsSync(join(cwd, "handout/inputs/withdrawn.txt"))).toBe(true);
    const groups = [{ fixtures: "open/first.yaml" }, { hidden: true, fixtures: "open/withdrawn.yaml" }];
    writeFileSync(join(cwd, "grader.config.yaml"), configWith({ groups }));
    await grade(["handout"], { cwd });
    expect(JSON.stringify(filesIn(join(cwd, "handout")))).not.toContain("withdrawn");
  });

  test("writes over neither the staff's config nor a class's reports", async () => {
    const cwd = smallCourse({ "right.py": inPython() });
    await grade(["submissions"], { cwd });
    const before = filesIn(cwd);
    for (const out of [".", "reports"]) expect((await grade(["handout", "--out", out], { cwd })).exitCode).toBe(2);
    expect(filesIn(cwd)).toEqual(before);
  });
});

describe("the kit's page", async () => {
  const layouts = ["{rows} {cols}\n{grid}\n{entry} {exit}\n", { template: "{n}\n{grid}\n{entry} {exit}\n", base: 1 }];
  const html = readFileSync(join((await kitOf("lab", layouts)).kit, "index.html"), "utf8");
  const { maze } = lab.groups[0].fixtures.find(({ name }) => name === "ten-by-ten");
  const openMaze = async (options = {}) => {
    const page = await openPage(html, options);
    await page.getByRole("combobox").first().selectOption("ten-by-ten (10×10)");
    return page;
  };

  test("gives the input in each layout, and judges what is pasted", async () => {
    const page = await openMaze({ permissions: ["clipboard-read", "clipboard-write"] });
    await page.getByLabel("Input layout").selectOption("Layout 2");
    await page.getByRole("button", { name: "Copy" }).click();
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    expect(copied).toBe(`10\n${gridLines(maze, " ").join("\n")}\n1 1 10 10\n`);
    const verdict = () => page.locator(".verdict").innerText();
    await page.getByRole("textbox").fill(ANSWERS["skips-cells"](maze));
    await expect.poll(verdict).toMatch(/^Wrong answer\s+The route jumps from \(0, 0\)/);
    expect(await page.locator("g.bad").isVisible()).toBe(true);
    await page.getByRole("slider").fill("5");
    await page.getByRole("textbox").fill(`<img src=x> ${ANSWERS.right(maze)}`);
    await expect.poll(verdict).toMatch(/^Passed[^]*31 \/ 31/);
    await page.getByRole("button", { name: "中文" }).click();
    await expect.poll(verdict).toMatch(/^通过/);
  });

  test("steps through the search in the chosen order, on a phone", async () => {
    const page = await openMaze(PHONE);
    expect(await sidewaysScroll(page)).toBe(0);
    await page.getByRole("button", { name: "Watch the search" }).click();
    const status = () => page.getByRole("status").innerText();
    await page.getByRole("button", { name: "Step" }).click();
    await expect.poll(status).toBe("Move down to (1, 0).");
    await page.getByRole("slider").press("End");
    await expect.poll(status).toContain("49 cells");
    for (let clicks = 0; clicks < 3; clicks++) await page.getByTitle("down-right").click();
    await page.getByRole("button", { name: "Step" }).click();
    await expect.poll(status).toBe("Move down-right to (1, 1).");
    await page.getByRole("combobox").last().selectOption("breadth-first, with a queue");
    await page.getByRole("button", { name: "Play" }).click();
    await expect.poll(status, { timeout: 10_000 }).toContain("from the queue");
    await page.getByRole("slider").press("End");
    await expect.poll(status).toContain("31 cells");
    expect(await sidewaysScroll(page)).toBe(0);
    await page.getByRole("button", { name: "Rules" }).click();
    await page.getByText("any of the eight neighbours").last().waitFor();
    expect(await sidewaysScroll(page)).toBe(0);
  });

  test("its search ends on the reference's own path, in any order", () => {
    const mazes = fc.constantFrom(...lab.groups.flatMap(({ fixtures }) => fixtures.map((fixture) => fixture.maze)));
    const orders = fc.shuffledSubarray([...directionsFor(8)], { minLength: 8 });
    const agrees = fc.property(mazes, orders, fc.constantFrom("stack", "queue"), (tried, order, algorithm) => {
      const last = traceSearch(tried, algorithm, order).steps.at(-1);
      expect(last.kind === "found" ? [pathTo(last.node)] : []).toEqual(solve(tried, { algorithm, order }).paths);
    });
    fc.assert(agrees, { seed: 7, numRuns: 300 });
  });
});
