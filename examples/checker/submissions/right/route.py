import heapq

rows, columns = map(int, input().split())
grid = [input() for _ in range(rows)]
heap, seen = [(0, 0, 0, "")], set()
while heap:
    cost, row, column, moves = heapq.heappop(heap)
    if (row, column) == (rows - 1, columns - 1):
        print(cost, moves, sep="\n")
        break
    if (row, column) in seen:
        continue
    seen.add((row, column))
    for move, r, c in ("U", row - 1, column), ("D", row + 1, column), ("L", row, column - 1), ("R", row, column + 1):
        if 0 <= r < rows and 0 <= c < columns and grid[r][c] != "#":
            heapq.heappush(heap, (cost + int(grid[r][c]), r, c, moves + move))
else:
    print(-1)
