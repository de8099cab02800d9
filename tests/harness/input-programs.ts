// Writes solvers that take their maze in a random combination of ways.
import { seededRandom } from "../../src/maze/random.ts";

export function randomParts(seed: string) {
  const { pick } = seededRandom(seed);
  const cells = pick(["spaced", "spaced", "packed", "packed", "commas", "walls"]);
  const isList = cells === "walls";
  const symbols = isList ? "10" : pick(cells === "packed" ? ["10", "01", "#.", "*-", "# "] : ["10", "01"]);
  const ends = pick(isList ? ["before", "corners"] : ["before", "after", "after", "marks", "corners"]);
  return {
    language: pick(["c", "py"]),
    size: pick(["rows-cols", "rows-cols", "cols-rows", "side", "fixed"]),
    gap: pick([" ", " ", ","]),
    cells,
    symbols,
    ends,
    marks: /\d/.test(symbols) && cells !== "packed" ? "23" : pick(["SE", "AB", "@$"]),
    base: pick([0, 1]),
    columnFirst: !isList && pick([false, false, true]),
    channel: pick(["stdin", "stdin", "stdin", "file", "asked", "argument"]),
    dialogue: pick(["none", "none", "menu", "count", "again"]),
    answerFile: pick([false, false, false, true]),
  };
}

export const FLAWS = ["never-goes-up", "ignores-ends", "ignores-walls", "depth-first"];

function inPython(parts, flaw) {
  const { size, gap, cells, symbols, ends, marks, base, channel, dialogue } = parts;
  const read = channel === "stdin" ? "input()" : 'source.readline().rstrip("\\n")';
  const numbers = (names) => `${names} = map(int, ${read}.split(${gap === "," ? '","' : ""}))`;
  const pair = (row, column) => (parts.columnFirst ? `${column}, ${row}` : `${row}, ${column}`);
  const readEnds = [
    numbers(pair("a", "b")),
    numbers(pair("c", "d")),
    `start, goal = (a - ${base}, b - ${base}), (c - ${base}, d - ${base})`,
  ];
  const row = { spaced: `${read}.split()`, packed: `list(${read})`, commas: `${read}.split(",")` }[cells];
  const body = [
    {
      file: 'source = open("level.dat")',
      asked: 'source = open(input("File name: "))',
      argument: "source = open(sys.argv[1])",
    }[channel],
    { "rows-cols": numbers("h, w"), "cols-rows": numbers("w, h"), side: `h = w = int(${read})`, fixed: "h, w = 6, 8" }[
      size
    ],
    ...(ends === "before" ? readEnds : []),
    ...(row
      ? [`grid = [${row} for _ in range(h)]`]
      : [
          'grid = [["0"] * w for _ in range(h)]',
          `for _ in range(int(${read})):`,
          `    ${numbers("y, x")}`,
          `    grid[y - ${base}][x - ${base}] = "1"`,
        ]),
    ...(ends === "after" ? readEnds : []),
    ends === "marks" &&
      `start, goal = [(y, x) for y in range(h) for x in range(w) if grid[y][x] == "${marks[0]}"][0], [(y, x) for y in range(h) for x in range(w) if grid[y][x] == "${marks[1]}"][0]`,
    (ends === "corners" || flaw === "ignores-ends") && "start, goal = (0, 0), (h - 1, w - 1)",
    "came, todo = {start: None}, [start]",
    "while todo:",
    `    y, x = todo.pop(${flaw === "depth-first" ? -1 : 0})`,
    `    for p, q in [(y, x + 1), (y + 1, x), (y, x - 1)${flaw === "never-goes-up" ? "" : ", (y - 1, x)"}]:`,
    `        if 0 <= p < h and 0 <= q < w and (p, q) not in came and (grid[p][q] != "${symbols[0]}" or ${flaw === "ignores-walls" ? "True" : "False"}):`,
    "            came[p, q] = (y, x)",
    "            todo.append((p, q))",
    "route = [goal] if goal in came else []",
    "while route and came[route[0]]: route.insert(0, came[route[0]])",
    `print([(${pair(`y + ${base}`, `x + ${base}`)}) for y, x in route] or "no path"${parts.answerFile ? ', file=open("route.txt", "w")' : ""})`,
  ];
  const main = {
    none: "solve()",
    menu: 'print("1. About\\n2. Solve a maze\\n3. Quit")\nif input() == "2": solve()',
    count: "for _ in range(int(input())): solve()",
    again: 'solve()\nwhile input("Again? (y/n) ") == "y": solve()',
  }[dialogue];
  return `import sys\ndef solve():\n${body
    .filter(Boolean)
    .map((line) => `    ${line}\n`)
    .join("")}${main}\n`;
}

