# Its loop has && where it needs ||.
verdict: wrong-answer
fault: end
bug: stops-in-exit-line
