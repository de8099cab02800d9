// Root starts each program through this under --sandbox uid. It only gives up rights, so it is not setuid.
//
//   confiner landlock                   succeeds if the kernel has a usable Landlock
//   confiner kill UID SPARE_UID         ends every process of UID
//   confiner run UID BUILD_GID BARRED_GID FILTER [WRITABLE...] -- COMMAND...
//
// With no WRITABLE path, Landlock is not used. Its constants are written out, since older headers lack them.
#define _GNU_SOURCE
#include <fcntl.h>
#include <grp.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <unistd.h>

enum { CREATE_RULESET = 444, ADD_RULE = 445, RESTRICT_SELF = 446, ASK_VERSION = 1, PATH_BENEATH = 1 };
// Earlier versions let a program set the length of any file that others may write.
enum { FIRST_WITH_TRUNCATE = 3 };
enum { WRITE_FILE = 1 << 1, MAKE_REMOVE_AND_MOVE = 0x3ff0, TRUNCATE = 1 << 14 };
enum { SECCOMP_FILTER = 2 };

static void check(int succeeded, const char *step) {
  if (succeeded) return;
  fprintf(stderr, "the confiner cannot %s: %m\n", step);
  exit(126);
}

static unsigned id_of(const char *text) {
  unsigned id = atoi(text);
  check(id != 0, "act as root");
  return id;
}

static void limit_writes(char **paths, char **end) {
  uint64_t every_write = WRITE_FILE | MAKE_REMOVE_AND_MOVE | TRUNCATE;
  int ruleset = syscall(CREATE_RULESET, &every_write, sizeof every_write, 0);
  check(ruleset >= 0, "start Landlock");
  for (; paths < end; paths++) {
    struct __attribute__((packed)) { uint64_t access; int32_t descriptor; } rule;
    struct stat stats;
    rule.descriptor = open(*paths, O_PATH | O_CLOEXEC);
    check(rule.descriptor >= 0 && !fstat(rule.descriptor, &stats), "open a writable path");
    rule.access = S_ISDIR(stats.st_mode) ? every_write : WRITE_FILE | TRUNCATE;
    check(!syscall(ADD_RULE, ruleset, PATH_BENEATH, &rule, 0), "add a Landlock rule");
  }
  check(!syscall(RESTRICT_SELF, ruleset, 0), "apply Landlock");
}

static void limit_calls(const char *file) {
  uint64_t instructions[256];
  ssize_t bytes = read(open(file, O_RDONLY | O_CLOEXEC), instructions, sizeof instructions);
  check(bytes > 0, "read its seccomp filter");
  struct { unsigned short length; void *start; } filter = {bytes / sizeof *instructions, instructions};
  check(!prctl(PR_SET_SECCOMP, SECCOMP_FILTER, &filter, 0, 0), "set a seccomp filter");
}

// The effective id lets this signal the user's processes, and the spare real id stops them from signalling it first.
static int kill_all(uid_t uid, uid_t spare) {
  check(!setresuid(spare, uid, spare), "change user");
  kill(-1, SIGKILL);
  return 0;
}

int main(int argc, char **argv) {
  if (argc == 2 && !strcmp(argv[1], "landlock")) return syscall(CREATE_RULESET, NULL, 0, ASK_VERSION) < FIRST_WITH_TRUNCATE;
  if (argc == 4 && !strcmp(argv[1], "kill")) return kill_all(id_of(argv[2]), id_of(argv[3]));
  check(argc > 7 && !strcmp(argv[1], "run"), "read its arguments");
  char **writable = argv + 6, **end = writable;
  while (*end && strcmp(*end, "--")) end++;
  check(*end && end[1], "find its command");

  uid_t uid = id_of(argv[2]);
  gid_t groups[] = {id_of(argv[3]), id_of(argv[4])};
  check(!prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "give up new privileges");
  if (writable < end) limit_writes(writable, end);
  limit_calls(argv[5]);
  check(!setgroups(2, groups) && !setgid(uid) && !setuid(uid), "change user");
  execvp(end[1], end + 1);
  check(0, "start its command");
}
