import sys
from collections import deque

grid = open(sys.argv[1]).read().splitlines()
cells = {(r, c): symbol for r, row in enumerate(grid) for c, symbol in enumerate(row) if symbol != "#"}
start = next(cell for cell in cells if cells[cell] == "A")
routes = deque([[start]])
seen = {start}
while routes:
    route = routes.popleft()
    if cells[route[-1]] == "B":
        print(route)
        break
    r, c = route[-1]
    for cell in [(r + 1, c), (r, c + 1), (r, c - 1)]:
        if cell in cells and cell not in seen:
            seen.add(cell)
            routes.append(route + [cell])
else:
    print("No path")
