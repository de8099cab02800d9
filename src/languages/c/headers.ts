import windows from "./stand-ins/windows.h?raw";

const words = (text: string): string[] => text.split(" ");
const including = (names: string): string =>
  words(names)
    .map((name) => `#include <${name}>\n`)
    .join("");

const C_HEADERS = words(
  "assert ctype errno float limits locale math setjmp signal stdarg stddef stdint stdio stdlib string time wchar",
);
const CPP_HEADERS =
  "algorithm array bitset chrono deque fstream functional iomanip iostream istream iterator limits list map memory numeric " +
  "ostream queue random set sstream stack stdexcept string tuple unordered_map unordered_set utility vector";

export const EVERYTHING = "bits/stdc++.h";
export const STANDARD_C = new Set([...C_HEADERS, "stdbool"].map((name) => `${name}.h`));
export const STANDARD_CPP = new Set([...words(CPP_HEADERS), ...C_HEADERS.map((name) => `c${name}`), EVERYTHING]);

const EMPTY =
  "conio.h dos.h io.h direct.h crtdbg.h targetver.h sdkddkver.h mmsystem.h corecrt.h sal.h winuser.h synchapi.h";
const beforeNamespaces = (name: string): [string, string] => [`${name}.h`, `${including(name)}using namespace std;\n`];

/** Each is used only where the toolchain has no such header. The functions come from `functions.ts`. */
export const STAND_INS: ReadonlyMap<string, string> = new Map([
  ...words(EMPTY).map((name): [string, string] => [name, ""]),
  ...words("windows.h windef.h winbase.h wincon.h minwindef.h").map((name): [string, string] => [name, windows]),
  ...words("process.h alloc.h corecrt_malloc.h").map((name): [string, string] => [name, including("stdlib.h")]),
  ...words("stdafx.h pch.h").map((name): [string, string] => [name, including("stdio.h tchar.h")]),
  ...words("iostream fstream iomanip").map(beforeNamespaces),
  ["mem.h", including("string.h")],
  [
    "tchar.h",
    `#pragma once\n${including("string.h")}typedef char TCHAR, _TCHAR;\n#define _T(text) text\n#define _tprintf printf\n#define _tcslen strlen\n`,
  ],
]);

/** Linux has these, and macOS does not. */
export const GNU_STAND_INS: ReadonlyMap<string, string> = new Map([
  ["malloc.h", including("stdlib.h")],
  [EVERYTHING, including([...STANDARD_CPP].filter((name) => name !== EVERYTHING).join(" "))],
]);

export function isLibraryHeader(name: string): boolean {
  return [STANDARD_C, STANDARD_CPP, STAND_INS, GNU_STAND_INS].some((names) => names.has(name)) || name === "memory.h";
}

const C_NAMES = {
  "stdio.h":
    "printf scanf puts putchar getchar fprintf fscanf sprintf snprintf sscanf fopen fclose freopen fgets fputs fgetc fputc getc ungetc feof fflush perror FILE EOF stdin stdout stderr",
  "stdlib.h":
    "malloc calloc realloc free exit abort system rand srand atoi atol atof strtol abs labs qsort NULL size_t RAND_MAX EXIT_SUCCESS EXIT_FAILURE",
  "string.h":
    "memset memcpy memmove memcmp strlen strcpy strncpy strcat strncat strcmp strncmp strchr strrchr strstr strtok strdup strcspn",
  "math.h": "sqrt pow fabs floor ceil round log log2 log10 exp sin cos hypot INFINITY M_PI",
  "time.h": "time clock time_t clock_t difftime CLOCKS_PER_SEC",
  "ctype.h": "isdigit isspace isalpha isalnum isupper islower toupper tolower",
  "limits.h": "INT_MAX INT_MIN UINT_MAX LONG_MAX LONG_MIN LLONG_MAX LLONG_MIN SHRT_MAX CHAR_MAX",
  "float.h": "DBL_MAX FLT_MAX",
  "stdint.h": "int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t INT32_MAX INT64_MAX SIZE_MAX",
  "stdbool.h": "bool true false",
  "assert.h": "assert",
  "locale.h": "setlocale LC_ALL",
};
/** Containers are left out: no compiler declares `vector` or `queue` through `iostream`. */
const CPP_NAMES = {
  algorithm:
    "sort stable_sort reverse find find_if fill fill_n count count_if copy min max min_element max_element remove remove_if unique for_each any_of all_of lower_bound upper_bound shuffle random_shuffle next_permutation",
  string: "string getline to_string stoi",
  utility: "pair make_pair swap",
  tuple: "tuple tie make_tuple",
  limits: "numeric_limits",
  memory: "unique_ptr shared_ptr make_unique make_shared",
  functional: "function greater",
  stdexcept: "runtime_error logic_error out_of_range invalid_argument overflow_error underflow_error",
  iterator: "back_inserter ostream_iterator istream_iterator",
};

const byName = (table: Record<string, string>): ReadonlyMap<string, string> =>
  new Map(Object.entries(table).flatMap(([header, names]) => words(names).map((name) => [name, header] as const)));

/** The header of each name that Windows compilers declare without being asked. */
export const HEADER_OF = { c: byName(C_NAMES), "c++": byName({ ...C_NAMES, ...CPP_NAMES }) };
