# It tests for the exit before it tests for a wall.
verdict: wrong-answer
fault: wall
mazes: [walled-exit]
bug: wall-as-exit
