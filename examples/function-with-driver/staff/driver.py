import sys

from maze import Maze
from solve import shortest_route

with open(sys.argv[sys.argv.index("-i") + 1]) as file:
    maze = Maze(file.read())

route = shortest_route(maze)
print(" ".join(f"({row}, {column})" for row, column in route) if route else "no path")
