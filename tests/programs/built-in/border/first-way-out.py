# Enough for a maze with one way out, which is the kind that this one is.
maze = [
    [0, 0, 0, 0, 0, 0, 0],
    [0, 1, 1, 1, 0, 1, 0],
    [1, 1, 0, 1, 0, 1, 0],
    [0, 1, 0, 1, 1, 1, 0],
    [0, 1, 0, 0, 0, 1, 0],
    [0, 1, 1, 0, 1, 1, 0],
    [0, 0, 0, 0, 1, 0, 0],
]
entry = (2, 0)


def go(path):
    r, c = path[-1]
    if not (0 <= r < 7 and 0 <= c < 7) or maze[r][c] != 1:
        return False
    maze[r][c] = 2
    if (r, c) != entry and (r in (0, 6) or c in (0, 6)):
        print("\n".join("[%d %d]" % cell for cell in path))
        return True
    return any(go(path + [cell]) for cell in [(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)])


go([entry])
