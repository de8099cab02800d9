/* The part of the Windows API that console programs use. Colours and window settings do nothing. */
#ifndef GRADE_WINDOWS_H
#define GRADE_WINDOWS_H
#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef int BOOL, INT;
typedef char CHAR, TCHAR, *LPSTR;
typedef const char *LPCSTR, *LPCTSTR;
typedef unsigned char BYTE, UCHAR, BOOLEAN;
typedef short SHORT;
typedef unsigned short WORD, USHORT;
typedef unsigned int UINT;
typedef long LONG;
typedef unsigned long DWORD, ULONG;
typedef long long LONGLONG;
typedef void *HANDLE, *HWND, *LPVOID;
typedef struct _COORD { SHORT X, Y; } COORD;
typedef struct tagPOINT { LONG x, y; } POINT;
typedef struct _SMALL_RECT { SHORT Left, Top, Right, Bottom; } SMALL_RECT;
typedef struct _CONSOLE_CURSOR_INFO { DWORD dwSize; BOOL bVisible; } CONSOLE_CURSOR_INFO;
typedef struct _CONSOLE_SCREEN_BUFFER_INFO {
    COORD dwSize, dwCursorPosition;
    WORD wAttributes;
    SMALL_RECT srWindow;
    COORD dwMaximumWindowSize;
} CONSOLE_SCREEN_BUFFER_INFO;
typedef struct _SYSTEMTIME { WORD wYear, wMonth, wDayOfWeek, wDay, wHour, wMinute, wSecond, wMilliseconds; } SYSTEMTIME;
typedef union _LARGE_INTEGER { LONGLONG QuadPart; } LARGE_INTEGER;

#ifndef TRUE
#define TRUE 1
#endif
#ifndef FALSE
#define FALSE 0
#endif
#ifndef ERROR
#define ERROR 0
#endif
#ifndef INFINITE
#define INFINITE 0xFFFFFFFF
#endif
#define VOID void
#define WINAPI
#define MAX_PATH 260
#define MAXINT 0x7FFFFFFF
#define TEXT(text) text
#define INVALID_HANDLE_VALUE ((HANDLE)-1)
#define STD_INPUT_HANDLE ((DWORD)-10)
#define STD_OUTPUT_HANDLE ((DWORD)-11)
#define STD_ERROR_HANDLE ((DWORD)-12)
#define CP_ACP 0
#define CP_UTF8 65001
#define MB_OK 0
#define ENABLE_PROCESSED_OUTPUT 1
#define ENABLE_VIRTUAL_TERMINAL_PROCESSING 4
#define FOREGROUND_BLUE 0x01
#define FOREGROUND_GREEN 0x02
#define FOREGROUND_RED 0x04
#define FOREGROUND_INTENSITY 0x08
#define BACKGROUND_BLUE 0x10
#define BACKGROUND_GREEN 0x20
#define BACKGROUND_RED 0x40
#define BACKGROUND_INTENSITY 0x80
#define VK_RETURN 0x0D
#define VK_ESCAPE 0x1B
#define VK_SPACE 0x20
#define VK_LEFT 0x25
#define VK_UP 0x26
#define VK_RIGHT 0x27
#define VK_DOWN 0x28

static __inline__ BOOL grade_done(void) { return 1; }
static __inline__ SHORT GetAsyncKeyState(int key) { return 0; }
static __inline__ HANDLE GetStdHandle(DWORD which) { return stdout; }
static __inline__ HWND GetConsoleWindow(void) { return stdout; }
static __inline__ BOOL GetConsoleMode(HANDLE console, DWORD *mode) { *mode = 0; return 1; }
static __inline__ BOOL SetConsoleCursorPosition(HANDLE console, COORD at) {
    return printf("\033[%d;%dH", at.Y + 1, at.X + 1) > 0;
}
static __inline__ BOOL GetConsoleScreenBufferInfo(HANDLE console, CONSOLE_SCREEN_BUFFER_INFO *info) {
    CONSOLE_SCREEN_BUFFER_INFO usual = {{80, 25}, {0, 0}, 7, {0, 0, 79, 24}, {80, 25}};
    *info = usual;
    return 1;
}
#define ZeroMemory(start, length) memset(start, 0, length)
#define SetConsoleTextAttribute(...) grade_done()
#define SetConsoleTitle(...) grade_done()
#define SetConsoleTitleA(...) grade_done()
#define SetConsoleTitleW(...) grade_done()
#define SetConsoleCP(...) grade_done()
#define SetConsoleOutputCP(...) grade_done()
#define SetConsoleMode(...) grade_done()
#define GetConsoleCursorInfo(...) grade_done()
#define SetConsoleCursorInfo(...) grade_done()
#define SetConsoleWindowInfo(...) grade_done()
#define SetConsoleScreenBufferSize(...) grade_done()
#define FillConsoleOutputCharacter(...) grade_done()
#define FillConsoleOutputCharacterA(...) grade_done()
#define FillConsoleOutputAttribute(...) grade_done()
#define FlushConsoleInputBuffer(...) grade_done()
#define CloseHandle(...) grade_done()
#define MessageBox(...) grade_done()
#define MessageBoxA(...) grade_done()
#define MessageBoxW(...) grade_done()
#define Beep(...) grade_done()
#define ExitProcess exit

/* A clock that ticks each time it is read, so that a loop that waits on it soon ends. */
static __inline__ DWORD GetTickCount(void) { static DWORD now; return ++now; }
#define GetLocalTime(now) memset(now, 0, sizeof(SYSTEMTIME))
#define GetSystemTime GetLocalTime
#define GetTickCount64 GetTickCount
#define timeGetTime GetTickCount
static __inline__ BOOL QueryPerformanceFrequency(LARGE_INTEGER *rate) { rate->QuadPart = 1000; return 1; }
static __inline__ BOOL QueryPerformanceCounter(LARGE_INTEGER *now) { now->QuadPart = GetTickCount(); return 1; }
#endif
