verdict: wrong-answer
fault: wrong-format
