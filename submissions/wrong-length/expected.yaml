# Its pop forgets to shorten the length.
verdict: wrong-answer
fault: wrong-length
bug: none
