# Grades the class on every push. The reports are in the job's artifacts.
# A masked CI/CD variable GRADE_HIDDEN_SEED, if there is one, takes the place of the seed in the config.
grade:
  image: node:24-bookworm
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
    - grade submissions/ --sandbox uid --out reports
  artifacts:
    when: always
    access: developer
    paths: ["@COURSE@/reports"]
    reports:
      junit: "@COURSE@/reports/junit.xml"
