verdict: wrong-answer
mazes: [detour, "1", "2"]
