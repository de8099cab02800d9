# An IDE project: a package, and a main class that is not called Main.
verdict: pass
