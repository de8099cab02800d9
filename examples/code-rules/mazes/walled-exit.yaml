entry: [0, 0]
exit: [1, 2]
grid: |
  0 0 0
  0 0 1
