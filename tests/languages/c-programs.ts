import { expect } from "vitest";
import { gbk, utf16 } from "../support/encodings.ts";

const STDIO = "#include <stdio.h>\n";
const IOSTREAM = "#include <iostream>\nusing namespace std;\n";
const c = (body: string, top = "") => `${STDIO}${top}\nint main(void) { ${body} return 0; }\n`;
const OK = c('printf("ok");');
const CALLS_SEVEN = c('printf("%d", seven());', "int seven(void);");

/** Each is [what it does, files, the accommodations that it needs, its output, its input]. */
export const ACCOMMODATED = [
  [
    "throws Visual Studio's exception, shadows a template parameter and returns false for a pointer",
    {
      "a.cpp": `${IOSTREAM}template <class T> class Node { T value = 4;
          template <class T>
          friend void show(Node<T> &node); };
        template <class T> void show(Node<T> &node) { cout << node.value; }
        int *none() { return false; }
        int main() {
          Node<int> node; show(node);
          try { if (!none()) throw exception("empty"); } catch (exception &error) { cout << error.what(); }
        }`,
    },
    { "lenient-compiler": expect.stringContaining("a.cpp:4") },
    "4empty",
  ],
  [
    "passes temporaries by reference, orders a pointer against 0 and jumps past an initialiser",
    {
      "a.cpp": `${IOSTREAM}struct P { int x; P(int x) : x(x) {} };
        P after(P &p) { return P(p.x + 1); }
        bool show(P &p) { cout << p.x++; return true; }
        int main() {
          P *p = new P(1);
          if (show(P(p->x + (2)))) show(after(*p));
          if (p > 0) goto done;
          int steps = 0;
          cout << steps;
          done: return 0;
        }`,
    },
    { "lenient-compiler": expect.stringMatching(/a.cpp:8.*a.cpp:9.*a.cpp:10/) },
    "32",
  ],
  ["is GBK that is valid UTF-8 too", { "a.c": gbk(c('printf("%d", (int)sizeof "没路");')) }, {}, "5"],
  [
    "colours the console and moves its cursor",
    {
      "a.c": c(
        `HANDLE out = GetStdHandle(STD_OUTPUT_HANDLE); COORD at = {2, 3}; CONSOLE_CURSOR_INFO hidden = {1, FALSE};
         SetConsoleCursorInfo(out, &hidden); SetConsoleOutputCP(CP_UTF8); SetConsoleTitle(TEXT("maze"));
         SetConsoleTextAttribute(out, FOREGROUND_RED | FOREGROUND_INTENSITY); SetConsoleCursorPosition(out, at);
         free(malloc(1)); printf("ok");`,
        "#include <Windows.h>\n#include <process.h>\n#include <malloc.h>",
      ),
    },
    { "windows-header": "windows.h, process.h", "include-path": "Windows.h" },
    "\x1b[4;3Hok",
  ],
  [
    "starts from Visual Studio's template, without its headers",
    { "a.cpp": '#include "stdafx.h"\n#include "pch.h"\nint _tmain(int argc, _TCHAR* argv[]) { printf(_T("ok")); }' },
    { "windows-header": "stdafx.h, pch.h", "nonstandard-main": "_tmain" },
    "ok",
  ],
  [
    "starts from Visual Studio's template, with its headers",
    {
      "p/a.cpp": '#include "stdafx.h"\nint main() { printf("ok"); }',
      "p/stdafx.h": `#pragma once\n#include "targetver.h"\n${STDIO}#include <tchar.h>`,
      "p/stdafx.cpp": '#include "stdafx.h"',
      "p/targetver.h": "#include <SDKDDKVer.h>",
    },
    { "windows-header": "tchar.h, sdkddkver.h", "include-path": "SDKDDKVer.h" },
    "ok",
  ],
  [
    "passes sizes to scanf_s, or leaves them out",
    {
      "a.c": c(`char word[9], mark, rest[9]; int n, m;
        scanf_s("%s %c %*d %d %[^]x]", word, (unsigned)sizeof word, &mark, 1, &n, rest, 9);
        printf_s("%s%c%d%s", word, mark, n, rest);
        sscanf_s("q 7", "%c %d", &mark, &m); printf("%c%d", mark, m);`),
    },
    { "secure-functions": "scanf_s, sscanf_s, printf_s" },
    "go#5abq7",
    "go # 4 5 abx",
  ],
  [
    "uses the other _s functions in both their forms",
    {
      "a.cpp": c(`char a[20], b[20]; FILE *file; errno_t failed = fopen_s(&file, "absent", "r");
        gets_s(a); strcpy_s(b, a); strcat_s(b, 20, "!"); sprintf_s(a, "%s%d", b, !!failed);
        sprintf_s(b, sizeof b, "%s?", a); _itoa_s(12, a, 10); printf("%s%s", b, a);`),
    },
    { "secure-functions": "gets_s, sprintf_s, strcpy_s, strcat_s, fopen_s, _itoa_s, errno_t" },
    "a b!1?12",
    "a b\n",
  ],
  [
    "calls gets, itoa and strrev, and prints an __int64",
    {
      "a.cpp": c(`char a[20], b[20]; __int64 big = 1LL << 40; gets(a);
        printf("%s %s %I64d", strupr(strrev(a)), itoa(-42, b, 10), big);`),
    },
    { "windows-functions": "%I64d, gets, itoa, strupr, strrev, __int64" },
    "CBA -42 1099511627776",
    "abc\n",
  ],
  [
    "drops the rest of a line with fflush(stdin) and rewind(stdin)",
    {
      "a.c": c(`int n, m; scanf("%d", &n); fflush(stdin); scanf("%d", &m); rewind(stdin); rewind(stdin);
        printf("%d%d%c", n, m, getchar());`),
    },
    { "windows-functions": "fflush(stdin), rewind(stdin)" },
    "34#",
    "3 4\n#\n",
  ],
  [
    "has a void main that returns early",
    { "a.cpp": `${STDIO}void say() { printf("ok"); return; }\nvoid main() { say(); if (1) { return; } }` },
    { "nonstandard-main": "void main" },
    "ok",
  ],
  [
    "pauses before it reads, and the maze is still there",
    {
      "a.c": c(
        `int n, key; system("color 0A"); getch(); key = _getch(); while (getch() != '\\r'); while (!kbhit());
         while (kbhit()) getch(); system("PAUSE"); Sleep(60000); sleep(20); system("cls");
         scanf("%d", &n); printf("%d", n); system("pause>nul");`,
        "#include <conio.h>\n#include <stdlib.h>\n#include <unistd.h>",
      ),
    },
    { "windows-header": "conio.h", "no-waiting": "system, getch, _getch, kbhit, Sleep, sleep" },
    "\n123",
    "123\n",
  ],
  [
    "reads a menu choice with getch",
    { "a.c": c('int choice = getch(); printf("%c %d %d", choice, getch(), choice && 1);', "#include <conio.h>") },
    { "windows-header": "conio.h", "no-waiting": "getch" },
    "1 13 1",
    "1",
  ],
  [
    "offers Escape before it reads, and the maze is still there",
    { "a.c": c('int n, key = getch(); if (key == 27) return 1; scanf("%d", &n); printf("%d", n);') },
    { "no-waiting": "getch" },
    "123",
    "123\n",
  ],
  [
    "names a Windows locale, and a file on its own disk",
    {
      "a.cpp": c(
        'setlocale(LC_ALL, "chs"); std::locale chinese("chs"); wprintf(L"迷宫 %s", "D:\\\\lab\\\\maze.txt");',
        "#include <locale>",
      ),
    },
    { "windows-functions": 'locale "chs"', "data-path": "maze.txt" },
    "迷宫 maze.txt",
  ],
  [
    "misspells its includes",
    {
      "src/Main.C":
        '#include <STDIO.H>\n#include "..\\Inc\\stack.H"\n#include "D:\\lab\\queue.h"\n#include <pos.h>\nint main() { printf("%d", S + Q + P); }',
      "inc/Stack.h": "#define S 1",
      "inc/queue.h": "#define Q 2",
      "inc/pos.h": "#define P 4",
    },
    { "include-path": "STDIO.H, ..\\Inc\\stack.H, D:\\lab\\queue.h, pos.h", "file-extension": "src/Main.C" },
    "7",
  ],
  [
    "is in GBK, with a Chinese header and a character that ends in a backslash",
    {
      "迷宫.c": gbk(c('// 淺\nprintf("%s 没有通路，无法走出迷宫", NAME);', '#include "栈.h"')),
      "栈.h": '#define NAME "ok"',
    },
    { "source-encoding": "迷宫.c (GB18030)" },
    "ok 没有通路，无法走出迷宫",
  ],
  [
    "counts on a GBK character taking two bytes",
    { "a.cpp": gbk(c('char wall[] = "■"; /* 迷宫的墙 */ printf("%d", (int)sizeof wall);')) },
    { "source-encoding": "a.cpp (GB18030)" },
    "3",
  ],
  [
    "is in UTF-16, with a header that has a BOM",
    { "a.c": utf16(c("printf(WORD);", '#include "a.h"').replaceAll("\n", "\r\n")), "a.h": '\ufeff#define WORD "ok"' },
    { "source-encoding": "a.c (UTF-16LE), a.h (UTF-8 with BOM)" },
    "ok",
  ],
  [
    "follows the textbook: references in a .c file, OVERFLOW and uncast malloc",
    {
      "a.c": c(
        'SqStack S; printf("%d", InitStack(S));',
        `#include <malloc.h>\n#include <math.h>\n#define OK 1\ntypedef int Status;\ntypedef struct { int *base; } SqStack;
Status InitStack(SqStack &S) { S.base = malloc(8); if (!S.base) exit(OVERFLOW); return OK; }`,
      ),
    },
    { "c-as-cpp": "a.c", "implicit-headers": "OVERFLOW", "lenient-compiler": "-fpermissive" },
    "1",
  ],
  [
    "names a struct without `struct` in a .c file",
    { "a.c": c('Pos at = {4}; printf("%d", at.x);', "struct Pos { int x; };") },
    { "c-as-cpp": "a.c" },
    "4",
  ],
  [
    'calls a .c file from C++ with no extern "C"',
    { "a.cpp": CALLS_SEVEN, "b.c": "int seven(void) { return 7; }" },
    { "c-as-cpp": "b.c" },
    "7",
  ],
  [
    "defines globals in a C header",
    {
      "a.c": c('bump(); printf("%d %d", count, steps[1]);', '#include "g.h"'),
      "b.c": '#include "g.h"\nvoid bump(void) { count++; }',
      "g.h": "int count;\nint steps[2] = {1, 2};\nvoid bump(void);",
    },
    { "shared-globals": expect.stringContaining("count") },
    "1 2",
  ],
  [
    "defines a vector in a C++ header",
    {
      "a.cpp": c('bump(); printf("%d", path[0]);', '#include "g.h"'),
      "b.cpp": '#include "g.h"\nvoid bump() { path.push_back(5); }',
      "g.h": "#include <vector>\nstd::vector<int> path;\nvoid bump();",
    },
    { "shared-globals": "path" },
    "5",
  ],
  [
    "includes a .c file",
    { "a.c": c('printf("%d", seven());', '#include "b.c"'), "b.c": "int seven(void) { return 7; }" },
    { "included-source": "b.c" },
    "7",
  ],
  [
    "relies on headers that iostream brings on Windows",
    {
      "a.cpp": `${IOSTREAM}int main() { int a[2]; memset(a, 0, sizeof a); a[0] = INT_MAX; reverse(a, a + 2); cout << a[1] << sqrt(4.0); }`,
    },
    { "implicit-headers": "string.h, limits.h, algorithm, math.h" },
    "21474836472",
  ],
  [
    "uses bool, atof and max in C with no header",
    { "a.c": c('bool yes = true; printf("%d %.1f", max(yes, 0), atof("1.5"));') },
    { "implicit-headers": expect.stringMatching(/stdbool\.h.*stdlib\.h/) },
    "1 1.5",
  ],
  [
    "falls off the end of a function",
    { "a.cpp": c('push(1); push(2); printf("%d", top);', "int top;\nint push(int n) { top += n; }") },
    { "missing-return": "push" },
    "3",
  ],
  [
    "names globals as the library does",
    {
      "a.cpp": `#include <cmath>\n#include <cstring>\n#include <vector>\n${IOSTREAM}struct Node { Node *next; int size; };
int y1, index, next[2] = {1, 2}, size = 3; Node end;
int main() { vector<int> v(2); end.next = &end; y1 = index = 1; cout << y1 + index + next[1] + size + v.size() + (v.end() - v.begin()) + end.next->size; }`,
    },
    { "lenient-compiler": expect.stringMatching(/y1.*index.*end.*next.*size/) },
    "11",
  ],
  [
    "is written for Visual C++ 6",
    {
      "a.cpp":
        "#include <iostream.h>\nmain() {\n for (int i = 0; i < 2; i++) cout << i;\n cout << i;\n for (i = 0; i < 1; i++) cout << endl; }",
    },
    { "windows-header": "iostream.h", "lenient-compiler": "for (int i …)" },
    "012\n",
  ],
  [
    "writes templates as Visual Studio allows",
    {
      "a.cpp": `#include <windows.h>\n#include <vector>\n${IOSTREAM}template <class T> struct Base { vector<T> items; };
template <class T> struct Stack : public Base<T> { T top() { items.push_back(7);
  vector<T>::iterator first = this->items.begin(); return *first; } };
int main() { cout << max(unsigned int(1), Stack<long>().top()); }`,
    },
    { "windows-header": "windows.h", "lenient-compiler": "a.cpp:7, a.cpp:8, a.cpp:6" },
    "7",
  ],
  [
    "compares a stream with NULL, as C++98 allows",
    { "a.cpp": c('std::ifstream file("absent"); if (file == NULL) printf("ok");', "#include <fstream>") },
    { "lenient-compiler": "-std=gnu++98" },
    "ok",
  ],
  [
    "has a plain inline function in C",
    { "a.c": c('int (*volatile call)(void) = seven; printf("%d", call());', "inline int seven(void) { return 7; }") },
    { "lenient-compiler": "inline" },
    "7",
  ],
  [
    "needs C++20",
    { "a.cpp": c('printf("%d", std::set<int>{1}.contains(1));', "#include <set>") },
    { "lenient-compiler": "-std=gnu++2a" },
    "1",
  ],
  [
    "leaves a broken draft beside the program",
    { "a.c": CALLS_SEVEN, "b.c": "int seven(void) { return 7; }", "notes.c": "to do: the queue" },
    { "skipped-files": "notes.c" },
    "7",
  ],
  [
    "keeps a copy of a file in another folder",
    { "p/a.c": CALLS_SEVEN, "p/b.c": "int seven(void) { return 7; }", "old/b.c": "int seven(void) { return 6; }" },
    { "skipped-files": "old/b.c" },
    "7",
  ],
  [
    "has two mains, and the one that reads needs the other's function",
    {
      "a.c": `int seven(void) { return 7; }\n${OK}`,
      "b.c": c('int n; scanf("%d", &n); printf("%d", n * seven());', "int seven(void);"),
    },
    { "chosen-main": "b.c" },
    "14",
    "2",
  ],
];

