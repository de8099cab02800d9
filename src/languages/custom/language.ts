import { realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { CustomLanguage, Launch, Obstacle } from "../../model/program.ts";
import { writeFiles } from "../../util/write-files.ts";
import { blamesProgram, failureOf, logOf } from "../errors/compile-error.ts";
import type { BuiltInLanguage, Language } from "../language.ts";
import { type ObstacleSigns, signOf } from "../errors/obstacles.ts";
import { extensionOf, safePath } from "../source/paths.ts";
import { SEED_ENV } from "../source/seed.ts";
import { fileOf, C_SYNTAX } from "../source/sources.ts";
import { findTool, installationOf, MissingTool, type Tool } from "../toolchain/tools.ts";

/** Null for a command that the build itself makes. */
async function toolOf([name]: readonly string[], toolchainCache: string): Promise<Tool | null> {
  if (name === undefined || name.includes("{")) return null;
  const probe = async (found: string) => {
    // The name stays, since some programs act on what they are called.
    const path = join(realpathSync(dirname(found)), basename(found));
    return { path, version: "", mounts: installationOf(path) };
  };
  return findTool({ names: [name], probe }, toolchainCache).catch(() => {
    throw new MissingTool((words) => words.setup.customNotInstalled(name));
  });
}

const CANNOT_START =
  "No such file|not found|Permission denied|Exec format error|[Cc]an(?:'t|not) (?:open|find|execute)|Could not (?:find|open)|Unable to access|No module named|(?:[Uu]nknown|[Uu]nrecogni[sz]ed|[Ii]nvalid|[Ii]llegal|bad) (?:command.line )?(?:option|flag)";

/** Matches an error saying that a file or an option named in the command cannot be found or used. */
function startFailures(command: readonly string[]): ObstacleSigns {
  const words = command
    .flatMap((word) => word.replace(/\{build\}\/?/g, "").split(/[\s;&|'"]+/))
    .filter((word) => /\w/.test(word) && !word.includes("{"));
  // An interpreter puts its own name before every message, whoever is at fault.
  const own = command[0]?.includes("{") ? words : words.slice(1);
  return signOf("staff-command", String.raw`^(?=.{0,400}(?:${CANNOT_START})).{0,400}(?<![\w.-])%(?![\w.-])`, own);
}

export function customLanguage(
  { name, extensions, compile, run }: CustomLanguage,
  builtIn: readonly BuiltInLanguage[],
): Language {
  const toolsIn = (cache: string) => Promise.all([toolOf(compile ?? [], cache), toolOf(run, cache)]);
  return {
    name,
    extensions: extensions.map((extension) => extension.toLowerCase()),
    syntax: C_SYNTAX,
    readsInput: /stdin|\b(?:read|scan|gets|input)/i,
    starts: (sources) => sources,
    reach: (start) => [start],
    tools: async (_files, cache) => (await toolsIn(cache)).filter((tool) => tool !== null),
    costMs: () => 0,
    async build({ files, sources, entry }, context) {
      const others = files.filter(({ path }) => !sources.some((source) => source.path === path));
      writeFiles(context.folder, [...others, ...sources.map((source) => fileOf(source, safePath(source.path)))]);
      const [compiler, runner] = await toolsIn(context.toolchainCache);
      const paths = sources.map(({ path }) => `{build}/${safePath(path)}`);
      const main = `{build}/${safePath(entry.source.path)}`;
      const fill = (word: string): string[] =>
        word === "{sources}" ? paths : [word.replaceAll("{sources}", paths.join(" ")).replaceAll("{main}", main)];
      const launch = (words: readonly string[], tool: Tool | null): Launch => ({
        command: tool ? [tool.path, ...words.slice(1).flatMap(fill)] : words.flatMap(fill),
        env: { LC_ALL: "C.UTF-8", ...SEED_ENV },
        mounts: [...new Set([...(compiler?.mounts ?? []), ...(runner?.mounts ?? [])])],
        // An unknown runtime may reserve any amount, so only the memory that it touches is limited.
        managedMemory: true,
      });
      if (compile) {
        const compiling = launch(compile, compiler);
        const result = await context.compile(context.folder, {
          ...compiling,
          env: { ...compiling.env, HOME: "{build}" },
        });
        if (result.status !== "ok") {
          const log = logOf(result);
          const { error } = failureOf(result.status, log, files);
          const namesSource = sources.some(({ path }) => log.includes(basename(safePath(path))));
          const cannotStart = startFailures(compile).some(({ pattern }) => pattern.test(log));
          const isStaffFault = result.status === "failed" && !blamesProgram(log) && (cannotStart || !namesSource);
          const staffFault: Obstacle = { kind: "staff-command", subject: compile.join(" ") };
          const known = builtIn.map((each) => each.customCompileObstacle?.(error, files)).find(Boolean);
          return { error, obstacle: isStaffFault ? staffFault : known };
        }
      }
      const handedIn = files.map(({ path }) => path);
      const known = builtIn.flatMap((each) => {
        const own = sources.filter(({ path }) => each.extensions.includes(extensionOf(path)));
        return own.length > 0 ? (each.customRunObstacles?.(own, handedIn) ?? []) : [];
      });
      return {
        ...launch(run, runner),
        allowance: { startSeconds: 0.1, secondsPerMillionCells: 2 },
        signs: { obstacles: [...startFailures(run), ...known] },
      };
    },
  };
}
