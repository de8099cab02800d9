// What the grader learns from outputs besides their verdicts.
import { describe, expect, test } from "vitest";
import { judge } from "../../src/judge/judge.ts";
import { learnNoPathRemarks } from "../../src/judge/no-path-remarks.ts";
import { listed, mazeOf, routeThrough } from "./mazes.ts";

const MAZE = mazeOf("00100 10001 00101 01100");
const ROUTE = listed(routeThrough(MAZE));
const SHUT = mazeOf("0010 0110 1100");

describe("no-path remarks", () => {
  const SOLVED = [`Labyrinth:\nWeg: ${ROUTE}\nSchritte: 7\n`];
  const learn = (print) => learnNoPathRemarks([1, 2, 3].map(print), SOLVED);

  test.each([
    () => "Labyrinth:\nKein Weg.\n",
    () => "미로탐색 실패\n",
    () => "Schritte: -1\n",
    () => ":(\n",
    (n) => `Aufgegeben nach ${n * 7} Feldern\n`,
    (n) => `Nichts zwischen (0,0) und (${n},3)\n`,
    (n) => `${"Zeile: ".repeat(n)}Leider unmöglich\n`,
  ])("are learnt and then read: %s", (print) => {
    const noPathRemarks = learn(print);
    expect(judge(SHUT, print(9)).fault).toBe("no-answer");
    expect(judge(SHUT, print(9), { noPathRemarks }).verdict).toBe("pass");
    expect(judge(MAZE, print(9), { noPathRemarks }).fault).toBe("false-no-path");
    expect(judge(MAZE, SOLVED[0], { noPathRemarks }).verdict).toBe("pass");
  });

  test.each([
    () => "",
    () => "Labyrinth:\nWeg:\n",
    (n) => `Schritte: ${n}\n`,
    (n) => "zurück\n".repeat(n),
    (n) => `pop (0,${n})\n`,
    () => "#####\n#X O#\n#####\n",
    () => "Fehler\njava.util.EmptyStackException\n",
    () => "pop from empty list\n",
  ])("are not silence, a trace, an echo or an error: %s", (print) => expect(learn(print)).toEqual([]));

  test("need a solved maze to compare with", () => expect(learnNoPathRemarks(["Nein", "Nein"], [])).toEqual([]));
});

describe("unread output", () => {
  test.each([
    "0 10 11 21 31 32 33 34",
    "0\n10\n11\n21\n31\n32\n33\n34",
    "Feld 0\nFeld 1\nFeld 6\nFeld 7\nFeld 8",
    "1211221",
    "R1D1R2D2R1",
    "rechts unten rechts rechts unten unten rechts",
    "Gehe rechts\nGehe unten\nGehe rechts\nGehe rechts\nGehe unten\nGehe unten\nGehe rechts",
    "dsddssd",
    "+--+--+\n|* |  |\n+  +--+\n|* * *|\n+--+--+",
  ])("may be an answer: %j", (output) =>
    expect(judge(MAZE, output)).toMatchObject({ fault: "no-answer", unread: true }),
  );

  test.each([
    "",
    "Enter rows and columns: Enter the maze: Enter the start (e.g. 0 0): ",
    "Row 1: Row 2: Row 3: Row 4: ",
    "请输入第1行：请输入第2行：请输入第3行：请输入第4行：",
    "4 5\n0 0 1 0 0\n1 0 0 0 1\n0 0 1 0 1\n0 1 1 0 0\n0 0 3 4",
    "Size: 4 x 5\nStart: (0,0)\nEnd: (3,4)\nPath:",
    "**********\n*  Maze  *\n**********\n1. Solve\n2. Print\n3. Help\n4. Quit",
    "Visited 12 cells, pushed 9, popped 9 in 0.0031 s",
    "Menu\nBad choice\n".repeat(50),
    "Done, thank you for using the maze solver",
  ])("is not: %j", (output) => expect(judge(MAZE, output)).toMatchObject({ fault: "no-answer", unread: false }));
});

test("an echo is of this very maze, in any symbols", () => {
  expect(judge(MAZE, "..#..\n#...#\n..#.#\n.##..\n").echoesMaze).toBe(true);
  expect(judge(MAZE, "**#..\n#*..#\n..#.#\n.##..\n").echoesMaze).toBe(true);
  expect(judge(MAZE, "..#..\n#...#\n.#..#\n.##..\n").echoesMaze).toBe(false);
  expect(judge(MAZE, "no path\n").echoesMaze).toBe(false);
});
