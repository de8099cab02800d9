rules: { moves: 4, wall: 1, goal: shortest }
languages:
  - { name: absent, extensions: [.absent], run: [interpreter-that-is-not-installed, "{main}"] }
groups:
  - { name: all, points: 100, fixtures: [../../../../fixtures/classic/**/*.yaml] }
