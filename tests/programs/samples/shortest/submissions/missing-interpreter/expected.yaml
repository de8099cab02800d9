# The config names an interpreter that no machine has, which is not the student's fault.
verdict: grader-error
