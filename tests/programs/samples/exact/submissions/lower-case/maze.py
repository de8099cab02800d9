rows, cols = map(int, input().split())
maze = [input().split() for _ in range(rows)]


def routes(row, col, moves):
    """Every route to the far corner that takes these moves, tried in their order."""
    if row >= rows or col >= cols or maze[row][col] == "1":
        return []
    if (row, col) == (rows - 1, cols - 1):
        return [""]
    return [move + rest for move in moves for rest in routes(row + (move == "D"), col + (move == "R"), moves)]


found = routes(0, 0, "DR")
print("yes\n" + found[0] if found else "no")
