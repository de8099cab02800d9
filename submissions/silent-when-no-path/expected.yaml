# It prints nothing when the search fails.
verdict: wrong-answer
fault: no-answer
bug: silent-no-path
