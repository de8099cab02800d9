rows, cols = map(int, input().split())
ways = [1] + [0] * (cols - 1)
for _ in range(rows):
    for col, cell in enumerate(input().split()):
        ways[col] = 0 if cell == "1" else ways[col] + (ways[col - 1] if col > 0 else 0)
print(2 * ways[-1])
