verdict: compile-error
score: 0
