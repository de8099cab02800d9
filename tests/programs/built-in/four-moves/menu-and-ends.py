def solve(maze, start, end):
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


maze = [
    [0, 0, 0, 1, 0, 0, 0],
    [0, 1, 0, 1, 0, 1, 0],
    [0, 1, 0, 0, 0, 1, 0],
    [0, 1, 1, 1, 0, 1, 0],
    [0, 0, 0, 1, 0, 1, 0],
]
while input("1. About  2. Solve  3. Quit\n") == "2":
    start = tuple(int(n) - 1 for n in input("Entry: ").split())
    end = tuple(int(n) - 1 for n in input("Exit: ").split())
    print(solve(maze, start, end) or "no path")
