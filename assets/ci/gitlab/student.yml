# Runs your program on the visible mazes, on every push. The job's log says what to try next.
test:
  image: node:24-bookworm
  script:
    - npm install --global ./.grade/maze-grade.tgz
    # Your own program needs no sandbox, and so no user namespaces.
    - grade setup --sandbox none
    - grade test .
