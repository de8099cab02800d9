rows, cols = map(int, input().split())
ways = [1] + [0] * (cols - 1)
for _ in range(rows):
    for col, cell in enumerate(input().split()):
        if cell == "1":
            ways[col] = 0
        elif col > 0:
            ways[col] += ways[col - 1]
print("Number of paths:", ways[-1])
