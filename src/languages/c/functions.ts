// What Windows compilers' standard headers declare and Linux's do not. A program is given only the names that
// it uses and does not define, so none can clash with its own.
import type { Accommodation } from "../../model/program.ts";
import { type Source, wordsOf } from "../source/sources.ts";

export interface Supplied {
  readonly name: string;
  readonly kind: Accommodation["kind"];
  /** Goes before each file. */
  readonly declaration: string;
  /** It needs `support.c`. */
  readonly linked: boolean;
}

const SIZE = "__SIZE_TYPE__";
const linked = (prototype: string): string => `GRADE_EXTERN ${prototype};\n`;
const GETS = linked(`char *grade_gets(char *, ${SIZE})`);
const ITOA = linked("char *grade_itoa(long, char *, int)");
const RECASE = linked("char *grade_recase(char *, int)");
const STRREV = linked("char *strrev(char *)");
/** C++ may leave out the size of an array, so this picks the last of one or two arguments. */
const LAST = "#define GRADE_SECOND(a, b, ...) b\n#define GRADE_LAST(...) GRADE_SECOND(__VA_ARGS__, __VA_ARGS__, 0)\n";

/** Keys list the names that share a text. `$` stands for the name. */
const SECURE: Readonly<Record<string, string>> = {
  scanf_s: linked("int $(const char *, ...)"),
  fscanf_s: linked("int $(void *, const char *, ...)"),
  sscanf_s: linked("int $(const char *, const char *, ...)"),
  gets_s: `${GETS}#define GRADE_GETS(line, size, ...) grade_gets(line, size)\n#define $(...) GRADE_GETS(__VA_ARGS__, -1, 0)`,
  printf_s: "#define $ printf",
  fprintf_s: "#define $ fprintf",
  sprintf_s: `#ifdef __cplusplus
template <class... A> int $(char *to, const char *format, A... a) { return __builtin_sprintf(to, format, a...); }
template <class... A> int $(char *to, ${SIZE} size, const char *format, A... a) { return __builtin_snprintf(to, size, format, a...); }
#else
#define $ __builtin_snprintf
#endif`,
  strcpy_s: `${LAST}#define $(to, ...) (__builtin_strcpy(to, GRADE_LAST(__VA_ARGS__)), 0)`,
  strcat_s: `${LAST}#define $(to, ...) (__builtin_strcat(to, GRADE_LAST(__VA_ARGS__)), 0)`,
  strncpy_s: `#define $(to, size, from, count) (__builtin_snprintf(to, size, "%.*s", (int)(count), from), 0)`,
  memcpy_s: "#define $(to, size, from, count) (__builtin_memcpy(to, from, count), 0)",
  strtok_s: "#define $ strtok_r",
  fopen_s: "#define $(file, name, mode) ((*(file) = fopen(name, mode)) ? 0 : 2)",
  freopen_s: "#define $(file, name, mode, old) ((*(file) = freopen(name, mode, old)) ? 0 : 2)",
  localtime_s: "#define $(parts, time) (localtime_r(time, parts) ? 0 : 22)",
  "_itoa_s itoa_s": `${ITOA}${LAST}#define $(value, text, ...) (grade_itoa(value, text, GRADE_LAST(__VA_ARGS__)), 0)`,
  errno_t: "typedef int $;",
};

const WINDOWS: Readonly<Record<string, string>> = {
  gets: linked("char *$(char *)"),
  "itoa _itoa ltoa _ltoa": `${ITOA}#define $ grade_itoa`,
  "strupr _strupr": `${RECASE}#define $(text) grade_recase(text, 1)`,
  "strlwr _strlwr": `${RECASE}#define $(text) grade_recase(text, 0)`,
  strrev: STRREV,
  _strrev: `${STRREV}#define $ strrev`,
  "stricmp _stricmp strcmpi": "#define $ __builtin_strcasecmp",
  _strdup: "#define $ __builtin_strdup",
  _snprintf: "#define $ __builtin_snprintf",
  "putch _putch": "#define $ __builtin_putchar",
  "cprintf _cprintf": "#define $ __builtin_printf",
  _countof: "#define $(array) (sizeof(array) / sizeof(array)[0])",
  __max: "#define $(a, b) ((a) > (b) ? (a) : (b))",
  __min: "#define $(a, b) ((a) < (b) ? (a) : (b))",
  __int64: "#define $ long long",
  __int32: "#define $ int",
  "__cdecl __stdcall __fastcall": "#define $",
  "_inline __forceinline": "#define $ static __inline__",
  CLK_TCK: "#define $ CLOCKS_PER_SEC",
  "flushall _flushall": "#define $() fflush(stdout)",
};

const WAITING: Readonly<Record<string, string>> = {
  clrscr: "#define $() __builtin_putchar('\\n')",
};

const TABLES = [
  ["secure-functions", SECURE],
  ["windows-functions", WINDOWS],
  ["no-waiting", WAITING],
] as const;
const ALL: readonly Supplied[] = TABLES.flatMap(([kind, table]) =>
  Object.entries(table).flatMap(([names, text]) =>
    names
      .split(" ")
      .map((name) => ({ name, kind, declaration: text.replaceAll("$", name), linked: text.includes("GRADE_EXTERN") })),
  ),
);

/** Whether the program has a function, macro or variable of its own by this name. */
export function defines(sources: readonly Source[], name: string): boolean {
  const definition = new RegExp(
    String.raw`#[ \t]*define[ \t]+${name}\b|\b${name}\s{0,40}\([^(){};]{0,300}\)\s{0,40}(?:const\s{0,40})?\{|\b(?:int|char|bool|long)[ *]{1,9}${name} {0,9}[;=[,]`,
  );
  return sources.some((source) => wordsOf(source).has(name) && definition.test(source.code));
}

export function suppliedTo(sources: readonly Source[]): Supplied[] {
  // MinGW has them all.
  if (process.platform === "win32") return [];
  return ALL.filter(({ name }) => sources.some((source) => wordsOf(source).has(name)) && !defines(sources, name));
}

/** Names so common that they are supplied only after the compiler reports them missing. */
export const ON_REQUEST: Readonly<Record<string, string>> = {
  // The textbook's exit(OVERFLOW) relies on a constant in old math.h.
  OVERFLOW: "#define OVERFLOW 3",
  _OVERFLOW: "#define _OVERFLOW 3",
  UNDERFLOW: "#define UNDERFLOW 4",
  TRUE: "#define TRUE 1",
  FALSE: "#define FALSE 0",
  byte: "typedef unsigned char byte;",
  boolean: "typedef unsigned char boolean;",
  max: "#define max(a, b) ((a) > (b) ? (a) : (b))",
  min: "#define min(a, b) ((a) < (b) ? (a) : (b))",
  sleep: "#include <unistd.h>",
  usleep: "#include <unistd.h>",
};

export const LINKAGE = '#ifdef __cplusplus\n#define GRADE_EXTERN extern "C"\n#else\n#define GRADE_EXTERN\n#endif';
