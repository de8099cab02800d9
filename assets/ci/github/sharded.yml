# Grades the class in shards on every push, and joins them. The reports are in the run's "reports" artifact.
name: Grade the class

on:
  push:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    working-directory: "@COURSE@"

jobs:
  grade:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        shard: [@SHARD_LIST@]
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Refuse a public repository
        if: ${{ !github.event.repository.private }}
        run: |
          echo "Anyone could read the hidden mazes and the marks. Make this repository private."
          exit 2
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - name: Allow the sandbox's user namespaces
        run: sudo sysctl -e -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Install the grader
        run: |
          npm install --global ./.grade/maze-grade.tgz
          grade setup
      - name: Grade
        env:
          # If this secret exists, it takes the place of the seed in the config.
          GRADE_HIDDEN_SEED: ${{ secrets.GRADE_HIDDEN_SEED }}
          SHARD: ${{ matrix.shard }}
          SHARDS: ${{ strategy.job-total }}
        # Exit code 3 means that a student is ungraded, which the merge reports.
        run: grade submissions/ --shard "$SHARD/$SHARDS" --out "shards/$SHARD" || test $? = 3
      - uses: actions/upload-artifact@v6
        with:
          name: shard-${{ matrix.shard }}
          path: "@COURSE@/shards/${{ matrix.shard }}"
          overwrite: true
          retention-days: 7

  merge:
    needs: grade
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - uses: actions/download-artifact@v7
        with:
          pattern: shard-*
          path: "@COURSE@/shards"
      - name: Merge
        run: |
          npm install --global ./.grade/maze-grade.tgz
          grade merge shards/* --out reports
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: reports
          path: "@COURSE@/reports"
          overwrite: true
