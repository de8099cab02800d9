# Its maze is a formula, so no other can be swapped in.
verdict: undecided
