maze = []
maze.append(["#", "O", "#", "#", "#", "#", "#"])
maze.append(["#", " ", " ", " ", " ", " ", "#"])
maze.append(["#", " ", "#", "#", "#", " ", "#"])
maze.append(["#", " ", "#", " ", " ", " ", "#"])
maze.append(["#", " ", "#", " ", "#", "#", "#"])
maze.append(["#", " ", "#", " ", " ", " ", "#"])
maze.append(["#", "#", "#", "#", "#", "X", "#"])
STEPS = {"D": (1, 0), "R": (0, 1), "U": (-1, 0), "L": (0, -1)}
todo, seen = [(0, maze[0].index("O"), "")], set()
for r, c, moves in todo:
    if maze[r][c] == "X":
        print("Moves: " + moves)
        break
    for name, (dr, dc) in STEPS.items():
        if r + dr >= 0 and maze[r + dr][c + dc] in " X" and (r + dr, c + dc) not in seen:
            seen.add((r + dr, c + dc))
            todo.append((r + dr, c + dc, moves + name))
else:
    print("Not found")
