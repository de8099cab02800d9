# Grades the class in shards on every push, and joins them. The reports are in the merge job's artifacts.
# A masked CI/CD variable GRADE_HIDDEN_SEED, if there is one, takes the place of the seed in the config.
grade:
  image: node:24-bookworm
  parallel: @SHARDS@
  script:
    - |
      if [ "$CI_PROJECT_VISIBILITY" != private ]; then
        echo "Others could read the hidden mazes and the marks. Make this project private."
        exit 2
      fi
    # Containers forbid user namespaces. So programs run as other users, who must not enter the checkout
    # or the runner's files beside it.
    - chmod 700 "$CI_PROJECT_DIR/.."
    - cd "@COURSE@"
    - npm install --global ./.grade/maze-grade.tgz
    - grade setup --sandbox uid
    # Exit code 3 means that a student is ungraded, which the merge reports.
    - grade submissions/ --sandbox uid --shard "$CI_NODE_INDEX/$CI_NODE_TOTAL" --out "shards/$CI_NODE_INDEX" || test $? = 3
  artifacts:
    access: developer
    paths: ["@COURSE@/shards"]
    expire_in: 7 days

merge:
  image: node:24-bookworm
  needs: [grade]
  script:
    - cd "@COURSE@"
    - npm install --global ./.grade/maze-grade.tgz
    - grade merge shards/* --out reports
  artifacts:
    when: always
    access: developer
    paths: ["@COURSE@/reports"]
    reports:
      junit: "@COURSE@/reports/junit.xml"
