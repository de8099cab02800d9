# It checks against the size of its array, not of the maze.
verdict: wrong-answer
fault: bounds
bug: no-bounds-check
