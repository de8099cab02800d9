# yaml-language-server: $schema=grader.schema.json
version: 1
name: Any way out
locale: en
rules: { moves: 4, wall: 0, goal: shortest }

# The programs read no input. A copy of each is rebuilt with other mazes of the same size in place of its own.
input: built-in

limits: { cpuSeconds: 1, memoryMb: 256 }

# Whoever has this seed can make the hidden mazes, so keep this file from students: `grade handout` writes their copy.
# The variable GRADE_HIDDEN_SEED, such as a CI secret, outranks it. Write env here to insist on the variable.
hiddenSeed: env

# The lab's three kinds of maze: one way out, several exits, and loops.
# With adapt, the mazes still work if you change the goal or the moves.
groups:
  - name: simple
    points: 15
    adapt: true
    fixtures: [fixtures/border/simple/*.yaml]
  - name: exits
    points: 15
    adapt: true
    fixtures: [fixtures/border/exits/*.yaml]
  - name: loops
    points: 20
    adapt: true
    fixtures: [fixtures/border/loops/*.yaml]
  - name: unseen-simple
    points: 15
    adapt: true
    hidden: true
    generate: { family: simple, size: 10, exit: border, count: 3 }
  - name: unseen-exits
    points: 15
    adapt: true
    hidden: true
    generate: { family: exits, size: 11, exit: border, count: 3 }
  - name: unseen-loops
    points: 20
    adapt: true
    hidden: true
    generate: { family: loops, size: 12, exit: border, count: 3 }

# roster: roster.csv
# overrides: overrides.csv
# late: { deadline: 2027-03-01 23:59, timeZone: Asia/Shanghai, percentPerDay: 10 }
