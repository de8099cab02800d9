// One right search, with different code around it.
const SEARCH = `def solve(maze, start, end):
    routes = [[start]]
    seen = {start}
    for route in routes:
        y, x = route[-1]
        if (y, x) == end:
            return route
        for cell in (y, x + 1), (y + 1, x), (y, x - 1), (y - 1, x):
            if 0 <= cell[0] < len(maze) and 0 <= cell[1] < len(maze[0]):
                if cell not in seen and maze[cell[0]][cell[1]] == 0:
                    seen.add(cell)
                    routes.append(route + [cell])


`;
const MAZE = `maze = [
    [0, 0, 0, 1, 0, 0, 0],
    [0, 1, 0, 1, 0, 1, 0],
    [0, 1, 0, 0, 0, 1, 0],
    [0, 1, 1, 1, 0, 1, 0],
    [0, 0, 0, 1, 0, 1, 0],
]
`;

export const SCRIPTS = {
  "menu-and-ends.py": `${SEARCH}${MAZE}while input("1. About  2. Solve  3. Quit\\n") == "2":
    start = tuple(int(n) - 1 for n in input("Entry: ").split())
    end = tuple(int(n) - 1 for n in input("Exit: ").split())
    print(solve(maze, start, end) or "no path")
`,
  "ignores-ends.py": `${SEARCH}${MAZE}input("Entry and exit: ")
print(solve(maze, (0, 0), (4, 6)) or "no path")
`,
  "two-mazes.py": `${SEARCH}${MAZE}small = [[0, 1, 0, 0], [0, 0, 0, 1], [1, 1, 0, 1], [0, 0, 0, 0]]
print("First maze:", solve(maze, (0, 0), (4, 6)) or "no path")
print()
print("Second maze:", solve(small, (0, 0), (3, 3)) or "no path")
`,
  "only-the-goal.py": `${SEARCH}${MAZE}print("Found the exit" if solve(maze, (0, 0), (4, 6)) else "no path")
`,
  "greets-only.py": `${SEARCH}${MAZE}print("Ahoy! ", end="")
print(*solve(maze, (0, 0), (4, 6)) or [])
`,
  "no-walls.py": `${SEARCH}maze = [[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]
print(solve(maze, (0, 0), (3, 3)) or "no path")
`,
};
