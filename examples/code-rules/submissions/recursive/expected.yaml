verdict: pass
score: 80
