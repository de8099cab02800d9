verdict: pass
