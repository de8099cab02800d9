verdict: pass
score: 90
