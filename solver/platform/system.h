/* What the solvers ask of the operating system: time, cores and memory. */
#ifndef SOLVER_PLATFORM_SYSTEM_H
#define SOLVER_PLATFORM_SYSTEM_H

#include <stdbool.h>
#include <stddef.h>

enum { SYSTEM_MAX_THREADS = 256 };

/* Seconds on a clock that never goes back. */
double system_seconds(void);

/* The cores that this process may use, within its CPU quota: from 1 to SYSTEM_MAX_THREADS. */
int system_cores(void);

/* The bytes that this process can still touch, within the machine and its cgroup. */
size_t system_free_physical_memory(void);

/* The bytes that it can still allocate and touch: those, within its ulimit too. */
size_t system_free_memory(void);

/* Zeroed pages that take no memory until they are touched, or NULL. */
void *system_map(size_t size);
void system_unmap(void *memory, size_t size);

/* Asks for huge pages in a mapping, from this offset on, where the system has them. */
void system_prefer_huge_pages(void *memory, size_t offset, size_t size);

#endif
