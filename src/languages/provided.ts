// Puts the staff's files together with a student's.
import { posix } from "node:path";
import type { SourceFile } from "../model/program.ts";
import { languageOf } from "./languages.ts";
import { extensionOf } from "./source/paths.ts";

/** TypeScript is compiled to a JavaScript file of the same name. */
const keyOf = (path: string): string =>
  `/${path
    .normalize()
    .toLowerCase()
    .replace(/\.([cm]?)ts$/, ".$1js")}`;

/** Code is found by its file's name, wherever it lies. Each package has an `__init__.py` of its own. */
function isCopy({ path }: SourceFile, original: SourceFile): boolean {
  const [key, name] = [keyOf(path), posix.basename(original.path)];
  const isFoundByName = name !== "__init__.py" && (languageOf(name) !== undefined || extensionOf(name) === ".jar");
  if (isFoundByName && key.endsWith(keyOf(name))) return true;
  // Python imports a package before a module of the same name.
  if (key.endsWith(keyOf(original.path).replace(/\.py$/, "/__init__.py")) && name !== "__init__.py") return true;
  return `${key}/`.startsWith(`${keyOf(original.path)}/`) || keyOf(original.path).startsWith(`${key}/`);
}

/** The folder of the submission that stands for the provided one: where the student keeps a copy of its files. */
function rootOf(files: readonly SourceFile[], provided: readonly SourceFile[]): string {
  const roots = files.flatMap(({ path }) =>
    provided.filter((each) => `/${path}`.endsWith(`/${each.path}`)).map((each) => path.slice(0, -each.path.length)),
  );
  return roots.sort((a, b) => a.length - b.length)[0] ?? "";
}

/** The student's files, less their copies of provided ones, and placed as they lie beside those. */
export function ownFilesOf(
  handedIn: readonly SourceFile[],
  provided: readonly SourceFile[],
  starter: readonly SourceFile[] = [],
): SourceFile[] {
  const root = rootOf(handedIn, provided);
  const isUntouched = ({ bytes }: SourceFile): boolean =>
    starter.some((each) => Buffer.compare(each.bytes, bytes) === 0);
  // The unpacked starter code may lie beside the edited copy.
  const files = handedIn.filter(
    (file) => !isUntouched(file) || !handedIn.some((other) => isCopy(other, file) && !isUntouched(other)),
  );
  const isInside = ({ path }: SourceFile): boolean => path.startsWith(root);
  const moved = files.filter(isInside).map((file) => ({ ...file, path: file.path.slice(root.length) }));
  const outside = files.filter((file) => !isInside(file) && !moved.some((other) => isCopy(file, other)));
  return [...moved, ...outside].filter((file) => !provided.some((original) => isCopy(file, original)));
}
