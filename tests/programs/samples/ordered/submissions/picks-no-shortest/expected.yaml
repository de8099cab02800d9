verdict: wrong-answer
fault: shortest-missing
