// Outputs written the way that student programs print, each with the judgement that it must get.
import { describe, expect, test } from "vitest";
import { judge } from "../../src/judge/judge.ts";
import { judges } from "./judges.ts";
import { mazeOf } from "./mazes.ts";

const GRID = "00100 10001 00101 01100";
const MAZE = mazeOf(GRID);
const SHUT = mazeOf("00100 10101 00101 01100");
const LOOP = mazeOf("0000 0110 0000 1011", { exit: [2, 2] });
const SLANT = mazeOf("0110 1010 1101 0110", { moves: 8 });
const ROUTE = "(0,0) (0,1) (1,1) (1,2) (1,3) (2,3) (3,3) (3,4)";
const VISITS = "(0,0) (0,1) (1,1) (2,1) (2,0) (3,0) (1,2) (1,3) (2,3) (3,3) (3,4)";
const THROUGH_WALL = "(0,0) (0,1) (0,2) (0,3) (1,3) (2,3) (3,3) (3,4)";
const [SHORT, LONG] = ["(0,0) (1,0) (2,0) (2,1) (2,2)", "(0,0) (0,1) (0,2) (0,3) (1,3) (2,3) (2,2)"];
const DRAWN = "* * 1 0 0\n1 * * * 1\n0 0 1 * 1\n0 1 1 * *";
const ECHO = "0 0 1 0 0\n1 0 0 0 1\n0 0 1 0 1\n0 1 1 0 0";
const CELLS = [...ROUTE.matchAll(/(\d),(\d)/g)].map(([, row, column]) => [Number(row), Number(column)]);
const WORDS = ["right", "down", "right", "right", "down", "down", "right"];
const each = (print, joint = "\n") => CELLS.map(([row, column], at) => print(row, column, at)).join(joint);
const eachMove = (print) => WORDS.map((word, at) => print(CELLS[at], CELLS[at + 1], word)).join("\n");

