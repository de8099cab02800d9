const rows = ["#### ###", "#    # #", "# ## #  ", "# #    #", "#   ## #", "## #####"];
const entry = { row: 5, col: 2 };
const queue = [[entry]];
const seen = new Set([`${entry.row},${entry.col}`]);
for (const path of queue) {
  const { row, col } = path.at(-1);
  if (path.length > 1 && (row === 0 || col === 0 || row === rows.length - 1 || col === rows[0].length - 1)) {
    console.log(path.map((cell) => `(${cell.row},${cell.col})`).join(" -> "));
    break;
  }
  for (const next of [
    { row: row - 1, col },
    { row, col: col + 1 },
    { row: row + 1, col },
    { row, col: col - 1 },
  ]) {
    if (rows[next.row]?.[next.col] !== " " || seen.has(`${next.row},${next.col}`)) continue;
    seen.add(`${next.row},${next.col}`);
    queue.push([...path, next]);
  }
}
