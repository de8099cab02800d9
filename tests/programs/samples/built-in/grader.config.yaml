rules: { moves: 4, wall: 0, goal: shortest }
input: built-in
groups:
  - { name: all, points: 100, fixtures: [../../../../fixtures/border/**/*.yaml] }