describe("lists", () => {
  judges(MAZE, "pass", [
    `Path from (0,0) to (3,4): ${ROUTE}`,
    `Path from (0,0) to (3,4):\n${ROUTE.replaceAll(" ", "\n")}`,
    `从(0,0)到(3,4)的路径为：\n${ROUTE}`,
    `Start: (0,0)\nExit: (3,4)\n${each((r, c) => `(${r},${c})`)}`,
    `Start: (0,0)\n${each((r, c) => `(${r},${c})`)}\nExit: (3,4)`,
    `入口(0,0)->(0,1)->(1,1)->(1,2)->(1,3)->(2,3)->(3,3)->出口(3,4)`,
    `Start at (0,0)\n${eachMove((_, to, word) => `Mouse moves ${word} to (${to})`)}\nEscaped!`,
    eachMove((from, to) => `(${from}) -> (${to})`),
    eachMove((from, to, word) => `Move ${word} from (${from}) to (${to})`),
    eachMove((from, to) => `从(${from})走到(${to})`),
    eachMove((from, _, word) => `(${from},${word})`),
    "(1,1,1)(1,2,2)(2,2,1)(2,3,1)(2,4,2)(3,4,2)(4,4,1)",
    "(1,1,东) (1,2,南) (2,2,东) (2,3,东) (2,4,南) (3,4,南) (4,4,东) (4,5,终点)",
    "(1,1,→),(1,2,↓),(2,2,→),(2,3,→),(2,4,↓),(3,4,↓),(4,4,→),(4,5)",
    `row col dir\n${each((r, c, at) => `${r + 1}    ${c + 1}    ${"12112210"[at]}`)}`,
    `dir row col\n${each((r, c, at) => `${"24224420"[at]}    ${r + 1}    ${c + 1}`)}`,
    `step x y\n${each((r, c, at) => `${at + 1}\t${r}\t${c}`)}`,
    `The path is:\nrow  col\n${each((r, c) => `${String(r).padStart(2)}${String(c).padStart(5)}`)}`,
    each((r, c, at) => `${at + 1}:${r} ${c}`),
    each((r, c, at) => `${at + 1}:(${r},${c})`, " "),
    each((r, c, at) => `${at + 1}(${r},${c})`, ""),
    each((r, c, at) => `[${at}] (${r},${c})`),
    each((r, c, at) => `${r} ${c} ${WORDS[at] ?? ""}`),
    each((r, c, at) => `(${r},${c}) next direction: ${WORDS[at] ?? "none"}`),
    each((r, c, at) => `(${r},${c})${at < 7 ? `，下一步向${"东南东东南南东"[at]}走` : "，到达出口"}`),
    each((r, c, at) => `Step ${at}: x = ${r}, y = ${c}, direction = ${at % 4}`),
    each((r, c) => `x:${c} y:${r}`),
    each((r, c) => `X=${r}\tY=${c}`),
    each((r, c) => `横坐标：${r}，纵坐标：${c}`),
    each((r, c) => `${r} ${c}`, " "),
    each((r, c) => `${r} ${c}`, ", "),
    each((r, c) => `${r},${c}`, " "),
    each((r, c) => `${r}-${c}`, " "),
    each((r, c) => `'${r},${c}'`, ", "),
    each((r, c) => `a[${r}][${c}]=0`),
    each((r, c) => `Position(row=${r}, column=${c})`, ", "),
    `[${each((r, c) => `[${r} ${c}]`, "\n ")}]`,
    `deque([${each((r, c) => `((${r}, ${c}), 0)`, ", ")}])`,
    JSON.stringify(CELLS),
    JSON.stringify(CELLS, null, 2),
    JSON.stringify(
      CELLS.map(([x, y]) => ({ x, y })),
      null,
      2,
    ),
    `${ROUTE.split(" ").reverse().join("<-")}`,
    `Stack: ${ROUTE.split(" ").reverse().join(" ")}\nPath: ${ROUTE}`,
    `${ROUTE.split(" ").reverse().join(" ")}\n${ROUTE}`,
    `4 5\n${ECHO}\n0 0\n3 4\n${each((r, c) => `${r} ${c}`)}`,
    `4 5\n0 0 3 4\n${CELLS.toReversed()
      .map((cell) => cell.join(" "))
      .join("\n")}`,
    `8\n${each((r, c) => `${r} ${c}`)}`,
    `Enter the exit (e.g. 3,4): ${each((r, c) => `${r},${c}`)}`,
    `Visited: ${VISITS}\nPath: ${ROUTE}`,
    `Path: ${ROUTE}\nVisited: ${VISITS}`,
    `path ${ROUTE}\nvisited {(1,2), (0,0), (3,4), (2,1), (0,1)}`,
    `搜索过程：${VISITS}\n最终路径：${ROUTE}`,
    `Recorrido: ${VISITS}\nCamino: ${ROUTE}`,
    `${VISITS}\n\n${ROUTE}`,
    `${VISITS}\n${DRAWN}`,
    `${ROUTE}\nDead ends: (2,1) (2,0) (3,0)`,
    each(
      (_r, _c, at) =>
        `[${ROUTE.split(" ")
          .slice(0, at + 1)
          .join(", ")}]`,
    ),
    each((_r, _c, at) =>
      ROUTE.split(" ")
        .slice(0, at + 1)
        .join(" "),
    ),
    each((r, c) => `Visiting (${r},${c})`),
    each((r, c) => `try (${r},${c + 1})\nstep on (${r},${c})`),
    `(2,0) no way, going back\n死胡同\n${ROUTE}`,
    `${ROUTE}\nNo more paths.`,
    `Menu\n${ROUTE}\nMenu\n${ROUTE}\nMenu\n(0,0) (0,1) (1,`,
    `The path (read from right to left):\n${ROUTE}`,
  ]);
  judges(MAZE, "wall", [
    THROUGH_WALL,
    `${THROUGH_WALL}\n${DRAWN}`,
    `${THROUGH_WALL}\n${ROUTE}`,
    `DFS: ${ROUTE}\nBFS: ${THROUGH_WALL}`,
    `Visited: ${ROUTE}\nPath: ${THROUGH_WALL}`,
  ]);
  judges(MAZE, "jump", [
    VISITS,
    `Visited: ${VISITS}`,
    `${DRAWN}\nPath: ${VISITS}`,
    `Path 1: ${ROUTE}\nPath 2: ${VISITS}`,
    "(0,0) (3,4)",
    VISITS.replaceAll(" ", "\npush "),
  ]);
  judges(MAZE, "revisit", [
    `(0,0) ${ROUTE}`,
    `(0,0)\n(0,1)\n${ROUTE.replaceAll(" ", "\n")}`,
    `Path: (0,0)\n${ROUTE.replaceAll(" ", "\n")}`,
    `${ROUTE} (3,4)`,
  ]);
  judges(MAZE, "end", [
    ROUTE.slice(0, -6),
    `Path: ${ROUTE.slice(0, -12)}\n${DRAWN}`,
    `Exit: (3,4)\nPath: ${ROUTE.slice(0, -6)}`,
  ]);
  judges(MAZE, "no-answer", [
    "",
    "Yes",
    "Path found!",
    ECHO,
    "Path length: 8",
    "Start: (0,0)\nExit: (3,4)",
    "请输入迷宫，如下所示",
    'Exception in thread "main" java.util.NoSuchElementException: No line found',
    "File not found",
  ]);
});

