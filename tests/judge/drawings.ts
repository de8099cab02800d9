// Ways to draw a maze with a route on it.

/** Wall, floor, route and dead end, with what stands between cells. */
const PALETTES = [
  ["1", "0", "2", "3", " "],
  ["1", "0", "*", "x", ""],
  ["1", "0", "8", "-1", "\t"],
  ["#", " ", "*", "x", ""],
  ["#", " ", ".", "X", " "],
  ["#", ".", "o", "x", ""],
  ["X", "O", "+", "-", " "],
  ["*", " ", "@", "$", "|"],
  ["■", "□", "★", "×", ""],
  ["■", "  ", "○", "◇", ""],
  ["█", " ", "•", "x", ""],
  ["██", "  ", "<>", "..", ""],
  ["墙", "  ", "路", "叉", ""],
  ["⬛", "⬜", "🐭", "❌", ""],
  ["  1", "  0", "  *", "  #", ""],
  ["'#'", "' '", "'P'", "'x'", ", "],
  ["\x1b[47m \x1b[0m", " ", "\x1b[42m \x1b[0m", "\x1b[41m \x1b[0m", ""],
  ["1", "0", "\x1b[1;31m0\x1b[0m", "0", " "],
  ["0", "0", "1", "0", " "],
  ["0", "0", "1", "0", ", "],
];
const ARROWS = ["↖", "↑", "↗", "←", "●", "→", "↙", "↓", "↘"];

/** Returns `draw(maze, route, deadEnds)`. Without a route it draws the maze alone. */
export function drawingPrinter(random, { numbers = true } = {}) {
  const style = random.pick(numbers ? ["mark", "mark", "mark", "arrows", "numbers"] : ["mark"]);
  const [wall, floor, mark, dead, joint] =
    style === "mark"
      ? random.pick(PALETTES)
      : style === "arrows"
        ? ["#", " ", "", "x", " "]
        : ["  #", "  0", "", " -1", ""];
  const rings = random.below(2);
  const hasRuler = joint === " " && random.below(3) === 0;
  const namesEnds = style === "mark" && /^[^\d]$/.test(wall) && wall < "\x7f" && random.below(2) === 0;
  const rowJoint = random.pick(["\n", "\n", "\r\n", "\n\n"]);
  const markAt = (route, step) => {
    if (style === "numbers") return String(step + 1).padStart(3);
    if (style === "mark") return mark;
    const [[row, column], next = [row, column]] = [route[step], route[step + 1]];
    return ARROWS[Math.sign(next[0] - row) * 3 + Math.sign(next[1] - column) + 4];
  };
  return (maze, route = [], deadEnds = []) => {
    const cells = Array.from({ length: maze.rows + 2 * rings }, (_, row) =>
      Array.from({ length: maze.columns + 2 * rings }, (_, column) => {
        const inside = row >= rings && column >= rings && row < maze.rows + rings && column < maze.columns + rings;
        return inside && !maze.walls[(row - rings) * maze.columns + column - rings] ? floor : wall;
      }),
    );
    const put = ([row, column], symbol) => (cells[row + rings][column + rings] = symbol);
    for (const cell of deadEnds) put(cell, dead);
    for (const [step, cell] of route.entries()) put(cell, markAt(route, step));
    if (namesEnds) put(maze.entry, "S");
    if (namesEnds && maze.exit !== "border") put(maze.exit, "E");
    const rows = cells.map((row) => (joint === ", " ? `[${row.join(joint)}]` : row.join(joint)));
    if (!hasRuler) return rows.join(rowJoint);
    const ruler = `   ${cells[0].map((_, column) => column % 10).join(" ")}`;
    return [ruler, ...rows.map((row, at) => `${String(at).padStart(2)} ${row}`)].join(rowJoint);
  };
}
