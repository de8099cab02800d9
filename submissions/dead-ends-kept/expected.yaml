# It never pops a cell that led nowhere.
verdict: wrong-answer
fault: jump
bug: dead-ends-kept