describe("moves", () => {
  judges(MAZE, "pass", [
    "RDRRDDR",
    "rdrrddr",
    "ESEESSE",
    "e s e e s s e",
    "Path: R->D->R->R->D->D->R",
    "['R', 'D', 'R', 'R', 'D', 'D', 'R']",
    "From (0,0) to (3,4): RDRRDDR",
    "Start: (0,0)\nRDRRDDR\nEnd: (3,4)",
    `${ROUTE}\nMoves: RDRRDDR`,
    "Start -> Right -> Down -> Right -> Right -> Down -> Down -> Right -> End",
    "RightDownRightRightDownDownRight",
    "rightdownrightrightdowndownright",
    WORDS.map((word) => `The robot turns ${word}.`).join("\n"),
    WORDS.map((word, at) => `${at + 1}. Move ${word.toUpperCase()}`).join("\n"),
    "right, down, right x2, down x2, right",
    "向右走1步\n向下走1步\n向右走2步\n向下走2步\n向右走1步",
    "路径如下：右下右右下下右",
    "从左上角到右下角：\n右→下→右→右→下→下→右",
    "往东，往南，往东，往东，往南，往南，往东",
    "→↓→→↓↓→",
    ">v>>vv>",
    "RDDRRDR",
    "LUULLUL",
    "7\nRDRRDDR",
    "R\nRD\nRDD\nRDR\nRDRR\nRDRRD\nRDRRDD\nRDRRDDR",
    "Use W/A/S/D or U, D, L, R\nRDRRDDR",
  ]);
  judges(SLANT, "pass", [
    "SE SE SE",
    "southeast, southeast, southeast",
    "South East\nSouth East\nSouth East",
    "DR,DR,DR",
    "右下 右下 右下",
    "东南->东南->东南",
    "↘↘↘",

    "down right, down right, down right",
  ]);
  judges(MAZE, "wall", ["RRRDDDR", "RRRRDDD\nRDRRDDR", "RDRRDDR\nDDD"]);
  judges(MAZE, "end", ["RDRRDD"]);
  judges(MAZE, "jump", ["E SE E S S E"]);
});

