/* Finds leaks where LeakSanitizer cannot, since that needs ptrace. It is linked beside AddressSanitizer, and compiles as
   C and as C++. As in LeakSanitizer, a block has leaked if no pointer to it can be reached when the program ends. Any
   word that looks like a pointer counts as one, so a block that is still in use is never reported. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <link.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#define UNCHECKED __attribute__((no_sanitize("address", "bounds")))
#define MAX_BLOCKS (1L << 22)
#define MAX_REPORTS 3

#ifdef __cplusplus
extern "C" {
#endif
int __sanitizer_install_malloc_and_free_hooks(void (*)(const volatile void *, size_t), void (*)(const volatile void *));
int __sanitizer_get_ownership(const volatile void *);
size_t __sanitizer_get_allocated_size(const volatile void *);
void __asan_describe_address(void *);
void __real_exit(int);
extern void *__libc_stack_end;
extern char __libc_single_threaded __attribute__((weak));

typedef struct Block {
    uintptr_t start, end;
    struct Block *next; /* In the list of blocks to scan. */
    int reached;
} Block;

static Block *blocks, *unscanned;
static long count;
static int recording;
/* Set if the program calls exit, when its functions' variables are still in use. */
static void *live_stack;

/* Other threads' stacks are not scanned, so nothing is known of a program that has had any. */
static int has_threads(void) { return &__libc_single_threaded && !__libc_single_threaded; }

static void allocated(const volatile void *block, size_t size) {
    if (count == MAX_BLOCKS || has_threads()) recording = 0;
    if (recording) blocks[count++].start = (uintptr_t)block;
}

static void freed(const volatile void *block) {}

__attribute__((constructor(101))) static void start_recording(void) {
    int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE;
    blocks = (Block *)mmap(0, MAX_BLOCKS * sizeof(Block), PROT_READ | PROT_WRITE, flags, -1, 0);
    recording = blocks != MAP_FAILED && __sanitizer_install_malloc_and_free_hooks(allocated, freed);
}

void __wrap_exit(int status) {
    live_stack = __builtin_frame_address(0);
    __real_exit(status);
}

static int by_start(const void *a, const void *b) {
    uintptr_t first = ((const Block *)a)->start, second = ((const Block *)b)->start;
    return (first > second) - (first < second);
}

UNCHECKED static void scan(uintptr_t start, uintptr_t end) {
    uintptr_t *word = (uintptr_t *)((start + sizeof *word - 1) & ~(sizeof *word - 1));
    for (; (uintptr_t)(word + 1) <= end; word++) {
        long low = 0, high = count;
        if (*word < blocks[0].start) continue;
        while (high - low > 1) {
            long middle = (low + high) / 2;
            if (blocks[middle].start <= *word) low = middle;
            else high = middle;
        }
        if (*word > blocks[low].end || blocks[low].reached) continue;
        blocks[low].reached = 1;
        blocks[low].next = unscanned;
        unscanned = &blocks[low];
    }
}

static int scan_globals(struct dl_phdr_info *module, size_t size, void *unused) {
    int index;
    if (strstr(module->dlpi_name, "libasan")) return 0;
    for (index = 0; index < module->dlpi_phnum; index++) {
        const ElfW(Phdr) *part = &module->dlpi_phdr[index];
        uintptr_t start = part->p_type == PT_TLS ? (uintptr_t)module->dlpi_tls_data : module->dlpi_addr + part->p_vaddr;
        int is_data = part->p_type == PT_TLS || (part->p_type == PT_LOAD && (part->p_flags & PF_W));
        if (is_data && start) scan(start, start + part->p_memsz);
    }
    return 0;
}

/* It runs after the program's own destructors and exit handlers. */
__attribute__((destructor(101))) static void report_leaks(void) {
    static const char heading[] = "\nERROR: leaked block\n";
    long index, kept = 0, reports = 0;
    if (!recording || has_threads()) return;
    recording = 0;
    for (index = 0; index < count; index++)
        if (__sanitizer_get_ownership((void *)blocks[index].start)) blocks[kept++].start = blocks[index].start;
    qsort(blocks, kept, sizeof(Block), by_start);
    for (index = count = 0; index < kept; index++) {
        if (count > 0 && blocks[count - 1].start == blocks[index].start) continue;
        blocks[count].start = blocks[index].start;
        blocks[count].end = blocks[count].start + __sanitizer_get_allocated_size((void *)blocks[count].start);
        count++;
    }
    if (count == 0) return;

    dl_iterate_phdr(scan_globals, 0);
    if (live_stack) scan((uintptr_t)live_stack, (uintptr_t)__libc_stack_end);
    while (unscanned) {
        Block *block = unscanned;
        unscanned = block->next;
        scan(block->start, block->end);
    }
    for (index = 0; index < count && reports < MAX_REPORTS; index++) {
        if (blocks[index].reached) continue;
        reports++;
        /* The program may have a function of its own named write. */
        syscall(SYS_write, 2, heading, sizeof heading - 1);
        __asan_describe_address((void *)blocks[index].start);
    }
}
#ifdef __cplusplus
}
#endif
