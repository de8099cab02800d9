// The job summary and annotations, when we run in GitHub Actions.
import { appendFileSync, existsSync, readdirSync, statSync } from "node:fs";
import { isAbsolute, join, relative, resolve, sep } from "node:path";
import { globSync } from "tinyglobby";
import type { Graded } from "../../grading/class.ts";
import { stem } from "../../intake/file-kinds.ts";
import type { Results } from "../../model/class-results.ts";
import { annotationOf, renderAnnotations } from "../../report/ci/annotations.ts";
import { fitSummary } from "../../report/ci/job-summary.ts";
import { warn } from "../../report/log.ts";
import { type StudentView, studentViewer } from "../../report/student-view.ts";

export function addJobSummary(render: () => string): void {
  const file = process.env.GITHUB_STEP_SUMMARY;
  if (!file) return;
  try {
    appendFileSync(file, fitSummary(render(), existsSync(file) ? statSync(file).size : 0));
  } catch (error) {
    // The marks are saved by now, and the exit code should speak of them.
    warn(({ cli }) => cli.noJobSummary((error as Error).message));
  }
}

/** Where the file lies below `root`. Intake drops wrapper folders, so only the end of its path is known. */
function findFile(root: string, file: string): string | null {
  const stats = statSync(root, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats && root.endsWith(file) ? root : null;
  if (existsSync(join(root, file))) return join(root, file);
  const found = globSync("**", { cwd: root, followSymbolicLinks: false }).filter((path) => path.endsWith(`/${file}`));
  return found.length === 1 ? join(root, found[0]!) : null;
}

function inRepository(path: string): string | null {
  const inner = relative(process.env.GITHUB_WORKSPACE ?? ".", resolve(path));
  return inner.startsWith(`..${sep}`) || isAbsolute(inner) ? null : inner.replaceAll(sep, "/");
}

/** A student's own files and folders in a class's folder. A roster's id may be only a part of their names. */
function workOf(submissions: string, id: string): string[] {
  if (!statSync(submissions).isDirectory()) return [];
  const names = readdirSync(submissions);
  const named = names.filter((name) => name === id || stem(name) === id);
  const own =
    named.length > 0
      ? named
      : names.filter((name) =>
          stem(name)
            .split(/[\s_-]+/)
            .includes(id),
        );
  return own.map((name) => join(submissions, name));
}

/** `rootsOf` gives the files and folders that may hold a student's sources. */
export function annotate(views: Iterable<StudentView>, rootsOf: (id: string) => readonly string[]): void {
  if (process.env.GITHUB_ACTIONS !== "true") return;
  const annotations = Array.from(views, annotationOf).filter((annotation) => annotation !== null);
  // These are commands for the runner, so they alone go past the logger.
  process.stdout.write(
    renderAnnotations(annotations, (id, { file }) => {
      const found = rootsOf(id).flatMap((root) => findFile(root, file) ?? []);
      return found.length === 1 ? inRepository(found[0]!) : null;
    }),
  );
}

export function annotateClass(
  results: Results,
  graded: readonly Pick<Graded, "result" | "detail">[],
  submissions: string,
): void {
  function* views(): Generator<StudentView> {
    const viewOf = studentViewer(results);
    for (const { result, detail } of graded) yield viewOf(result, detail());
  }
  annotate(views(), (id) => workOf(submissions, id));
}
