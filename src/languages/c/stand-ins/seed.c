/* Makes a program's random numbers follow GRADE_SEED, by fixing all that it might seed them from. It compiles as C and
   as C++. Each function is weak, so that a student's own of the same name wins. */
#ifdef __linux__
#include <stdlib.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#define REPLACES(symbol) __asm__(symbol) __attribute__((weak))
#define SECOND 1000000000LL

static unsigned seed(void) {
    const char *text = getenv("GRADE_SEED");
    return text ? (unsigned)atol(text) : 1;
}

__attribute__((constructor(101))) static void seed_rand(void) { srand(seed()); }

/* For its first quarter of a second the clock moves a microsecond at each reading, so that seeds repeat.
   Then it catches up with real time, so that a loop that waits on it ends. */
static long long nanoseconds(void) {
    static long long start, shown;
    struct timespec now;
    long long real;
    syscall(SYS_clock_gettime, CLOCK_MONOTONIC, &now);
    real = now.tv_sec * SECOND + now.tv_nsec;
    if (!start) start = real;
    shown += 1000;
    if (real - start > SECOND / 4 && real - start > shown) shown = real - start;
    return shown + seed() * 1000LL;
}

int grade_clock_gettime(clockid_t id, struct timespec *now) REPLACES("clock_gettime");
int grade_clock_gettime(clockid_t id, struct timespec *now) {
    long long elapsed = nanoseconds();
    now->tv_sec = elapsed / SECOND + (id == CLOCK_REALTIME ? 1700000000 + seed() : 0);
    now->tv_nsec = elapsed % SECOND;
    return 0;
}

int grade_gettimeofday(struct timeval *now, void *zone) REPLACES("gettimeofday");
int grade_gettimeofday(struct timeval *now, void *zone) {
    struct timespec exact;
    grade_clock_gettime(CLOCK_REALTIME, &exact);
    now->tv_sec = exact.tv_sec;
    now->tv_usec = exact.tv_nsec / 1000;
    return 0;
}

time_t grade_time(time_t *copy) REPLACES("time");
time_t grade_time(time_t *copy) {
    struct timespec now;
    grade_clock_gettime(CLOCK_REALTIME, &now);
    if (copy) *copy = now.tv_sec;
    return now.tv_sec;
}

clock_t grade_clock(void) REPLACES("clock");
clock_t grade_clock(void) { return nanoseconds() / (SECOND / CLOCKS_PER_SEC); }

#ifndef GRADE_REAL_PID
int grade_getpid(void) REPLACES("getpid");
int grade_getpid(void) { return 4242; }
#endif

static unsigned entropy(void) {
    static unsigned short state[3];
    static int started;
    if (!started++) state[1] = (unsigned short)seed(), state[2] = (unsigned short)(seed() >> 16);
    return (unsigned)jrand48(state);
}

/* std::random_device::operator(), in libstdc++. */
unsigned grade_random_device(void *device) REPLACES("_ZNSt13random_device9_M_getvalEv");
unsigned grade_random_device(void *device) { return entropy(); }

unsigned grade_arc4random(void) REPLACES("arc4random");
unsigned grade_arc4random(void) { return entropy(); }

unsigned grade_arc4random_uniform(unsigned bound) REPLACES("arc4random_uniform");
unsigned grade_arc4random_uniform(unsigned bound) { return bound ? entropy() % bound : 0; }
#endif
