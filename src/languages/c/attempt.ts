import type { Accommodation, CompileResult } from "../../model/program.ts";
import { writeFiles } from "../../util/write-files.ts";
import { blamesProgram, brokenToolchain, logOf } from "../errors/compile-error.ts";
import type { Project, BuildContext } from "../language.ts";
import { stagedPath } from "../source/paths.ts";
import { discardPrecompiled, usePrecompiled } from "../toolchain/precompiled.ts";
import { findTool, type Tool } from "../toolchain/tools.ts";
import {
  CODE_FLAGS,
  COMPILERS,
  type Dialect,
  isGcc,
  linkFlags,
  messageFlags,
  permissiveFlags,
  precompiledHeaders,
  precompiledIn,
  unoptimisedFlags,
  usualStandard,
} from "./compiler.ts";
import { providedLibraries } from "./libraries.ts";
import { isC, type BuildPlan } from "./plan.ts";
import { OWN_SUFFIX } from "./rewrites.ts";
import { stage } from "./stage.ts";

export interface Attempt {
  readonly plan: BuildPlan;
  readonly compiler: Tool;
  readonly status: CompileResult["status"];
  readonly log: string;
  /** The program, within the build folder. */
  readonly output: string;
  readonly notes: readonly Accommodation[];
}

const SANITIZE = ["-g", "-fsanitize=address,bounds", "-fno-sanitize-recover=all", "-fno-omit-frame-pointer"];
/** What a missing development package looks like. */
const NO_LIBRARY =
  /(?:stdio\.h|stdlib\.h|iostream|bits\/[\w+-]+\.h|crt\w+\.o): No such file|no include path|cannot (?:find|open) (?:-l|lib)|cannot execute/;
const DAMAGED_HEADER = /PCH|internal compiler error|\.gch|standard\.h:\d+:\d+: /;
const LEAK_CHECK = "grade-leak-check";
const CANARY = { c: "#include <stdio.h>\n", "c++": "#include <iostream>\n" };

function codeFlags(plan: BuildPlan, dialect: Dialect, compiler: Tool, sanitize: boolean): string[] {
  return [
    ...(plan.unoptimised || sanitize ? unoptimisedFlags(compiler) : ["-O2"]),
    ...(plan.dialect === "mixed" ? [] : [`-std=${plan.standard ?? usualStandard(dialect, compiler)}`]),
    ...CODE_FLAGS,
    ...(sanitize ? SANITIZE : []),
    ...(plan.permissive ? permissiveFlags(dialect, compiler) : []),
    ...(plan.shared.length > 0 && dialect === "c" ? ["-fcommon"] : []),
  ];
}

/** Compiles and links in one call. It throws if the toolchain, and not the program, is at fault. */
export async function attempt(
  plan: BuildPlan,
  number: number,
  project: Project,
  context: BuildContext,
): Promise<Attempt> {
  const dialect = plan.dialect === "c" ? "c" : "c++";
  const compiler = await findTool(COMPILERS[dialect], context.toolchainCache);
  const canUseGbk = isGcc(compiler) && process.platform === "linux";
  const { files, flags, linked, leading, notes } = stage(plan, project, canUseGbk);
  const libraries = providedLibraries(project.provided);
  writeFiles(context.folder, [...files, ...libraries.files]);
  if (project.leakCheck) writeFiles(context.folder, [{ path: LEAK_CHECK, bytes: Buffer.from(project.leakCheck) }]);

  const output = `program${number}${process.platform === "win32" ? ".exe" : ""}`;
  const run = async (inputs: readonly string[], mounts: readonly string[] = []) => {
    const command = [
      compiler.path,
      "-pipe",
      ...messageFlags(compiler),
      ...codeFlags(plan, dialect, compiler, project.sanitize),
      ...inputs,
      "-o",
      output,
      ...linkFlags(compiler, project.sanitize),
      ...(plan.shared.length > 0 && process.platform !== "darwin" ? ["-Wl,--allow-multiple-definition"] : []),
      ...(plan.mathLibrary ? ["-lm"] : []),
    ];
    const launch = { command, env: { LC_ALL: "C" }, mounts: [...compiler.mounts, ...mounts], managedMemory: false };
    const result = await context.compile(context.folder, launch);
    const log = logOf(result).replaceAll(OWN_SUFFIX, "");
    const mayBeToolchain = result.status === "failed" && (!blamesProgram(log) || NO_LIBRARY.test(log));
    return { status: result.status, log, mayBeToolchain };
  };
  const inputs = [
    ...flags,
    ...plan.units.flatMap((unit) => [
      "-x",
      plan.dialect === "mixed" && isC(unit) ? "c" : dialect,
      stagedPath(unit.path),
    ]),
    ...linked.flatMap((path) => ["-x", dialect, path]),
    ...(project.leakCheck ? ["-x", dialect, LEAK_CHECK, "-Wl,--wrap=exit"] : []),
    ...libraries.flags,
  ];

  const usual = plan.dialect !== "mixed" && !plan.unoptimised && !plan.standard && !project.sanitize;
  const headers = usual
    ? await usePrecompiled(precompiledHeaders(leading, dialect, compiler), context.toolchainCache)
    : null;
  let result = await (headers ? run(["-include", precompiledIn(headers), ...inputs], [headers]) : run(inputs));
  if (headers && result.status === "failed" && (result.mayBeToolchain || DAMAGED_HEADER.test(result.log))) {
    result = await run(inputs);
    if (result.status === "ok") discardPrecompiled(headers);
  }
  if (result.mayBeToolchain) {
    writeFiles(context.folder, [
      { path: "canary", bytes: Buffer.from(`${CANARY[dialect]}int main(void) { return 0; }\n`) },
    ]);
    const canary = await run(["-x", dialect, "canary"]);
    // With no sanitizer installed, a crash merely goes without its line.
    if (canary.status !== "ok" && !project.sanitize) throw brokenToolchain(COMPILERS[dialect].names[0], canary.log);
  }
  return { plan, compiler, status: result.status, log: result.log, output, notes };
}
