def solve(maze, start, goal):
    came_from, todo = {start: None}, [start]
    while todo:
        r, c = here = todo.pop()
        for there in [(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)]:
            inside = 0 <= there[0] < len(maze) and 0 <= there[1] < len(maze[0])
            if inside and maze[there[0]][there[1]] == 0 and there not in came_from:
                came_from[there] = here
                todo.append(there)
    if goal not in came_from:
        return None
    path = []
    while goal != start:
        path.insert(0, goal)
        goal = came_from[goal]
    return path


if __name__ == "__main__":
    maze = [[0, 0, 0, 1, 0, 0],   # row 0
            [1, 1, 0, 1, 0, 1],
            [0, 0, 0, 0, 0, 0],
            [0, 1, 1, 1, 1, 0],
            [0, 0, 1, 0, 0, 0],
            [1, 0, 1, 0, 1, 1]]
    print(solve(maze, (0, 1), (5, 3)) or "no solution")
