// What `grade init --ci` adds to an assignment.
import { readFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { oneOf } from "../../assignment/nearest.ts";
import { exists, writeNewFile } from "../../assignment/new-files.ts";
import { DEFAULT_CONFIG_FILE } from "../../assignment/read-maze.ts";
import { say } from "../../report/log.ts";
import { packageFile } from "../../util/package-file.ts";
import { UsageError } from "../../words/usage-error.ts";
import handout from "../commands/handout.ts";
import { ownTarball } from "./own-copy.ts";

const WORKFLOW_FILES = { github: ".github/workflows/grade.yml", gitlab: ".gitlab-ci.yml", slurm: "grade-slurm.sh" };
const STUDENT_REPO = "student-repo";
const DEFAULT_SLURM_SHARDS = 4;
/** GitLab's limit on `parallel`; GitHub's matrix takes 256. */
const MAX_SHARDS = 200;

export interface CiPlan {
  readonly service: keyof typeof WORKFLOW_FILES;
  readonly shards: number;
}

export function planCi({ ci, shards }: { readonly ci?: string; readonly shards?: string }): CiPlan {
  if (ci === undefined) throw new UsageError(({ cli }) => cli.shardsNeedCi);
  const service = oneOf("--ci", ci, ["github", "gitlab", "slurm"] as const);
  const count = Number(shards ?? (service === "slurm" ? DEFAULT_SLURM_SHARDS : 1));
  if (!Number.isInteger(count) || count < 1 || count > MAX_SHARDS)
    throw new UsageError(({ cli }) => cli.wholeNumber("--shards", MAX_SHARDS));
  return { service, shards: count };
}

function repositoryOf(folder: string): string | null {
  if (exists(join(folder, ".git"))) return folder;
  return dirname(folder) === folder ? null : repositoryOf(dirname(folder));
}

async function filesFor({ service, shards }: CiPlan, course: string): Promise<Record<string, string | Uint8Array>> {
  const template = (name: string): string =>
    readFileSync(packageFile("assets", "ci", service, name), "utf8")
      .replaceAll("@COURSE@/", () => (course ? `${course}/` : ""))
      .replaceAll("@COURSE@", () => course || ".")
      .replaceAll("@SHARDS@", String(shards))
      .replaceAll("@SHARD_LIST@", Array.from({ length: shards }, (_, index) => index + 1).join(", "));
  const workflow = WORKFLOW_FILES[service];
  if (service === "slurm") return { [workflow]: template("sharded.sh") };
  // The usual ignore lists name *.tgz.
  const grader = { ".grade/maze-grade.tgz": await ownTarball(), ".grade/.gitignore": "!*.tgz\n" };
  const forStudents = Object.entries({ [workflow]: template("student.yml"), ...grader });
  return {
    [workflow]: template(shards > 1 ? "sharded.yml" : "class.yml"),
    ...grader,
    ...Object.fromEntries(forStudents.map(([path, content]) => [`${STUDENT_REPO}/${path}`, content])),
  };
}

/** Writes the files that are not there yet, and says what to do with them. */
export async function addCi(folder: string, plan: CiPlan): Promise<void> {
  const repository = repositoryOf(resolve(folder)) ?? resolve(folder);
  const course = plan.service === "slurm" ? "" : relative(repository, folder).replaceAll(sep, "/");
  if (/["$`\\\p{Cc}]/u.test(course)) throw new UsageError(({ cli }) => cli.badWorkflowFolder(course));
  for (const [path, content] of Object.entries(await filesFor(plan, course))) {
    const file = join(folder, path);
    if (!exists(file)) {
      writeNewFile(folder, path, content);
      say(({ cli }) => cli.wrote(file));
    } else if (!readFileSync(file).equals(Buffer.from(content))) {
      say(({ cli }) => cli.keptDifferent(file));
    }
  }
  if (plan.service === "slurm") return say(({ cli }) => cli.submitSlurm);

  const studentRepo = join(folder, STUDENT_REPO);
  await handout({ config: join(folder, DEFAULT_CONFIG_FILE), out: studentRepo });
  say(({ cli }) => cli.commitAssignment(studentRepo));
  if (course) say(({ cli }) => cli.moveWorkflow(join(folder, WORKFLOW_FILES[plan.service]), repository));
}
