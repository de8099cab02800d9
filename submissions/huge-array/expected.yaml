# It asks for 3.6 GB.
verdict: memory-limit
score: 0
