# It reads the entry, and then starts from the top left.
verdict: wrong-answer
fault: start
also: [false-no-path, no-answer]
bug: hard-coded-corner
