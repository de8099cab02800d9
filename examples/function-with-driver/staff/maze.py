class Maze:
    """A grid of walls, with an entry and an exit. A cell is (row, column)."""

    def __init__(self, text):
        self.rows, self.columns, *numbers = map(int, text.split())
        self._walls = numbers[:-4]
        self.entry = tuple(numbers[-4:-2])
        self.exit = tuple(numbers[-2:])

    def is_open(self, row, column):
        inside = 0 <= row < self.rows and 0 <= column < self.columns
        return inside and not self._walls[row * self.columns + column]
