/* Functions of Windows compilers, linked in when a program needs one. It compiles as C and as C++.
   Those with their usual names are weak, so that a student's own function of the same name wins. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#ifdef __cplusplus
extern "C" {
#endif

int grade_system(const char *command) {
    static const char *const ignored[] = {"pause", "color", "title", "mode", "chcp", "read", "timeout", "stty", ""};
    char word[16] = "";
    size_t i;
    FILE *shell;
    if (!command) return 1;
    sscanf(command + strspn(command, " @"), "%15[A-Za-z/.]", word);
    for (i = 0; word[i]; i++) word[i] = (char)tolower(word[i]);
    /* A blank line keeps one screen's drawing apart from the next. */
    if (!strcmp(word, "cls") || !strcmp(word, "clear")) return putchar('\n') < 0;
    for (i = 0; i < sizeof ignored / sizeof *ignored; i++)
        if (!strcmp(word, ignored[i])) return 0;
    shell = popen(command, "w");
    return shell ? pclose(shell) : -1;
}

/* A digit is left for the maze, unless the caller is looking for one. */
int grade_getch(int wants_digits) {
    int key = getchar();
    if (isdigit(key) && !wants_digits) return ungetc(key, stdin), '\r';
    return key == EOF || key == '\n' ? '\r' : key;
}

/* Seldom true: loops that wait for a key end, and so do loops that drain the keyboard. */
int grade_kbhit(void) {
    static unsigned calls;
    return ++calls % 100000 == 0;
}

/* Even a long one only keeps the window open after the answer. INFINITE is left to the time limit. */
int grade_sleep(unsigned long milliseconds) {
    volatile int for_ever = milliseconds >= 0xFFFFFFFF;
    while (for_ever) {}
    return 0;
}

#ifndef _WIN32
#define WEAK __attribute__((weak))

#ifdef GRADE_NO_WAITING
#include <poll.h>
#include <unistd.h>
/* Nobody animates at half a minute a frame, so a wait that long is real. */
static int wait_if_long(double seconds) {
    return seconds < 30 ? 0 : poll(NULL, 0, seconds < 1e6 ? (int)seconds * 1000 : -1);
}
WEAK unsigned sleep(unsigned seconds) { return wait_if_long(seconds); }
WEAK int usleep(useconds_t microseconds) { return wait_if_long(microseconds / 1e6); }
WEAK int nanosleep(const struct timespec *time, struct timespec *left) { return wait_if_long(time->tv_sec); }
WEAK int thrd_sleep(const struct timespec *time, struct timespec *left) { return wait_if_long(time->tv_sec); }
#ifdef __linux__
WEAK int clock_nanosleep(clockid_t id, int absolute, const struct timespec *time, struct timespec *left) {
    return absolute ? 0 : wait_if_long(time->tv_sec);
}
#endif
#endif

#if defined GRADE_THREADS && defined __GLIBC__
#include <pthread.h>
/* A thread's stack would be as large as the main one's limit, and it counts as memory in full. */
__attribute__((constructor)) static void fit_thread_stacks(void) {
    pthread_attr_t defaults;
    pthread_attr_init(&defaults);
    pthread_attr_setstacksize(&defaults, 8 << 20);
    pthread_setattr_default_np(&defaults);
}
#endif

/* Each %s, %c and %[ is followed by a size, which plain scanf would take for the next pointer. Dev-C++ lets a
   program leave the size out, so only a value too small to be an address is taken for one. */
static int scan(FILE *stream, const char *text, const char *format, va_list list) {
    void *to[17] = {0};
    int count = 0, pending = 0;
    const char *at;
    for (at = strchr(format, '%'); at && count < 16; at = strchr(at + 1, '%')) {
        int stored = at[1] != '*' && at[1] != '%';
        at += 1 + strspn(at + 1, "*0123456789hlLjzt");
        if (!*at) break;
        if (stored) {
            void *next = va_arg(list, void *);
            if (pending && (size_t)next < 0x400000) next = va_arg(list, void *);
            to[count++] = next;
            pending = strchr("sc[", *at) != NULL;
        }
        if (*at == '[' && !(at = strchr(at + (at[1] == '^' ? 3 : 2), ']'))) break;
    }
#define TARGETS to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8], to[9], to[10], to[11], to[12], to[13], to[14], to[15]
    return text ? sscanf(text, format, TARGETS) : fscanf(stream, format, TARGETS);
}
#define SCAN(stream, text) { \
    va_list list; int count; \
    va_start(list, format); count = scan(stream, text, format, list); va_end(list); \
    return count; }
WEAK int scanf_s(const char *format, ...) SCAN(stdin, NULL)
WEAK int fscanf_s(void *stream, const char *format, ...) SCAN((FILE *)stream, NULL)
WEAK int sscanf_s(const char *text, const char *format, ...) SCAN(NULL, text)

char *grade_gets(char *line, size_t size) {
    size_t length = 0;
    int next;
    while ((next = getchar()) != EOF && next != '\n')
        if (length + 1 < size) line[length++] = (char)next;
    if (next == EOF && length == 0) return NULL;
    line[length] = 0;
    return line;
}

WEAK char *gets(char *line) { return grade_gets(line, (size_t)-1); }

WEAK char *strrev(char *text) {
    size_t left = 0, right = strlen(text);
    while (left + 1 < right) {
        char kept = text[left];
        text[left++] = text[--right];
        text[right] = kept;
    }
    return text;
}

char *grade_itoa(long value, char *text, int base) {
    int negative = value < 0 && base == 10;
    unsigned long rest = negative ? 0 - (unsigned long)value : value < 0 ? (unsigned)value : (unsigned long)value;
    char digits[66], *first = digits + 65;
    *first = 0;
    do *--first = "0123456789abcdefghijklmnopqrstuvwxyz"[rest % base];
    while (rest /= base);
    if (negative) *--first = '-';
    return strcpy(text, first);
}

char *grade_recase(char *text, int upper) {
    char *at;
    for (at = text; *at; at++) *at = (char)(upper ? toupper((unsigned char)*at) : tolower((unsigned char)*at));
    return text;
}
#endif

#ifdef __cplusplus
}
#endif
