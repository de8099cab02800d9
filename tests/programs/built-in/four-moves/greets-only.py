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
print("Ahoy! ", end="")
print(*solve(maze, (0, 0), (4, 6)) or [])
