# It tries four of the eight directions.
verdict: wrong-answer
fault: false-no-path
bug: no-diagonals
