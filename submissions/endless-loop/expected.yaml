# Its do-while steps past the entry when the entry is the exit.
verdict: time-limit
mazes: [entry-is-exit]
bug: entry-is-exit
