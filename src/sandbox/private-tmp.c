// Preloaded under --sandbox uid, where /tmp cannot be written. It sends paths in /tmp to the scratch folder, as
// bubblewrap's link does. It protects nothing: a program that goes round it is refused by the kernel.
//
// GRADE_TMP is the scratch folder. GRADE_TMP_KEPT lists, as /one/two/, the names in /tmp that hold a build or a tool.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// Every argument of these functions is an integer or a pointer, so one signature passes them all on.
typedef long Function(long, long, long, long, long);

static long moved(long argument, char *buffer) {
  const char *path = (const char *)argument;
  if (!path || strncmp(path, "/tmp", 4) || (path[4] && path[4] != '/')) return argument;
  const char *scratch = getenv("GRADE_TMP"), *kept = getenv("GRADE_TMP_KEPT"), *rest = path + 4;
  if (!scratch || !kept) return argument;
  if (*rest) {
    snprintf(buffer, PATH_MAX, "/%.*s/", (int)strcspn(rest + 1, "/"), rest + 1);
    if (strstr(kept, buffer)) return argument;
  }
  return snprintf(buffer, PATH_MAX, "%s%s", scratch, rest) < PATH_MAX ? (long)buffer : argument;
}

#define REPLACE(name, body) \
  Function replaced_##name __asm__(#name); \
  long replaced_##name(long a, long b, long c, long d, long e) { \
    static Function *real; \
    if (!real) real = (Function *)dlsym(RTLD_NEXT, #name); \
    char one[PATH_MAX], two[PATH_MAX]; \
    body \
  }
#define PATH_FIRST(name) REPLACE(name, return real(moved(a, one), b, c, d, e);)
#define PATH_SECOND(name) REPLACE(name, return real(a, moved(b, one), c, d, e);)
#define TWO_PATHS(name) REPLACE(name, return real(moved(a, one), moved(b, two), c, d, e);)
// The caller reads the chosen name from its own template.
#define TEMPLATE(name) \
  REPLACE(name, long path = moved(a, one); long result = real(path, b, c, d, e); \
          if (path != a) strcpy((char *)a + strlen("/tmp"), one + strlen(getenv("GRADE_TMP"))); \
          return result == path ? a : result;)
#define WITH_64(kind, name) kind(name) kind(name##64)

WITH_64(PATH_FIRST, open) WITH_64(PATH_FIRST, creat) WITH_64(PATH_FIRST, fopen) WITH_64(PATH_FIRST, freopen)
WITH_64(PATH_FIRST, stat) WITH_64(PATH_FIRST, lstat) WITH_64(PATH_FIRST, truncate) WITH_64(PATH_FIRST, scandir)
PATH_FIRST(__open_2) PATH_FIRST(__open64_2) PATH_FIRST(access) PATH_FIRST(chmod) PATH_FIRST(chdir) PATH_FIRST(opendir)
PATH_FIRST(mkdir) PATH_FIRST(rmdir) PATH_FIRST(unlink) PATH_FIRST(remove) PATH_FIRST(realpath)
WITH_64(PATH_SECOND, openat) WITH_64(PATH_SECOND, fstatat) WITH_64(PATH_SECOND, __xstat) WITH_64(PATH_SECOND, __lxstat)
PATH_SECOND(statx) PATH_SECOND(faccessat) PATH_SECOND(mkdirat) PATH_SECOND(unlinkat)
TWO_PATHS(rename) TWO_PATHS(link)
WITH_64(TEMPLATE, mkstemp) WITH_64(TEMPLATE, mkostemp) WITH_64(TEMPLATE, mkstemps) TEMPLATE(mkdtemp)

// The C library's own ignores TMPDIR.
FILE *tmpfile(void) {
  char name[] = "/tmp/tmpfXXXXXX";
  int descriptor = mkstemp(name);
  if (descriptor < 0) return NULL;
  unlink(name);
  return fdopen(descriptor, "w+");
}
FILE *replaced_tmpfile64(void) __asm__("tmpfile64");
FILE *replaced_tmpfile64(void) { return tmpfile(); }
