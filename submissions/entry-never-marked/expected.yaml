# It may walk through the entry again. That is no bug of the catalogue, so none may be named.
verdict: wrong-answer
fault: revisit
bug: none
