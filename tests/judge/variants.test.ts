// Less common ways to print an answer, and wrong answers that a generous reading could let through.
import { describe, expect, test } from "vitest";
import { judgeSubmission } from "../../src/judge/judge.ts";
import { judges } from "./judges.ts";
import { mazeOf } from "./mazes.ts";

const MAZE = mazeOf("00100 10001 00101 01100");
const SHUT = mazeOf("00100 10101 00101 01100");
const SLANT = mazeOf("0111 1011 1101 1110", { moves: 8 });
const CELLS = "00 01 11 12 13 23 33 34".split(" ").map((cell) => cell.split("").map(Number));
const each = (print, joint = "\n", cells = CELLS) => cells.map(([r, c], at) => print(r, c, at)).join(joint);

describe("lists", () => {
  judges(MAZE, "pass", [
    `│ (index) │ row │ col │\n├─────────┼─────┼─────┤\n${each((r, c, at) => `│ ${at}       │ ${r}   │ ${c}   │`)}`,
    each((r, c) => `| ${r} | ${c} |`),
    `step,row,col\n${each((r, c, at) => `${at + 1},${r},${c}`)}`,
    each((r, c, at) => `(${at + 1},${r},${c})`, " "),
    each((r, c) => `x = ${r}\ny = ${c}`),
    each((r, c) => `Point2D.Double[${r}.0, ${c}.0]`),
    each((r, c) => `posX: ${r} posY: ${c}`),
    each((r, c) => `p.x=${r} p.y=${c}`),
    each((r, c) => `x坐标:${r} y坐标:${c}`),
    each((r, c) => `Linha: ${r} Coluna: ${c}`),
  ]);
  const withGarbage = CELLS.toSpliced(3, 0, [-858993460, 6422300]);
  judges(MAZE, "bounds", [
    each((r, c) => `(${r},${c})`, " ", withGarbage),
    each((r, c) => `${r} ${c}`, "\n", withGarbage),
  ]);

  test("a list that stops short is read in the numbering that takes it furthest", () => {
    const output = each((r, c) => `(${c},${r})`, " ", CELLS.slice(0, -2));
    const { dialect, judgements } = judgeSubmission([{ maze: MAZE, output }]);
    expect([dialect.axes, judgements[0].fault]).toEqual(["column-first", "end"]);
  });
});

describe("moves", () => {
  judges(MAZE, "pass", [
    "MOVE_RIGHT MOVE_DOWN MOVE_RIGHT MOVE_RIGHT MOVE_DOWN MOVE_DOWN MOVE_RIGHT",
    "右移 下移 右移 右移 下移 下移 右移",
    "right 1, down 1, right 2, down 2, right 1",
    "Go 1 step east\nGo 1 step south\nGo 2 steps east\nGo 2 steps south\nGo 1 step east",
    "⇒⇓⇒⇒⇓⇓⇒",
    "1=east 2=south 3=west 4=north\n1 2 1 1 2 2 1",
    "路径：1211221\n（0表示上，1表示右，2表示下，3表示左）",
  ]);
  judges(MAZE, "wall", ["1=east 2=south 3=west 4=north\n1 1 1 2 2 2 1"]);
  judges(MAZE, "no-answer", ["1211221"]);
  judges(SLANT, "pass", ["SESESE", "东南东南东南"]);
  judges({ ...SLANT, moves: 4 }, "wall", ["SESESE"]);
});

describe("no path", () => {
  const SAID = [
    "行 列: 起点 终点: no path",
    "行 列: 起点 终点: None",
    "请输入行数和列数：请输入起点：请输入终点：-1",
    "Enter size\n> -1",
    "是否有通路：否",
    "(False, [])",
    "Infinity",
    "Nothing found",
    "There is no path from here to the exit",
    "该迷宫无法通行",
  ];
  judges(SHUT, "pass", SAID);
  judges(MAZE, "false-no-path", SAID);
  judges(SHUT, "no-answer", ["0 通路 1 不通", "Stack is empty"]);
});
