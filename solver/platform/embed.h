/* Builds a file into the program. The object file needs a rule in mk/ that depends on it. */
#ifndef SOLVER_PLATFORM_EMBED_H
#define SOLVER_PLATFORM_EMBED_H

#include <stdint.h>

/* Defines the array `name`, and its length in bytes as name_size. */
#define EMBED(name, path)                                                                          \
    __asm__(".pushsection .rodata\n.balign 64\n" #name ":\n.incbin \"" path "\"\n1:\n"             \
            ".balign 4\n" #name "_size:\n.int 1b - " #name "\n.popsection");                       \
    extern const int8_t name[] __attribute__((visibility("hidden")));                              \
    extern const uint32_t name##_size __attribute__((visibility("hidden")))

#endif
