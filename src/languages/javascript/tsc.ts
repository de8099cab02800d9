// TypeScript's own compiler, for the programs that sucrase gets wrong. It is slower, and sees all the files at once.
import { createRequire } from "node:module";
import { posix } from "node:path";
import type { ts as TypeScript } from "@ts-morph/common";
import { packageFile } from "../../util/package-file.ts";

/** Keyed by the path of the JavaScript file that each text becomes. */
export type Scripts = ReadonlyMap<string, string>;

export const loadTsc = (): typeof TypeScript => createRequire(import.meta.url)(packageFile("dist", "typescript.cjs"));

const inputPath = (script: string): string => `/${script.replace(/js$/, "ts")}`;

/** Returns JavaScript with inline source maps, or the first syntax error. Types are not checked. */
export function compileWithTsc(scripts: Scripts, asModule: boolean, legacyDecorators: boolean): Scripts | string {
  const ts = loadTsc();
  const texts = new Map([...scripts].map(([path, text]) => [inputPath(path), text]));
  const emitted = new Map<string, string>();
  const options: TypeScript.CompilerOptions = {
    target: ts.ScriptTarget.ES2022,
    module: asModule ? ts.ModuleKind.ESNext : ts.ModuleKind.CommonJS,
    moduleDetection: ts.ModuleDetectionKind.Force,
    experimentalDecorators: legacyDecorators,
    inlineSourceMap: true,
    noCheck: true,
    noLib: true,
    types: [],
  };
  // The compiler sees these texts and no file of this machine.
  const program = ts.createProgram([...texts.keys()], options, {
    getSourceFile: (path, version) =>
      texts.has(path) ? ts.createSourceFile(path, texts.get(path)!, version) : undefined,
    fileExists: (path) => texts.has(path),
    readFile: (path) => texts.get(path),
    writeFile: (path, text) => emitted.set(posix.relative("/", path), text),
    getDefaultLibFileName: () => "",
    getCurrentDirectory: () => "/",
    getCanonicalFileName: (path) => path,
    useCaseSensitiveFileNames: () => true,
    getNewLine: () => "\n",
  });
  const [error] = program.getSyntacticDiagnostics();
  if (error) {
    const line = error.file.getLineAndCharacterOfPosition(error.start).line + 1;
    return `${error.file.fileName.slice(1)}:${line}: error: ${ts.flattenDiagnosticMessageText(error.messageText, " ")}`;
  }
  program.emit();
  return emitted;
}
