verdict: wrong-answer
bug: exit-in-entry-line