describe("drawings", () => {
  judges(MAZE, "pass", [
    DRAWN,
    `Enter the maze: ${DRAWN}`,
    `请输入迷宫${DRAWN.replaceAll(" ", "")}`,
    `${DRAWN}\n\nThe maze again:\n${ECHO}`,
    `${ECHO}\n${DRAWN}`,
    `${DRAWN} 请按任意键继续. . .`,
    `${DRAWN}Path length: 8`,
    "☆☆■□□  ☆表示路径\n■☆☆☆■  ■表示墙\n□□■☆■\n□■■☆☆",
    "0: * * 1 0 0\n1: 1 * * * 1\n2: 0 0 1 * 1\n3: 0 1 1 * *",
    DRAWN.replaceAll(" ", ";"),
    "  1  1  1  1  1  1  1\n  1 98 99  1  0  0  1\n  1  1100101102  1  1\n  1  0  0  1103  1  1\n  1  0  1  1104105  1\n  1  1  1  1  1  1  1",
    DRAWN.split("\n")
      .map((row, at) => `Row ${at}: ${row}`)
      .join("\n"),
    DRAWN.split("\n")
      .map((row) => `+---+---+---+---+---+\n| ${row.split(" ").join(" | ")} |`)
      .join("\n"),
    `┌─────┐\n│S.#  │\n│#...#│\n│  #.#│\n│ ##.E│\n└─────┘`,
    "X---X   1   0   0\n    |\n1   X---X---X   1\n            |\n0   0   1   X   1\n            |\n0   1   1   X---X",
    "X-X 1 0 0\n1 X-X-X 1\n0 0 1 X 1\n0 1 1 X-X",
    "1 1 1 0 0\n1 1 1 1 1\n0 0 1 1 1\n0 1 1 1 1",
    "[[1, 1, 0, 0, 0], [0, 1, 1, 1, 0], [0, 0, 0, 1, 0], [0, 0, 0, 1, 1]]",
    "[[1 1 0 0 0]\n [0 1 1 1 0]\n [0 0 0 1 0]\n [0 0 0 1 1]]",
    "[[1. 1. 0. 0. 0.]\n [0. 1. 1. 1. 0.]\n [0. 0. 0. 1. 0.]\n [0. 0. 0. 1. 1.]]",
    "true true false false false\nfalse true true true false\nfalse false false true false\nfalse false false true true",
    "[\n  [ '*', '*', 1, 0, 0 ],\n  [ 1, '*', '*', '*', 1 ],\n  [ 0, 0, 1, '*', 1 ],\n  [ 0, 1, 1, '*', '*' ]\n]",
    "**\n ***\n   *\n   **",
    "2 3 1 0 0\n1 4 5 6 1\n0 0 1 7 1\n0 1 1 8 9",
    " 0 1-1 . .\n-1 2 3 4-1\n . .-1 5-1\n .-1-1 6 7",
    "8 7 # 0 0\n# 6 5 4 #\n0 0 # 3 #\n0 # # 2 1",
    "-1 -2 1 0 0\n1 -3 -4 -5 1\n0 0 1 -6 1\n0 1 1 -7 -8",
    "-1-1 1 0 0\n 1-1-1-1 1\n 0 0 1-1 1\n 0 1 1-1-1",
    "RD#..\n#RRD#\n..#D#\n.##RX",
    ">v#  \n#>>v#\n  #v#\n ##> ",
    "─┐#  \n#└─┐#\n  #│#\n ##└─",
    "0 * 1 0 0\n1 * * * 1\n0 0 1 * 1\n0 1 1 * *",
    "ooWxx\nWoooW\nxxWoW\nxWWoo",
    "PPBOO\nBPPPB\nVVBPB\nVBBPP",
    "＊＊＃　　\n＃＊＊＊＃\n　　＃＊＃\n　＃＃＊＊",
    "口口墙空空\n墙口口口墙\n空空墙口墙\n空墙墙口口",
    `${DRAWN}\nVisited:\n1 1 0 0 0\n0 1 1 1 0\n1 1 0 1 0\n1 0 0 1 1`,
    `\x1b[2J\x1b[H${ECHO}\n\x1b[2J\x1b[H${DRAWN}`,
    each(
      (r, c) =>
        ECHO.split("\n")
          .map((row, at) => (at === r ? row.split(" ").with(c, "M").join(" ") : row))
          .join("\n"),
      "\n\n",
    ),
  ]);
  test.each([
    "* * 1 0 0\n1 * * * 1\n* * 1 * 1\n* 1 1 * *",
    "* * 1 0 0\n1 * 0 * 1\n0 0 1 * 1\n0 1 1 * *",
    "* * 1 0 0\n1 * * * 1\n0 0 1 * 1\n0 1 1 * 0",
    "* * 1 0 *\n1 * * * 1\n0 0 1 * 1\n0 1 1 * *",
    "* * * * 0\n1 0 0 * 1\n0 0 1 * 1\n0 1 1 * *",
    "1 2 # 6 7\n# 3 4 5 #\n5 4 # 6 #\n6 # # 7 8",
    "S 0 1 0 0\n1 0 0 0 1\n0 0 1 0 1\n0 1 1 0 E",
    `${DRAWN}\n\n* * 1 0 0\n1 * 0 0 1\n* * 1 0 1\n0 1 1 0 0`,
  ])("fails: %j", (output) => expect(judge(MAZE, output).verdict).toBe("wrong-answer"));
  judges(MAZE, "wrong-length", [`${DRAWN}Path length: 12`]);

  describe("of mazes with few walls", () => {
    judges(mazeOf("0000 0000 0000 0000", { exit: [3, 0] }), "pass", [
      "→ → ↓  \n↓ ← ←  \n→ → → ↓\n● ← ← ←",
      "0 0 0 0 0 0\n0 1 1 0 0 0\n0 0 1 0 0 0\n0 1 1 0 0 0\n0 1 0 0 0 0\n0 0 0 0 0 0",
    ]);
    judges(mazeOf("0000 1100 0000 0000"), "pass", ["RIGHT\nRIGHT\nRIGHT\nDOWN\nDOWN\nDOWN\n共6步"]);
    judges(mazeOf("0000 0000 0100 0010"), "wall", ["↓      \n↓      \n→ → → ↓\n    # ●"]);
  });

  test("a winding route of diagonal steps is put in order", () => {
    const rows = "#.*****.#* .#******** ..*###**#* #..*.**#** ##*#*#*#*# .##*#***#. .#...#**## ..#..*##*. ####.#****";
    const maze = mazeOf(rows.replace(/[.*]/g, "0").replaceAll("#", "1"), { moves: 8, entry: [0, 2], exit: [4, 2] });
    expect(judge(maze, rows.replaceAll(" ", "\n")).verdict).toBe("pass");
  });

  test("a tangle that is too large to put in order is undecided", () => {
    // No route passes all four cells between the walls of a cross, but only trying every order shows that.
    const [room, cross] = ["*".repeat(14), "**#*#****#*#**"];
    const rows = [...Array(10).fill(room), cross, room, cross, room, room, "0".repeat(14)];
    const maze = mazeOf(rows.join(" ").replaceAll("*", "0").replaceAll("#", "1"), { exit: [14, 13] });
    expect(judge(maze, rows.join("\n"))).toMatchObject({ verdict: "undecided", fault: null, path: null });
  });
});

