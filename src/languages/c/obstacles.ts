import { posix } from "node:path";
import type { CompileError, Obstacle, SourceFile } from "../../model/program.ts";
import { isOwnModule, resembles } from "../errors/obstacles.ts";
import { stemOf } from "../source/paths.ts";
import type { Source } from "../source/sources.ts";
import { defines } from "./functions.ts";
import { isLibraryHeader, STANDARD_C, STANDARD_CPP } from "./headers.ts";
import { includesOf, libraryHeader } from "./includes.ts";

const NO_HEADER = /^(.+): No such file or directory|^'(.+)' file not found/;
/** Libraries that students include with quotes, as they do their own files. */
const KNOWN_LIBRARY =
  /^(?:graphics|easyx|ege|winbgim|acllib|raylib|cs50|p?d?n?curses|(?:free)?glut|glfw3|afx\w*|atl\w+|unistd|sdl\w*)\.h$|^(?:sdl\d?|sfml|gl|glfw|opencv\d?|boost|gtk|gtest|fmt|eigen|allegro\d?|qt\w+)[\\/]/i;
const NEWER_HEADER = /^(?:format|print|generator|mdspan|flat_map|flat_set|expected|stdfloat|stdbit\.h|stdckdint\.h)$/;
const NEWER_NAME =
  /^'(format|print|println|to|zip|enumerate|cartesian_product|contains|fold_left)' is not a member of 'std(?:::[\w:]+)?'/;
const OTHER_SYNTAX: Readonly<Record<string, RegExp>> = {
  "Visual C++": /\bfor each ?\(|\b(?:_?_asm\s*\{|__try\b|__declspec\b|__int(?:8|16)\b|gcnew\b|__super\b)/,
  "C++23": /^\s*import +(?:std|<)|\( ?this +(?:const +)?auto\b/,
};
const UNKNOWN_NAME =
  /^'(\w+)' (?:was not declared|undeclared|does not name a)|^(?:unknown type name|use of undeclared identifier|undefined reference to) [`'](\w+)/;
/** How the Windows API names its functions, types and constants. The stand-in header has only the usual ones. */
const WINDOWS_NAME =
  /^(?:(?:Get|Set|Read|Write|Fill|Flush|Peek|Scroll|Alloc|Free)\w*(?:Console|Window|Key|Cursor|System|Module|Message|DC|Pixel)\w*|(?:Message(?:Box|Beep)|PlaySound|(?:Create|Find|Show|Move)(?:Window|Thread)\w*|WaitFor\w+Objects?|MultiByteToWideChar|WideCharToMultiByte|mciSendString)[AW]?|H(?:WND|DC|INSTANCE|BRUSH|PEN)|LP[A-Z]+|WINAPI|CALLBACK|INPUT_RECORD|(?:VK|WM|MB|SW|CONSOLE|ENABLE)_\w+)$/;
const MICROSOFT_FUNCTION = /^_?(?:(?:str|wcs|mem|_t)[a-z]+|[a-z]*(?:printf|scanf|time|toa|open|env)|rand|qsort)_s$/;

/** The obstacle behind a header that was not found, unless it is the student's own or a misspelt standard one. */
export function missingHeader({ message, location }: CompileError, files: readonly SourceFile[]): Obstacle | undefined {
  const subject = NO_HEADER.exec(message)?.slice(1).find(Boolean);
  if (!subject) return undefined;
  if (KNOWN_LIBRARY.test(subject)) return { kind: "missing-library", subject };
  if (NEWER_HEADER.test(subject)) return { kind: "other-toolchain", subject: `<${subject}>` };
  if (!/include\s*</.test(location?.source ?? "")) return undefined;
  const standard = [...STANDARD_C, ...STANDARD_CPP, "conio.h", "windows.h"];
  const stems = files.map(({ path }) => stemOf(path));
  const own = !subject.includes("/") && isOwnModule(stemOf(subject), stems);
  const misspelt = resembles(subject, standard) || resembles(stemOf(subject), standard.map(stemOf));
  return own || misspelt ? undefined : { kind: "missing-library", subject };
}

/** Why the first error may not be the student's. */
export function obstacleBehind(
  error: CompileError,
  sources: readonly Source[],
  files: readonly SourceFile[],
): Obstacle | undefined {
  const { message, location } = error;
  if (NO_HEADER.test(message)) return missingHeader(error, files);
  const newer = NEWER_NAME.exec(message)?.[1];
  if (newer) return { kind: "other-toolchain", subject: `std::${newer}` };
  const source = sources.find(({ path }) => path === location?.file);
  const line = source?.code.split("\n")[location!.line - 1]?.slice(0, 300) ?? "";
  const syntax = Object.keys(OTHER_SYNTAX).find((name) => OTHER_SYNTAX[name]!.test(line));
  if (syntax) return { kind: "other-toolchain", subject: syntax };

  const name = UNKNOWN_NAME.exec(message)?.slice(1).find(Boolean);
  if (!name || defines(sources, name)) return undefined;
  if (MICROSOFT_FUNCTION.test(name)) return { kind: "other-toolchain", subject: `Visual C++ (${name})` };
  const includes = sources.flatMap(includesOf);
  if (WINDOWS_NAME.test(name) && includes.some((include) => libraryHeader(include) === "windows.h")) {
    return { kind: "missing-library", subject: `windows.h (${name})` };
  }
  // The library's header is installed, but the library is not linked.
  const library = includes.find(
    (include) =>
      KNOWN_LIBRARY.test(include.name) && !isLibraryHeader(include.name) && posix.basename(include.name) !== "unistd.h",
  );
  return library && message.startsWith("undefined") ? { kind: "missing-library", subject: library.name } : undefined;
}
