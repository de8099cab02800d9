# Written for Visual Studio. It reads one size, and prints the route from the exit back.
verdict: pass
