from math import comb

rows, cols = map(int, input().split())
for _ in range(rows):
    input()
print(comb(rows + cols - 2, rows - 1))
