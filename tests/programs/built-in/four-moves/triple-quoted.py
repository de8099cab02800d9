from collections import deque

MAZE = """
+++++++++++
+S  +     +
+++ + +++ +
+   +   + +
+ +++++ + +
+       +E+
+++++++++++
"""
grid = MAZE.strip().splitlines()
find = lambda mark: next((r, row.index(mark)) for r, row in enumerate(grid) if mark in row)
queue, seen = deque([[find("S")]]), set()
while queue:
    path = queue.popleft()
    r, c = path[-1]
    if grid[r][c] == "E":
        print("Found:", path)
        break
    for cell in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if grid[cell[0]][cell[1]] != "+" and cell not in seen:
            seen.add(cell)
            queue.append(path + [cell])
else:
    print("No path")