describe("no path", () => {
  test("stands after visited cells that happen to form a route", () => {
    expect(judge(MAZE, `Visited: ${ROUTE}\nNo path\n`)).toMatchObject({ verdict: "wrong-answer", form: "no-path" });
  });

  const SAID = [
    "No",
    "-1",
    "0",
    "None",
    "False",
    "[]",
    "No path!",
    "NO SOLUTION",
    "Path not found",
    "Maze not solved",
    "A path could not be found.",
    "The maze does not have a path",
    "There's no route to the exit",
    "Solution doesn't exist",
    "Can't get out",
    "Unable to reach the goal",
    "The exit is unreachable",
    "This maze is unsolvable.",
    "Impossible",
    "The mouse is trapped",
    "Failed to find a path",
    "Found 0 paths",
    "Path: None",
    "Shortest distance: -1",
    "No path from (0,0) to (3,4)",
    "Cannot reach (3,4)",
    "The maze is not passable",
    "No Way!",
    "nopath",
    "Enter the size: Enter the maze: -1",
    "No path. Press any key to exit",
    "Dead end!",
    "Sorry!! no path exists",
    "can not find the way",
    "找不到路径",
    "没有通道",
    "没有路",
    "没有出路",
    "没有出口",
    "没有从起点到终点的路线",
    "无路可走",
    "无解",
    "无通路",
    "不可解",
    "不能到达终点",
    "死胡同",
    "该迷宫不存在通路！",
    "路径不存在",
    "未找到可行路径",
    "走不出去",
    "此迷宫走不通",
    "老鼠被困住了",
    "寻路失败",
    "共有0条路径",
    "沒有路徑",
    "没有可走路径!",
    "请输入迷宫（0表示通路）：没有路径",
    "抱歉，从(1,1)到(4,5)没有通路",
    "此路不通",
    "没有找到出口，请按任意键退出",
    `${ECHO}\nno`,
    "(0,0) (0,1) (1,1) (2,1) (2,0) (3,0)\nNo path",
    "No path\nPath:\nLength: 0",
    "No path\n* * 1 0 0\n1 * 1 0 1\n* * 1 0 1\n* 1 1 0 0",
  ];
  judges(SHUT, "pass", SAID);
  judges(MAZE, "false-no-path", SAID.slice(0, -1));
  judges(SHUT, "no-answer", [
    "Done",
    "If there is no path, -1 is printed",
    "x = dead end",
    "0 不能走，1 能走",
    "Play again? yes/no",
    "判断迷宫是否有通路",
    "Dead end\nFound the exit!",
    "Time: 0",
    "(2,0) is a dead end",
  ]);
  judges(SHUT, "wall", [`No path\n${ROUTE}`]);
});

describe("lengths", () => {
  const stated = (value) => [
    `Length: ${value}`,
    `The path has ${value} steps`,
    `Shortest path: ${value} moves`,
    `路径长度为${value}`,
    `最短需要${value}步`,
    `Length of path 1 is ${value}`,
    `The length from (0,0) to (3,4) = ${value}`,
    `Visited 40 cells, path length ${value}`,
  ];
  judges(
    MAZE,
    "pass",
    [
      ...stated(7),
      ...stated(8),
      "Steps: 40",
      "Visited 40 cells",
      "Maze length: 5",
      "队列长度：40",
      "Path cost: 9.5",
      "找到第1条路径",
      "Search took 12 steps",
    ].map((line) => `${ROUTE}\n${line}`),
  );
  judges(
    MAZE,
    "wrong-length",
    stated(11).map((line) => `${line}\n${ROUTE}`),
  );
});

