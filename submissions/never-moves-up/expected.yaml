# A minus sign is missing from its table of moves.
verdict: wrong-answer
fault: false-no-path
bug: missing-direction
directions: [N]