function inC(parts, flaw) {
  const { size, gap, cells, symbols, ends, marks, base, channel, dialogue } = parts;
  const scan = (format, targets) => `${channel === "stdin" ? "scanf(" : "fscanf(in, "}"${format}", ${targets});`;
  const two = (a, b) => scan(`%d${gap}%d`, `&${a}, &${b}`);
  const pair = (row, column) => (parts.columnFirst ? [column, row] : [row, column]);
  const readEnds = `${two(...pair("a", "b"))} ${two(...pair("c", "d"))} a -= ${base}, b -= ${base}, c -= ${base}, d -= ${base};`;
  const symbol = (text) => (cells === "packed" ? `'${text}'` : text);
  const eachCell = "for (int y = 0; y < h; y++) for (int x = 0; x < w; x++)";
  const grid = {
    spaced: `${eachCell} ${scan("%d", "&grid[y][x]")}`,
    commas: `${eachCell} ${scan("%d,", "&grid[y][x]")}`,
    packed: `for (int y = 0; y < h; y++) ${scan("%*[\\n]%[^\\n]", "grid[y]").replace("%*[\\n]%[^\\n]", symbols === "# " ? "%*1[\\n]%[^\\n]" : "%s")}`,
    walls: `int k; ${scan("%d", "&k")} for (int y, x; k > 0; k--) { ${two("y", "x")} grid[y - ${base}][x - ${base}] = 1; }`,
  }[cells];
  const main = {
    none: "solve();",
    menu: 'int key = 0; puts("1. About\\n2. Solve a maze\\n3. Quit"); scanf("%d", &key); if (key == 2) solve();',
    count: 'int tests = 0; scanf("%d", &tests); while (tests-- > 0) solve();',
    again: `char key; do { solve(); key = 0; printf("Again? (y/n) "); scanf(" %c", &key); } while (key == 'y');`,
  }[dialogue];
  return `#include <stdio.h>
#include <stdlib.h>
${cells === "packed" ? "char" : "int"} grid[32][32];
int came[1024], todo[1024], h, w, a, b, c, d;
char *name;
FILE *in, *out;
void show(int at) {
  if (came[at] != at) show(came[at]);
  fprintf(out, "(%d,%d) ", ${pair(`at / 32 + ${base}`, `at % 32 + ${base}`).join(", ")});
}
void solve(void) {
  ${{ stdin: "", file: 'in = fopen("level.dat", "r");', argument: 'in = fopen(name, "r");', asked: 'char typed[99] = ""; printf("File name: "); scanf("%98s", typed); in = fopen(typed, "r");' }[channel]}
  ${channel === "stdin" ? "" : "if (!in) exit(1);"}
  ${{ "rows-cols": two("h", "w"), "cols-rows": two("w", "h"), side: `${scan("%d", "&h")} w = h;`, fixed: "h = 6; w = 8;" }[size]}
  ${ends === "before" ? readEnds : ""}
  ${grid}
  ${ends === "after" ? readEnds : ""}
  ${ends === "marks" ? `${eachCell} { if (grid[y][x] == ${symbol(marks[0])}) a = y, b = x; if (grid[y][x] == ${symbol(marks[1])}) c = y, d = x; }` : ""}
  ${ends === "corners" || flaw === "ignores-ends" ? "a = b = 0, c = h - 1, d = w - 1;" : ""}
  int head = 0, tail = 0, steps[][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
  for (int at = 0; at < 1024; at++) came[at] = -1;
  todo[tail++] = came[a * 32 + b] = a * 32 + b;
  while (head < tail) {
    int at = todo[${flaw === "depth-first" ? "--tail" : "head++"}];
    for (int k = 0; k < ${flaw === "never-goes-up" ? 3 : 4}; k++) {
      int y = at / 32 + steps[k][0], x = at % 32 + steps[k][1];
      if (y < 0 || x < 0 || y >= h || x >= w || came[y * 32 + x] >= 0) continue;
      if (grid[y][x] == ${symbol(symbols[0])} && ${Number(flaw !== "ignores-walls")}) continue;
      came[todo[tail++] = y * 32 + x] = at;
    }
  }
  out = ${parts.answerFile ? 'fopen("route.txt", "w")' : "stdout"};
  if (came[c * 32 + d] < 0) fputs("no path", out); else show(c * 32 + d);
  fputs("\\n", out);
  fflush(out);
}
int main(int argc, char **argv) { ${channel === "argument" ? "name = argv[1];" : ""} ${main} }
`;
}

/** `flaw` is one of `FLAWS`, or undefined for a right program. */
export function programOf(parts, flaw?) {
  // In C, rows with spaces in them are read after the line break that the last number leaves.
  const needsNumber = parts.symbols === "# " && parts.size === "fixed" && parts.ends !== "before";
  return parts.language === "c" ? inC(needsNumber ? { ...parts, symbols: "#." } : parts, flaw) : inPython(parts, flaw);
}
