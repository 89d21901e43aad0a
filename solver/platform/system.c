#ifndef _GNU_SOURCE
#define _GNU_SOURCE /* NOLINT: for sched_getaffinity */
#endif
#include "solver/platform/system.h"

#include <sched.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

#include "solver/platform/cgroup.h"
#include "solver/platform/files.h"

static uint64_t least(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

double system_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

int system_cores(void)
{
#ifdef BITSOLVE_PORTABLE
    return 1;
#else
    cpu_set_t allowed;
    long cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0
                     ? CPU_COUNT(&allowed)
                     : sysconf(_SC_NPROCESSORS_ONLN);
    return cores <= 1 ? 1 : (int)least(least(cores, SYSTEM_MAX_THREADS), cgroup_cores(""));
#endif
}

size_t system_free_physical_memory(void)
{
    uint64_t machine = (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE);
    uint64_t available = path_read_number("/proc", "meminfo", "MemAvailable:", machine >> 10) << 10;
    return (size_t)least(least(available, cgroup_free_memory("")), SIZE_MAX);
}

size_t system_free_memory(void)
{
    size_t available = system_free_physical_memory();
    struct rlimit limit;
    if (getrlimit(RLIMIT_AS, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) {
        return available;
    }
    uint64_t used = path_read_number("/proc/self", "status", "VmSize:", 0) << 10;
    return (size_t)least(available, limit.rlim_cur - least(used, limit.rlim_cur));
}
