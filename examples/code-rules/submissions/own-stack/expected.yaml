verdict: pass
score: 100
