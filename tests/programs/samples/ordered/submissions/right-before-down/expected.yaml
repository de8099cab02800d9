verdict: wrong-answer
fault: wrong-order
