MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1)]


def dfs(x, y):
    path.append((x, y))
    if [x, y] == ends[2:]:
        return True
    for dx, dy in MOVES:
        nx, ny = x + dx, y + dy
        if nx in range(n) and ny in range(m) and grid[nx][ny] == 0 and (nx, ny) not in path:
            if dfs(nx, ny):
                return True
    return False


n, m = [int(word) for word in input().split()]
grid = [[int(word) for word in input().split()] for i in range(n)]
ends = [int(word) for word in input().split()]
path = []
if dfs(ends[0], ends[1]):
    print("path:", path)
else:
    print("no path")
