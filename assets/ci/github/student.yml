# Runs your program on the visible mazes, on every push. The run's summary says what to try next.
name: Test my program

on:
  push:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      # The runner has the compilers. Your own program needs no sandbox, and so no user namespaces.
      - name: Test
        run: |
          npm install --global ./.grade/maze-grade.tgz
          grade test .
