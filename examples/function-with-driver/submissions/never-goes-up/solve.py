def shortest_route(maze):
    routes = {maze.entry: [maze.entry]}
    queue = [maze.entry]
    for row, column in queue:
        for cell in (row + 1, column), (row, column - 1), (row, column + 1):
            if maze.is_open(*cell) and cell not in routes:
                routes[cell] = routes[row, column] + [cell]
                queue.append(cell)
    return routes.get(maze.exit)
