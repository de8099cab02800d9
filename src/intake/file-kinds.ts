import { CODE_EXTENSIONS, endingOf } from "../languages/recover/code-names.ts";

/** What a name says of a file. `other` is kept, since it may be data or a language that the config adds. */
export type FileKind = "source" | "header" | "archive" | "document" | "library" | "product" | "other";

const EXTENSIONS: Readonly<Record<Exclude<FileKind, "other">, string>> = {
  ...CODE_EXTENSIONS,
  archive: "zip rar 7z tar gz tgz bz2 xz",
  document:
    "doc docx wps odt rtf pages pdf ppt pptx xls xlsx vsd vsdx xmind png jpg jpeg gif bmp webp heic ico psd " +
    "mp4 mov avi mkv wmv flv webm mp3 wav ttf otf",
  library: "class jar",
  product: "exe dll so dylib o obj a lib pyc pdb idb ilk pch gch ipch sdf suo ncb db opendb tlog iobj ipdb",
};

const KINDS = new Map(
  Object.entries(EXTENSIONS).flatMap(([kind, list]) => list.split(" ").map((each) => [each, kind as FileKind])),
);

/** Folders that tools fill, in which no student writes code. */
export const TOOL_FOLDERS = [
  "__MACOSX .git .grade .svn .vs .vscode .idea .metadata .settings .gradle .cache .history",
  ".ipynb_checkpoints __pycache__ .venv venv site-packages node_modules CMakeFiles ipch",
].flatMap((names) => names.split(" "));

export function fileKind(name: string): FileKind {
  return KINDS.get(endingOf(name)) ?? "other";
}

/** The name without its extension; `.tar.gz` is one. */
export function stem(name: string): string {
  return name.replace(/(?<=[^.])(\.tar)?\.[a-z0-9+]*[a-z+][a-z0-9+]*$/i, "");
}

/** Left by the system or an editor, in a class's folder as much as in a student's. */
export function isSystemLitter(name: string): boolean {
  return /^(\._.*|~\$.*|\.~lock\..*|\.git[a-z]*|\.(DS_Store|svn|vs|vscode|idea|keep)|__MACOSX|__pycache__|Thumbs\.db|desktop\.ini)$/i.test(
    name,
  );
}

/** An IDE's output folder. Now and then a student keeps the only sources there. */
export function isInBuildFolder(path: string): boolean {
  return /(^|\/)(debug|release|x64|x86|cmake-build-[^/]*)\//i.test(path);
}
