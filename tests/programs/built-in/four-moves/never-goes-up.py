maze = ["00100000", "10001110", "00101000", "01100011", "01011000", "00011110"]
seen = set()


def go(r, c):
    if not (0 <= r < 6 and 0 <= c < 8) or maze[r][c] == "1" or (r, c) in seen:
        return []
    seen.add((r, c))
    if (r, c) == (5, 7):
        return [(r, c)]
    rest = go(r, c + 1) or go(r + 1, c) or go(r, c - 1)
    return rest and [(r, c)] + rest


print(go(0, 0) or "no path")
