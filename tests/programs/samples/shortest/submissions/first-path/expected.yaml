fault: not-shortest
bug: first-path
