# It prints the route as JSON.
verdict: pass