/** Each is [what it does, files, its output]. */
export const WELL_BEHAVED = [
  ["is plain C", { "a.c": OK }, "ok"],
  ["uses the maths library", { "a.c": c('volatile double x = 8; printf("%.0f", cbrt(x));', "#include <math.h>") }, "2"],
  ["is in several folders", { "src/a.c": CALLS_SEVEN, "src/lib/b.c": "int seven(void) { return 7; }" }, "7"],
  [
    "has its own itoa, Sleep and getch",
    {
      "a.c": c(
        'printf("%d", itoa(1) + Sleep() + getch());',
        "int itoa(int n) { return n; }\nint Sleep() { return 2; }\nint getch() { return 4; }",
      ),
    },
    "7",
  ],
  [
    "only talks about Windows",
    { "a.c": c('/* void main, getch() */ printf("system(\\"pause\\") scanf_s");') },
    'system("pause") scanf_s',
  ],
  [
    "includes a grid from a text file",
    { "a.c": c('int grid[] = {\n#include "grid.txt"\n}; printf("%d", grid[1]);'), "grid.txt": "1, 2" },
    "2",
  ],
  [
    "links C to C++ properly",
    {
      "a.cpp": c('printf("%d", seven());', 'extern "C" int seven(void);'),
      "b.c": "int seven(void) { int new = 7; return new; }",
    },
    "7",
  ],
  [
    "starts threads",
    { "a.cpp": c('std::thread a([] {}), b([] {}); a.join(); b.join(); printf("ok");', "#include <thread>") },
    "ok",
  ],
];
