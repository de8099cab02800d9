# Its bounds check has > 0 where it needs >= 0.
verdict: wrong-answer
fault: false-no-path
bug: off-by-one-bounds
