verdict: wrong-answer
fault: wrong-count
score: 0
