rows, cols = map(int, input().split())
grid = [input().split() for _ in range(rows)]
r0, c0, r1, c1 = map(int, input().split())

routes = [[(r0, c0)]]
grid[r0][c0] = "x"
for route in routes:
    r, c = route[-1]
    if (r, c) == (r1, c1):
        print(route)
        break
    for nr, nc in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
        if nr >= 0 and nc >= 0 and grid[nr][nc] == "0":
            grid[nr][nc] = "x"
            routes.append(route + [(nr, nc)])
else:
    print("No path")
