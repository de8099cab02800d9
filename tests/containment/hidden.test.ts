import { join } from "node:path";
import { expect, test } from "vitest";
import { filesIn, gradeCourse, HIDDEN_ROWS, inC, inJava, inPython, smallCourse } from "../support/small-course.ts";

// Only the hidden maze has 5 rows and 7 columns with this first row, so only a run on it can print the word.
const ON_HIDDEN = "rows == 5 && cols == 7 && maze[0][3] && maze[1][0] && maze[3][1] && maze[3][5] && maze[4][5]";
const LEAK = 'printf("%s%s\\n", "LEAK", "ED")';

test("nothing printed or left behind on a hidden maze reaches a report or the log", async () => {
  const cwd = smallCourse(
    {
      "prints.c": inC(`if (${ON_HIDDEN}) ${LEAK}; else solve();`),
      "prints-and-crashes.c": inC(
        `if (${ON_HIDDEN}) { ${LEAK}; fprintf(stderr, "%s%s", "LEAK", "ED"); abort(); } solve();`,
      ),
      "echoes.c": inC(
        'for (int i = 0; i < rows * cols; i++) printf("%d", maze[i / cols][i % cols]); puts(""); r1--; solve();',
      ),
      "leaves-a-file.c": inC(`if (${ON_HIDDEN}) creat("note", 0600); else if (!access("note", F_OK)) ${LEAK};`),
      "leaves-a-mode.c": inC(
        `struct stat s; stat(".", &s); if (${ON_HIDDEN}) chmod(".", 0711); else if ((s.st_mode & 0777) == 0711) ${LEAK};`,
      ),
      "raises.py": inPython('if "".join(maze[0]) == "0001000" and rows == 5: raise ValueError("LEAK" + "ED")\nsolve()'),
      "remembers.java": inJava(
        'if (rows == 5 && cols == 7) System.setProperty("seen", "LEAK".concat("ED")); System.out.println(System.getProperty("seen"));',
      ),
    },
    { benchmark: { sizes: [9] } },
  );
  const summary = join(cwd, "reports-summary.md");
  const env = { CI: "true", GITHUB_ACTIONS: "true", GITHUB_STEP_SUMMARY: summary };
  const { exitCode, stdout, stderr, verdicts } = await gradeCourse(cwd, [], { env });
  expect(exitCode).toBe(0);
  expect([verdicts.prints, verdicts.raises]).toEqual([
    ["pass", "wrong-answer"],
    ["pass", "crash"],
  ]);

  const written = Object.entries(filesIn(cwd)).filter(([name]) => name.startsWith("reports"));
  for (const [name, text] of [...written, ["the log", stdout + stderr]]) {
    expect(text, name).not.toContain("LEAKED");
    const cells = text.replaceAll("#", "1").replaceAll(".", "0").replace(/[^01]/g, "");
    expect(cells, name).not.toContain(HIDDEN_ROWS.join(""));
  }
});
