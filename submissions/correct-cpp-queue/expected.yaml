# Breadth-first, so its routes differ from the reference's.
verdict: pass
