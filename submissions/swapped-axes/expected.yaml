# It reads the entry and the exit as x, then y.
verdict: wrong-answer
fault: false-no-path
also: [start, end, wall, no-answer]
bug: swapped-axes
