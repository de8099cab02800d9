import sys


class Maze:
    def __init__(self, numbers):
        rows, cols = next(numbers), next(numbers)
        self.open = {(r, c) for r in range(rows) for c in range(cols) if next(numbers) == 0}
        self.entry = (next(numbers), next(numbers))
        self.exit = (next(numbers), next(numbers))

    def solve(self):
        stack = [self.entry]
        self.open.discard(self.entry)
        while stack and stack[-1] != self.exit:
            r, c = stack[-1]
            for cell in [(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)]:
                if cell in self.open:
                    self.open.remove(cell)
                    stack.append(cell)
                    break
            else:
                stack.pop()
        return stack


if __name__ == "__main__":
    route = Maze(map(int, sys.stdin.read().split())).solve()
    print(" -> ".join(map(str, route)) or "There is no path.")
