// 0 = floor, 1 = wall, 2 = start, 3 = goal
const level = [
  [1, 0, 0, 0, 1, 0, 0],
  [2, 0, 1, 0, 0, 0, 1],
  [1, 0, 1, 1, 1, 0, 0],
  [0, 0, 0, 1, 0, 1, 0],
  [0, 1, 0, 1, 3, 0, 0],
];
const visited = level.map((row) => row.map(() => false));
function explore(row, col) {
  if (level[row]?.[col] === undefined || level[row][col] === 1 || visited[row][col]) return null;
  visited[row][col] = true;
  if (level[row][col] === 3) return [[row, col]];
  const rest = explore(row - 1, col) ?? explore(row, col + 1) ?? explore(row + 1, col) ?? explore(row, col - 1);
  return rest && [[row, col], ...rest];
}
const startRow = level.findIndex((row) => row.includes(2));
console.log(explore(startRow, level[startRow].indexOf(2)) ?? "No path");
