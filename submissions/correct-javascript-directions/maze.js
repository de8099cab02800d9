const numbers = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const [height, width] = numbers;
const cells = numbers.slice(2, 2 + height * width);
const [startY, startX, endY, endX] = numbers.slice(-4);

const compass = [
  ["S", 1, 0], ["E", 0, 1], ["N", -1, 0], ["W", 0, -1],
  ["SE", 1, 1], ["SW", 1, -1], ["NE", -1, 1], ["NW", -1, -1],
];
const isFree = (y, x) => x >= 0 && x < width && cells[y * width + x] === 0;

const stack = [{ y: startY, x: startX }];
cells[startY * width + startX] = 2;
while (stack.length) {
  const { y, x } = stack[stack.length - 1];
  if (y === endY && x === endX) break;
  const move = compass.find(([, dy, dx]) => isFree(y + dy, x + dx));
  if (move) {
    stack.push({ y: y + move[1], x: x + move[2], name: move[0] });
    cells[(y + move[1]) * width + x + move[2]] = 2;
  } else {
    stack.pop();
  }
}

if (stack.length === 0) console.log("no path");
else if (stack.length === 1) console.log(`Path: (${startY}, ${startX})`);
else console.log("Moves: " + stack.slice(1).map((step) => step.name).join(" "));
