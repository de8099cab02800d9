import { readFileSync } from "node:fs";
import { join } from "node:path";
import { renderInput } from "../../assignment/layout.ts";
import { loadAssignment } from "../../assignment/load.ts";
import { formatMaze } from "../../assignment/maze-file.ts";
import { DEFAULT_CONFIG_FILE } from "../../assignment/read-maze.ts";
import { say, warn } from "../../report/log.ts";
import { viewAssignment } from "../../report/student-view.ts";
import { packageFile } from "../../util/package-file.ts";
import { renderKitFiles } from "../../report/kit.ts";
import { WORDS } from "../../words/words.ts";
import { UsageError } from "../../words/usage-error.ts";
import { kitConfig } from "../kit-config.ts";
import { caseFile, checkerFolder, inputFile, mazeFile, PROVIDED_FOLDER } from "../kit-paths.ts";
import { openOutFolder } from "../../store/folder.ts";

export default async function handout(options: { config: string; out: string }): Promise<number> {
  const view = viewAssignment(await loadAssignment(options.config, { hidden: false }));
  const fixtures = view.groups.flatMap((group) => group.fixtures);
  const cases = view.literalGroups.flatMap((group) => group.cases);
  if (fixtures.length + cases.length === 0) throw new UsageError(({ cli }) => cli.allHidden);

  // The folder's manifest also takes out a maze that has been hidden since the last kit.
  using out = openOutFolder(options.out);
  if (out.read("results.json")) throw new UsageError(({ cli }) => cli.holdsReports(options.out));
  out.add(DEFAULT_CONFIG_FILE, kitConfig(view));
  for (const { name, maze } of fixtures) {
    out.add(mazeFile(name), formatMaze(maze));
    if (view.layouts[0]) out.add(inputFile(name), renderInput(maze, view.layouts[0]));
  }
  for (const { name, input, answer } of cases) {
    out.add(caseFile(name, "in"), input);
    out.add(caseFile(name, "ans"), answer);
  }
  const checkers = view.literalGroups.flatMap(({ checker }, index) =>
    (checker?.files ?? []).map(({ path, bytes }) => ({ path: `${checkerFolder(index)}/${path}`, bytes })),
  );
  for (const { path, bytes } of checkers) out.add(path, bytes);
  for (const { path, bytes } of view.provided?.files ?? []) out.add(`${PROVIDED_FOLDER}/${path}`, bytes);
  for (const [name, content] of Object.entries(renderKitFiles(view, renderInput))) out.add(name, content);
  for (const { kit } of Object.values(WORDS))
    out.add(`students${kit.extension}`, readFileSync(packageFile("docs", `students${kit.extension}`)));
  for (const path of out.commit()) warn(({ cli }) => cli.keptEditedFile(path));

  say(({ cli }) => cli.wroteKit(options.out, fixtures.length + cases.length, join(options.out, "index.html")));
  if (checkers.length > 0) say((words) => words.cases.kitHasChecker(checkers.map(({ path }) => path).join(", ")));
  return 0;
}
