import { readFileSync } from "fs";

interface Visit {
  row: number;
  col: number;
  previous?: Visit;
}

function findExit(grid: number[][], entry: Visit, exit: Visit): Visit | undefined {
  const pending: Visit[] = [entry];
  for (let visit = pending.pop(); visit; visit = pending.pop()) {
    const { row, col } = visit;
    if (grid[row]?.[col] !== 0) continue;
    if (row === exit.row && col === exit.col) return visit;
    grid[row][col] = -1;
    for (const down of [-1, 0, 1]) {
      for (const right of [-1, 0, 1]) pending.push({ row: row + down, col: col + right, previous: visit });
    }
  }
}

const lines: number[][] = readFileSync(0, "utf8").trim().split("\n").map((line) => line.trim().split(" ").map(Number));
const [a, b, c, d] = lines.pop()!;
const route: number[][] = [];
for (let at = findExit(lines.slice(1), { row: a, col: b }, { row: c, col: d }); at; at = at.previous) {
  route.push([at.row, at.col]);
}
console.log(route.length > 0 ? JSON.stringify(route.reverse()) : "Exit is not reachable");
