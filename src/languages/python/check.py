# Reports the first syntax error in PATHS, in the form that C compilers use. It runs none of them.
import sys

for path in PATHS:
    try:
        with open(path, "rb") as file:
            compile(file.read(), path, "exec")
    except (SyntaxError, ValueError) as error:
        line, message = getattr(error, "lineno", None) or 1, getattr(error, "msg", error)
        sys.exit("%s:%d: error: %s: %s" % (path, line, type(error).__name__, message))
