/*
 * The library leaves its search table to calloc, and expects only the pages that it uses to be
 * touched. Emscripten's calloc clears them all, though memory that the heap has just gained is
 * zero.
 */
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

void *sbrk(intptr_t increment); /* POSIX has dropped it */

void *calloc(size_t nmemb, size_t size)
{
    uintptr_t used = (uintptr_t)sbrk(0);
    size_t bytes;
    void *block = __builtin_mul_overflow(nmemb, size, &bytes) ? NULL : malloc(bytes);
    if (block != NULL && (uintptr_t)block < used) {
        memset(block, 0, bytes < used - (uintptr_t)block ? bytes : used - (uintptr_t)block);
    }
    return block;
}
