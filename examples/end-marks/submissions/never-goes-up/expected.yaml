verdict: wrong-answer
fault: false-no-path
also: [not-shortest]
