#include "solver/platform/system.h"

#include <sched.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

enum { HUGE_PAGE = 2 << 20 };

/* The deepest searches take about 3 MiB, and under `ulimit -s unlimited` the default is 2. */
enum { THREAD_STACK = 8 << 20 };

double system_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

int system_cores(void)
{
    cpu_set_t allowed;
    long cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0
                     ? CPU_COUNT(&allowed)
                     : sysconf(_SC_NPROCESSORS_ONLN);
    return cores < 1 ? 1 : cores > SYSTEM_MAX_THREADS ? SYSTEM_MAX_THREADS : (int)cores;
}

bool system_start_thread(pthread_t *thread, void *(*run)(void *), void *argument)
{
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0) {
        return false;
    }
    pthread_attr_setstacksize(&attributes, THREAD_STACK);
    bool started = pthread_create(thread, &attributes, run, argument) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

/* The number after `label` at the start of a line of a file, times `unit`; or else `otherwise`. */
static size_t read_amount(const char *path, const char *label, size_t unit, size_t otherwise)
{
    FILE *file = fopen(path, "re");
    if (file == NULL) {
        return otherwise;
    }
    size_t amount = otherwise;
    for (char line[256]; fgets(line, sizeof line, file) != NULL;) {
        if (strncmp(line, label, strlen(label)) == 0) {
            char *digits = line + strlen(label);
            char *end;
            size_t number = strtoull(digits, &end, 10);
            amount = end != digits ? number * unit : otherwise;
            break;
        }
    }
    fclose(file);
    return amount;
}

static size_t within(size_t available, size_t limit, size_t used)
{
    size_t left = limit > used ? limit - used : 0;
    return left < available ? left : available;
}

size_t system_free_physical_memory(void)
{
    size_t machine = (size_t)sysconf(_SC_PHYS_PAGES) * (size_t)sysconf(_SC_PAGESIZE);
    size_t available = read_amount("/proc/meminfo", "MemAvailable:", 1024, machine);
    available = within(available, read_amount("/sys/fs/cgroup/memory.max", "", 1, SIZE_MAX),
                       read_amount("/sys/fs/cgroup/memory.stat", "anon ", 1, 0));
    return within(available,
                  read_amount("/sys/fs/cgroup/memory/memory.limit_in_bytes", "", 1, SIZE_MAX),
                  read_amount("/sys/fs/cgroup/memory/memory.stat", "total_rss ", 1, 0));
}

size_t system_free_memory(void)
{
    size_t available = system_free_physical_memory();
    struct rlimit limit;
    if (getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY) {
        available =
            within(available, limit.rlim_cur, read_amount("/proc/self/status", "VmSize:", 1024, 0));
    }
    return available;
}

static size_t whole_huge_pages(size_t size)
{
    return (size + HUGE_PAGE - 1) / HUGE_PAGE * HUGE_PAGE;
}

/* A small mapping is not padded: where huge pages are the default, it would take a whole one. */
static size_t mapped_size(size_t size)
{
    return size < HUGE_PAGE ? size : whole_huge_pages(size);
}

static char *map_pages(size_t size)
{
    void *mapped = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return mapped != MAP_FAILED ? mapped : NULL;
}

void *system_map(size_t size)
{
    size = mapped_size(size);
    if (size < HUGE_PAGE) {
        return map_pages(size);
    }
    /* Huge pages must be aligned: map one more than is needed, and trim both ends. */
    char *mapped = map_pages(size + HUGE_PAGE);
    if (mapped == NULL) {
        return NULL;
    }
    size_t before = -(uintptr_t)mapped % HUGE_PAGE;
    if (before > 0) {
        munmap(mapped, before);
    }
    munmap(mapped + before + size, HUGE_PAGE - before);
    return mapped + before;
}

void system_unmap(void *memory, size_t size)
{
    if (memory != NULL) {
        munmap(memory, mapped_size(size));
    }
}

void system_prefer_huge_pages(void *memory, size_t offset, size_t size)
{
    offset = whole_huge_pages(offset);
    if (offset < size) {
        madvise((char *)memory + offset, size - offset, MADV_HUGEPAGE);
    }
}