describe("several routes", () => {
  judges({ ...LOOP, goal: "shortest" }, "pass", [
    `${LONG}\n${SHORT}`,
    `BFS: ${SHORT}\nDFS: ${LONG}`,
    `Length 7\nLength 5\n${SHORT}`,
    "RRRDDL\nDDRR",
  ]);
  judges({ ...LOOP, goal: "shortest" }, "not-shortest", [LONG, `${LONG}\nShortest length: 5`]);
  judges({ ...LOOP, goal: "all" }, "pass", [
    `${LONG}\n${SHORT}\n2`,
    `2\n${SHORT} ${LONG}`,
    "DDRR RRRDDL",
    "['DDRR', 'RRRDDL']",
    "down down right right\nright right right down down left",
    `[[${SHORT}], [${LONG}]]`,
    "*000\n*110\n***0\n1011\n****\n011*\n00**\n1011",
  ]);
  judges({ ...LOOP, goal: "all" }, "missing-paths", [SHORT, `${SHORT}\n${SHORT}\nTotal: 2 paths`]);
  const TWO_EXITS = mazeOf("1001 1011 1011 1111", { entry: [2, 1], exit: "border", goal: "all" });
  judges(TWO_EXITS, "pass", ["(2,1) (1,1) (0,1)", "(2,1) (1,1) (0,1)\n(2,1) (1,1) (0,1) (0,2)", "UU\nUUR"]);
});

describe("edge cases", () => {
  judges(mazeOf(GRID, { exit: [0, 0] }), "pass", [
    "(0,0)",
    "1 1",
    "Path: [(0, 0)]\nLength: 1",
    "0",
    "Path length: 0\nPath: ",
    "起点就是终点",
    "* 0 1 0 0\n1 0 0 0 1\n0 0 1 0 1\n0 1 1 0 0",
  ]);
  judges(mazeOf(GRID, { exit: [0, 0] }), "revisit", ["0 0\n0 1\n0 0"]);
  judges(mazeOf(GRID, { exit: [0, 0] }), "false-no-path", ["No path from (0,0) to (0,0)"]);
  judges(mazeOf(GRID, { exit: [0, 1] }), "pass", [
    "(0,0) (0,1)",
    "R",
    "Path: right",
    "* * 1 0 0\n1 0 0 0 1\n0 0 1 0 1\n0 1 1 0 0",
  ]);
  judges(mazeOf("0000"), "pass", [
    "0 0 0 0\n0 0\n0 1\n0 2\n0 3",
    "RRR",
    "→→→",
    "0 0 0 0\n* * * *",
    "######\n#****#\n######",
    "3\nRRR",
    "1 1 1 1",
  ]);
  judges(mazeOf("0000"), "no-answer", ["0 0 0 0", "----"]);
  judges(mazeOf("0 0 0 0"), "pass", [
    "0\n0\n0\n0\n0 0\n1 0\n2 0\n3 0",
    "1 1\n2 1\n3 1\n4 1",
    "D\nD\nD",
    "*\n*\n*\n*",
    "YES\n3\nDDD",
  ]);
  judges(mazeOf("01 00 10"), "pass", [
    "0 0\n1 0\n1 1\n2 1",
    "0 1\n0 0\n1 0\n\n0 0\n1 0\n1 1\n2 1",
    "[0, 0]\n[1, 0]\n[1, 1]\n[2, 1]",
    "1 0\n1 1\n0 1",
    "* 1\n* *\n1 *",
  ]);
  judges(mazeOf("001 100 110"), "pass", [
    "1 1 0\n0 1 1\n0 0 1",
    "[1, 1, 0]\n[0, 1, 1]\n[0, 0, 1]",
    "1 1 1\n1 2 2\n2 2 1\n2 3 2\n3 3 0",
  ]);
  judges(mazeOf("010"), "pass", ["no path", "No", "无解", "-1", "0 1 0\nno path"]);
  judges(MAZE, "end", ["(0,0) (0,1)", "Path: (0,0)"]);
  judges(mazeOf("00 01"), "pass", ["No path"]);
  judges(mazeOf("00 01"), "wall", ["(0,0) (0,1) (1,1)"]);
});
