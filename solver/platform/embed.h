/*
 * Builds a file into the program: EMBED(name, path) defines the array `name`, and its length in
 * bytes as name_size. Rules in mk/ make the object file, and the portable build, depend on it.
 */
#ifndef SOLVER_PLATFORM_EMBED_H
#define SOLVER_PLATFORM_EMBED_H

#include <stdint.h>

#define EMBED_DECLARE(name)                                                                        \
    extern const int8_t name[] __attribute__((visibility("hidden")));                              \
    extern const uint32_t name##_size __attribute__((visibility("hidden")))

#ifdef BITSOLVE_PORTABLE
/* scripts/embed.sh writes the array as C. */
#define EMBED(name, path) EMBED_DECLARE(name)
#else
#define EMBED(name, path)                                                                          \
    __asm__(".pushsection .rodata\n.balign 64\n" #name ":\n.incbin \"" path "\"\n1:\n"             \
            ".balign 4\n" #name "_size:\n.int 1b - " #name "\n.popsection");                       \
    EMBED_DECLARE(name)
#endif

#endif
