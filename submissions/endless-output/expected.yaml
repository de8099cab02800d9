# It takes a walled exit for one that it reached, and follows links that lead nowhere.
verdict: output-limit
mazes: [walled-exit]
