# STUDENT
MOVES = list(zip([ROW_STEPS], [COLUMN_STEPS]))


def search(maze, start, end):
    seen = {start}
    stack = [(start, iter(MOVES))]
    while stack and stack[-1][0] != end:
        (row, col), moves = stack[-1]
        for dr, dc in moves:
            r, c = row + dr, col + dc
            if 0 <= r < len(maze) and 0 <= c < len(maze[0]) and maze[r][c] == 0 and (r, c) not in seen:
                seen.add((r, c))
                stack.append(((r, c), iter(MOVES)))
                break
        else:
            stack.pop()
    return [cell for cell, _ in stack]


rows, cols = map(int, input().split())
maze = [list(map(int, input().split())) for _ in range(rows)]
start_row, start_col, end_row, end_col = map(int, input().split())
path = search(maze, (start_row, start_col), (end_row, end_col))
if not path:
    print("no path")
for row, col in path:
    print(f"({row},{col})")
