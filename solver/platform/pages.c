/* Large blocks of memory, for system.h. */
#ifndef _DEFAULT_SOURCE
#define _DEFAULT_SOURCE /* NOLINT: for MAP_ANONYMOUS and madvise */
#endif
#include <stdint.h>
#include <stdlib.h>

#include "solver/platform/system.h"

#ifdef BITSOLVE_PORTABLE

enum { ALIGNMENT = 128 };

/* Only calloc can leave the pages untouched. The byte before the block tells the way back. */
void *system_map(size_t size)
{
    uint8_t *whole = size <= SIZE_MAX - ALIGNMENT ? calloc(size + ALIGNMENT, 1) : NULL;
    if (whole == NULL) {
        return NULL;
    }
    size_t before = ALIGNMENT - (uintptr_t)whole % ALIGNMENT;
    whole[before - 1] = (uint8_t)before;
    return whole + before;
}

void system_unmap(void *memory, size_t size)
{
    (void)size;
    uint8_t *block = memory;
    free(block != NULL ? block - block[-1] : NULL);
}

void system_prefer_huge_pages(void *memory, size_t offset, size_t size)
{
    (void)memory, (void)offset, (void)size;
}

#else

#include <sys/mman.h>

enum { HUGE_PAGE = 2 << 20 };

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

#endif
