WALL, FREE = 1, 0
small = [[FREE, WALL, FREE, FREE], [FREE, FREE, FREE, WALL], [WALL, WALL, FREE, WALL], [FREE, FREE, FREE, FREE]]
large = [
    [FREE, FREE, WALL, FREE, FREE, FREE],
    [WALL, FREE, WALL, FREE, WALL, FREE],
    [FREE, FREE, FREE, FREE, WALL, FREE],
    [FREE, WALL, WALL, WALL, FREE, FREE],
    [FREE, FREE, FREE, WALL, FREE, WALL],
    [WALL, WALL, FREE, WALL, FREE, FREE],
]


def run(maze):
    n = len(maze)
    on_path = [[0] * n for _ in maze]

    def step(x, y):
        if not (0 <= x < n and 0 <= y < n) or maze[x][y] == WALL or on_path[x][y]:
            return False
        on_path[x][y] = 1
        if x == y == n - 1 or step(x + 1, y) or step(x, y + 1) or step(x - 1, y) or step(x, y - 1):
            return True
        on_path[x][y] = 0
        return False

    if not step(0, 0):
        print("Solution doesn't exist")
        return
    for row in on_path:
        print(*row)


# run(small)
run(large)
