// Ways to print a route as text. Each takes cells that are already in the program's own numbering.

const PAIRS = [
  ([a, b]) => `(${a},${b})`,
  ([a, b]) => `(${a}, ${b})`,
  ([a, b]) => `( ${a} , ${b} )`,
  ([a, b]) => `(${String(a).padStart(2)},${String(b).padStart(2)})`,
  ([a, b]) => `[${a} ${b}]`,
  ([a, b]) => `[${a}, ${b}]`,
  ([a, b]) => `<${a},${b}>`,
  ([a, b]) => `{${a},${b}}`,
  ([a, b]) => `（${a}，${b}）`,
  ([a, b]) => `【${a}，${b}】`,
  ([a, b]) => `maze[${a}][${b}]`,
  ([a, b]) => `[${a}][${b}]`,
  ([a, b]) => `Point(${a}, ${b})`,
  ([a, b]) => `java.awt.Point[x=${a},y=${b}]`,
  ([a, b]) => `Cell{row=${a}, col=${b}}`,
  ([a, b]) => `Node [x=${a}, y=${b}, dir=2]`,
  ([a, b]) => `{ x: ${a}, y: ${b} }`,
  ([a, b]) => `{"row":${a},"col":${b}}`,
  ([a, b]) => `(np.int64(${a}), np.int64(${b}))`,
  ([a, b]) => `(${a},${b},0)`,
  ([a, b]) => `\x1b[32m(${a},${b})\x1b[0m`,
];
/** These need something between them. */
const OPEN_PAIRS = [
  ([a, b]) => `r${a}c${b}`,
  ([a, b]) => `${a},${b}`,
  ([a, b]) => `${a}, ${b}`,
  ([a, b]) => `${a}:${b}`,
  ([a, b]) => `${a} ${b}`,
  ([a, b]) => `${a}\t${b}`,
  ([a, b]) => `x = ${a} y = ${b}`,
  ([a, b]) => `i=${a},j=${b}`,
  ([a, b]) => `Row: ${a}, Col: ${b}`,
  ([a, b]) => `第${a}行第${b}列`,
  ([a, b]) => `行：${a} 列：${b}`,
];

const wrapped = (items, width, joint) =>
  items
    .map((item, at) => item + (at === items.length - 1 ? "" : joint) + ((at + 1) % width === 0 ? "\n" : ""))
    .join("");

const OPEN_LAYOUTS = [
  (items) => items.join("\n"),
  (items) => items.join("\r\n"),
  (items) => items.join(" -> "),
  (items) => items.join("→"),
  (items) => `${items.join("; ")};`,
  (items) => wrapped(items, 5, " => "),
  (items) => items.map((item, at) => `Step ${at + 1}: ${item}`).join("\n"),
  (items) => items.map((item, at) => `第${at + 1}步：${item}`).join("\n"),
  (items) => items.map((item, at) => `${at + 1}. ${item}`).join("\n"),
];
const LAYOUTS = [
  ...OPEN_LAYOUTS,
  (items) => items.join(""),
  (items) => items.join(" "),
  (items) => items.join("-->"),
  (items) => items.join("\n\n"),
  (items) => `${items.join("->")}->END`,
  (items) => `[${items.join(", ")}]`,
  (items) => `[\n  ${wrapped(items, 3, ", ")}\n]`,
  (items) => wrapped(items, 4, "\t"),
  (items) => items.map((item, at) => `${at}\t${item}`).join("\n"),
  (items) => items.map((item) => `| ${item} |`).join("\n"),
  (items) => items.map((item) => `当前位置：${item}`).join("\n"),
  (items) => items.map((item) => `The mouse is at ${item}.`).join("\n"),
];

/** North, south, west and east, then how a diagonal is put together. */
const NAMES = [
  ["U", "D", "L", "R", (a, b) => a + b],
  ["N", "S", "W", "E", (a, b) => a + b],
  ["up", "down", "left", "right", (a, b) => `${a}-${b}`],
  ["UP", "DOWN", "LEFT", "RIGHT", (a, b) => `${a}_${b}`],
  ["North", "South", "West", "East", (a, b) => a + b.toLowerCase()],
  ["上", "下", "左", "右", (a, b) => b + a],
  ["北", "南", "西", "东", (a, b) => b + a],
  ["向上", "向下", "向左", "向右", (a, b) => b + a[1]],
  ["↑", "↓", "←", "→", (a, b) => ({ "↑←": "↖", "↑→": "↗", "↓←": "↙", "↓→": "↘" })[a + b]],
];
const MOVE_LAYOUTS = [
  (names) => names.join(" "),
  (names) => names.join(", "),
  (names) => names.join("->"),
  (names) => names.join("\n"),
  (names) => `[${names.map((name) => `'${name}'`).join(", ")}]`,
  (names) => names.map((name, at) => `Step ${at + 1}: go ${name}`).join("\n"),
  (names) => wrapped(names, 6, " "),
];

export function movePrinter(random, moves) {
  const [north, south, west, east, diagonal] = random.pick(NAMES);
  const packs = moves === 4 && north.length === 1 && random.below(2) === 0;
  const layout = packs ? (names) => names.join("") : random.pick(MOVE_LAYOUTS);
  const nameOf = ([row, column], [fromRow, fromColumn]) => {
    const [vertical, horizontal] = [[north, "", south][row - fromRow + 1], [west, "", east][column - fromColumn + 1]];
    return vertical && horizontal ? diagonal(vertical, horizontal) : vertical + horizontal;
  };
  return (path) => layout(path.slice(1).map((cell, at) => nameOf(cell, path[at])));
}

export function listPrinter(random) {
  const isOpen = random.below(3) === 0;
  const [pair, layout] = [random.pick(isOpen ? OPEN_PAIRS : PAIRS), random.pick(isOpen ? OPEN_LAYOUTS : LAYOUTS)];
  return (cells) => layout(cells.map(pair));
}
