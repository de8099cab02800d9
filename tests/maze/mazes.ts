import fc from "fast-check";
import { DEFAULT_RULES, fromMazeData, type Maze } from "../../src/maze/maze.ts";

/** Rows of `#` and `.`, from corner to corner unless `more` says otherwise. */
export function drawn(grid: string[], more: Partial<Maze> = {}): Maze {
  const [rows, columns] = [grid.length, grid[0].length];
  return fromMazeData({ ...DEFAULT_RULES, rows, columns, entry: [0, 0], exit: [rows - 1, columns - 1], grid, ...more });
}

/** Any shape, rules and endpoints. The exit may be a wall, the entry or the border. */
export const anyMaze = (largestSide: number) =>
  fc
    .tuple(fc.integer({ min: 1, max: largestSide }), fc.integer({ min: 1, max: largestSide }))
    .chain(([rows, columns]) => {
      const cell = fc.tuple(fc.nat(rows - 1), fc.nat(columns - 1));
      const count = rows * columns;
      return fc
        .record({
          cells: fc.array(fc.constantFrom(0, 0, 1), { minLength: count, maxLength: count }),
          moves: fc.constantFrom(4, 8),
          squeeze: fc.boolean(),
          entry: cell,
          exit: fc.oneof(cell, cell, fc.constant("border")),
        })
        .map(({ cells, ...rest }) => {
          const walls = Uint8Array.from(cells);
          walls[rest.entry[0] * columns + rest.entry[1]] = 0;
          return { ...DEFAULT_RULES, rows, columns, walls, ...rest } as Maze;
        });
    });
