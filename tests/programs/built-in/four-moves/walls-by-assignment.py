maze = [[0] * 6 for _ in range(6)]
maze[0][2] = maze[1][2] = maze[2][2] = maze[4][4] = maze[4][5] = 1


def go(r, c):
    if not (0 <= r < 6 and 0 <= c < 6) or maze[r][c]:
        return []
    maze[r][c] = 2
    rest = r == c == 5 or go(r + 1, c) or go(r, c + 1) or go(r - 1, c) or go(r, c - 1)
    if rest:
        print(r, c)
    return rest


if not go(0, 0):
    print("no path")
