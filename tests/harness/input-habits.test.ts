import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { keysIn } from "../../src/harness/input/menus.ts";
import { sampleIn } from "../../src/harness/input/sample-file.ts";
import { sourceCluesOf } from "../../src/harness/input/source-clues.ts";
import { gradeCourse, inPython, smallCourse } from "../support/small-course.ts";

const GROUPS = [
  {
    name: "open",
    generate: [
      { family: "forks", size: "7x9", exit: "random", count: 3 },
      { family: "unsolvable", size: "6x7", count: 2 },
    ],
  },
];

const searching = (steps = "(0, 1), (1, 0), (0, -1), (-1, 0)") => `
def solve(maze, start, end):
    routes, seen = [[start]], {start}
    for route in routes:
        if route[-1] == end:
            return route
        for down, right in ${steps}:
            y, x = route[-1][0] + down, route[-1][1] + right
            if 0 <= y < len(maze) and 0 <= x < len(maze[0]) and (y, x) not in seen and maze[y][x] == "0":
                seen.add((y, x))
                routes.append(route + [(y, x)])
    return "no path"
`;
const CORNERS = "print(solve(maze, (0, 0), (len(maze) - 1, len(maze[0]) - 1)))\n";
const SAMPLE = "00100\n10001\n00100\n01110\n00000\n";

const STUDENTS = {
  "own-words-and-code.py": inPython('if not walk(r1, c1):\n    print("Kerpow, zilch!")\n    raise SystemExit(1)'),
  "splits-its-file.py": `${searching()}maze = open("maze.txt").read().split("\\n")\n${CORNERS}`,
  "numbered-file/main.py": `${searching()}number = input("Which one? ")
maze = [line.strip() for line in open("level" + number + ".txt")]\n${CORNERS}`,
  "numbered-file/level1.txt": SAMPLE,
  "works-out-its-size.py": `${searching()}maze = [["0"] * 2 ** 3 for _ in range(2 * 3)]
for _ in range(int(input())):
    y, x = map(int, input().split())
    maze[y][x] = "1"\n${CORNERS}`,
  "never-goes-up.py": `${searching("(0, 1), (1, 0), (0, -1)")}maze = [line.strip() for line in open("maze.txt")]
start = tuple(map(int, input("Entry: ").split()))
end = tuple(map(int, input("Exit: ").split()))
print(solve(maze, start, end))\n`,
  "refuses-every-maze.py": `rows, cols = map(int, input().split())
maze = [input().split() for _ in range(rows)]
ends = input().split()
print("A cell must be named by its walls")
raise SystemExit(2)\n`,
};

let cwd;
let students;
beforeAll(async () => {
  cwd = smallCourse(STUDENTS, { input: "auto", groups: GROUPS });
  ({ students } = await gradeCourse(cwd));
});

test.each(["own-words-and-code", "splits-its-file", "numbered-file", "works-out-its-size"])(
  "%s earns full marks",
  (id) => {
    expect(students[id]).toMatchObject({ status: "graded", score: 100 });
  },
);

test("the smallest maze that fails is shown with its file as well as what was typed", () => {
  const report = readFileSync(join(cwd, "reports/students/never-goes-up/report.md"), "utf8");
  const smallest = report.split(/^## /m).find((section) => section.startsWith("The smallest maze"));
  expect(smallest).toMatch(/==> maze\.txt <==\n[01\n]+==> stdin <==/);
});

test("a program that refuses its input is held", () => {
  expect(students["refuses-every-maze"]).toMatchObject({ status: "ungraded", score: null });
});

test.each(["Found: 0\nBFS", "(%d) steps"])("%j offers no key", (text) => {
  expect(keysIn(text).onward).toEqual([]);
});

const fileOf = (path, text) => ({ path, bytes: Buffer.from(text) });

test("a maze file whose cells name their walls is not taken for one of two symbols", () => {
  expect(sampleIn(fileOf("a.txt", "L_|.L\n|.L__\n_L.|L\n.|_L.\n")).hasMoreSymbols).toBe(true);
  expect(sampleIn(fileOf("a.txt", SAMPLE)).hasMoreSymbols).toBe(false);
});

test("two marks on the border are doors, though a line runs on", () => {
  const text = "#######\nE   # #\n# # # #  \n# #   S\n#######\n";
  expect(sampleIn(fileOf("a.txt", text)).border).toBe("left-right");
});

test("one name may be the keyboard in one Java method and a file in another", async () => {
  const code = `class A {
    public static void main(String[] a) { Scanner in = new Scanner(System.in); String name = in.nextLine(); load(name); }
    static void load(String name) { Scanner in = new Scanner(new File(name)); int side = in.nextInt(); }
  }`;
  expect(await sourceCluesOf([fileOf("A.java", code)])).toMatchObject({ typed: ["{}\n"], readsFile: true });
});
