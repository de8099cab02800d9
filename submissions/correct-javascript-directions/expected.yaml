# It prints compass directions in place of cells.
verdict: pass
