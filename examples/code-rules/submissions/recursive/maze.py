rows, columns = map(int, input().split())
grid = [input().split() for _ in range(rows)]
entry_row, entry_column, exit_row, exit_column = map(int, input().split())


def route_from(row, column):
    if not (0 <= row < rows and 0 <= column < columns) or grid[row][column] != "0":
        return None
    grid[row][column] = "seen"
    if (row, column) == (exit_row, exit_column):
        return [(row, column)]
    for down, right in (0, 1), (1, 0), (0, -1), (-1, 0):
        rest = route_from(row + down, column + right)
        if rest:
            return [(row, column)] + rest
    return None


print(route_from(entry_row, entry_column) or "no path")
