verdict: wrong-answer
bug: missing-direction
