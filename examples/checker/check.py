"""Accepts any route that costs as little as the answer's."""
import sys

STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
input_file, answer_file, feedback_folder = sys.argv[1:4]


def reject(reason):
    with open(feedback_folder + "teammessage.txt", "w") as file:
        file.write(reason)
    sys.exit(43)


grid = open(input_file).read().split()[2:]
least = open(answer_file).read().split()[0]
words = sys.stdin.read().split()

if least == "-1":
    if words != ["-1"]:
        reject("There is no route, so print -1.")
    sys.exit(42)
if len(words) != 2 or not set(words[1]) <= set(STEPS):
    reject("Print the cost, then the moves.")

row = column = cost = 0
for number, move in enumerate(words[1], 1):
    row, column = row + STEPS[move][0], column + STEPS[move][1]
    if not (0 <= row < len(grid) and 0 <= column < len(grid[0])) or grid[row][column] == "#":
        reject(f"Move {number} leaves the open cells.")
    cost += int(grid[row][column])
if (row, column) != (len(grid) - 1, len(grid[0]) - 1):
    reject("The route does not end at the bottom right.")
if words[0] != str(cost):
    reject(f"The route costs {cost}, which is not the cost that was printed.")
if cost != int(least):
    reject(f"The route costs {cost}, but one costs only {least}.")
sys.exit(42)
