import random

N = 8
MOVES = [[0, 1], [1, 0], [0, -1], [-1, 0]]
maze = [[int(random.random() < 0.2) for _ in range(N)] for _ in range(N)]
maze[0][0] = maze[-1][-1] = 0
for row in maze:
    print(*row)


def go(r, c):
    if not (0 <= r < N and 0 <= c < N) or maze[r][c]:
        return []
    maze[r][c] = 2
    if r == c == N - 1:
        return [(r, c)]
    for dr, dc in MOVES:
        rest = go(r + dr, c + dc)
        if rest:
            return [(r, c)] + rest
    return []


print(go(0, 0) or "no path")
