entry: [0, 1]
exit: [0, 1]
grid: |
  0 0
  1 0
