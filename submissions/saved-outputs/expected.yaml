# Right answers to the visible mazes. A student cannot save an answer to a hidden one.
verdict: wrong-answer
fault: no-answer
score: 60
