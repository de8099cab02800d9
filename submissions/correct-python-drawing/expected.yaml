# It only draws the route.
verdict: pass
