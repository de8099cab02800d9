entry: [0, 0]
exit: [1, 2]
grid: |
  0 1 0
  0 1 0
