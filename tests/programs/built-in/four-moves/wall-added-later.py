maze = [
    [0, 0, 0, 0, 0, 0],
    [0, 1, 1, 1, 1, 0],
    [0, 0, 0, 0, 1, 0],
    [1, 1, 1, 0, 1, 0],
    [0, 0, 0, 0, 0, 0],
]
maze[0][3] = maze[1][5] = 1  # close the top corridor
paths = [[(0, 0)]]
for path in paths:
    r, c = path[-1]
    for y, x in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
        if 0 <= y < 5 and 0 <= x < 6 and maze[y][x] == 0 and (y, x) not in path:
            paths.append(path + [(y, x)])
print(next((path for path in paths if path[-1] == (4, 5)), "no path"))
