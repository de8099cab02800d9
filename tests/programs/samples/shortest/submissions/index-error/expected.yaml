verdict: crash
bug: no-bounds-check
