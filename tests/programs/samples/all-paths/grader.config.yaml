rules: { moves: 4, wall: 1, goal: all }
groups:
  - name: loops
    points: 100
    generate: { family: loops, size: 7, exit: random, count: 6 }
