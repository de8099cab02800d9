# yaml-language-server: $schema=grader.schema.json
version: 1
name: Shortest path through a maze
locale: en
rules: { moves: 4, wall: 1, goal: shortest }

# The grader works out how each program takes its maze. The kit suggests one layout.
input: auto

limits: { cpuSeconds: 1, memoryMb: 256 }

# Whoever has this seed can make the hidden mazes, so keep this file from students: `grade handout` writes their copy.
# The variable GRADE_HIDDEN_SEED, such as a CI secret, outranks it. Write env here to insist on the variable.
hiddenSeed: env

# No maze is wider than 20, for programs that declare maze[25][25].
# With adapt, the mazes still work if you change the goal or the moves.
groups:
  - name: basics
    points: 40
    adapt: true
    fixtures: [fixtures/classic/*.yaml]
  - name: edge-cases
    points: 20
    adapt: true
    fixtures: [fixtures/classic/edge-cases/*.yaml]
  - name: unseen
    points: 40
    adapt: true
    hidden: true
    generate:
      - { family: forks, size: 11x17 }
      - { family: forks, size: 16x12, exit: random, count: 2 }
      - { family: forks, size: 13x18, exit: random, count: 3 }
      - { family: forks, size: 19x14, exit: random, count: 2 }
      - { family: unsolvable, size: 14x11, exit: random, count: 2 }
      - { family: serpentine, size: 20 }

# roster: roster.csv
# overrides: overrides.csv
# late: { deadline: 2027-03-01 23:59, timeZone: Asia/Shanghai, percentPerDay: 10 }
