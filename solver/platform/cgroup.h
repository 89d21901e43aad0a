/*
 * What Linux's control groups allow this process, as Slurm, systemd and containers set them. Both
 * versions are read, from the process's own group up to the root, and the tightest limit wins.
 *
 * `root` is put before /proc and /sys: it is "" but in tests.
 */
#ifndef SOLVER_PLATFORM_CGROUP_H
#define SOLVER_PLATFORM_CGROUP_H

#include <stdint.h>

#define CGROUP_UNLIMITED UINT64_MAX

/* The bytes that it can still touch. Cached files count as free, since the kernel drops them. */
uint64_t cgroup_free_memory(const char *root);

/* Its CPU quota in cores, rounded up. */
uint64_t cgroup_cores(const char *root);

#endif
