from collections import deque

rows, cols = map(int, input("Size: ").split())
maze = [input().split() for _ in range(rows)]
r0, c0, r1, c1 = map(int, input("Entry and exit: ").split())
print()

came_from = {(r0, c0): None}
todo = deque(came_from)
while todo:
    r, c = todo.popleft()
    for nr in (r - 1, r, r + 1):
        for nc in (c - 1, c, c + 1):
            if 0 <= nr < rows and 0 <= nc < cols and maze[nr][nc] == "0" and (nr, nc) not in came_from:
                came_from[nr, nc] = (r, c)
                todo.append((nr, nc))

if (r1, c1) in came_from:
    cell = (r1, c1)
    while cell:
        maze[cell[0]][cell[1]] = "*"
        cell = came_from[cell]
    for row in maze:
        print(" ".join(row).replace("1", "#").replace("0", "."))
else:
    print("No path found")
