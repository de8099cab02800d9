# Its loop has && where it needs ||.
verdict: wrong-answer
fault: end
also: [no-answer]
bug: stops-in-exit-line
