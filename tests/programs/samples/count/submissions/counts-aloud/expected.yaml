verdict: wrong-answer
fault: several-numbers
