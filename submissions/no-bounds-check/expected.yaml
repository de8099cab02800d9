# It follows a row pointer from outside its array.
verdict: crash
also: [bounds]
bug: no-bounds-check
