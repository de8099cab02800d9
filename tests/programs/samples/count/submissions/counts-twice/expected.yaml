verdict: wrong-answer
fault: wrong-count
