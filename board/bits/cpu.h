/*
 * CPU dispatch. One binary runs on every CPU of its architecture, and uses AVX2, BMI2 and POPCNT
 * where they exist.
 *
 * A file named *.hot.c is compiled once for each path. It names what it exports CPU_NAME(thing);
 * other files declare that with CPU_DECLARE and choose a copy from an array indexed by cpu_path.
 */
#ifndef BOARD_BITS_CPU_H
#define BOARD_BITS_CPU_H

#include <stdbool.h>
#include <stddef.h>

typedef enum { CPU_BASELINE, CPU_V3, CPU_PATHS } cpu_path;

#ifdef CPU_COMPILING_V3
#define CPU_NAME(name) name##_v3
#else
#define CPU_NAME(name) name##_baseline
#endif

#define CPU_DECLARE(type, name) extern const type name##_baseline, name##_v3

#if defined(__x86_64__) && !defined(BITSOLVE_PORTABLE)
#define CPU_HAS_V3
#define CPU_V3_ADDRESS(name) &name##_v3
#else
#define CPU_V3_ADDRESS(name) NULL
#endif

/* Initialisers of such an array: from a hot file, from a plain file, and for x86-64-v3 alone. */
// clang-format off
#define CPU_EACH(name) {&name##_baseline, CPU_V3_ADDRESS(name)}
#define CPU_SAME(name) {&(name), &(name)}
#define CPU_V3_ONLY(name) {NULL, CPU_V3_ADDRESS(name)}
// clang-format on

bool cpu_supports(cpu_path path);

/*
 * Whether PEXT and PDEP take a few cycles, on a CPU that has them. AMD's before Zen 3, and Hygon's,
 * run them in microcode at a hundred or more. Every use asks this first, and has another way.
 */
static inline bool cpu_has_quick_pext(void)
{
#ifdef __x86_64__
    return !__builtin_cpu_is("amdfam17h") && !__builtin_cpu_is("amdfam15h") &&
           (__builtin_cpu_is("amd") || __builtin_cpu_is("intel"));
#else
    return false;
#endif
}

/* The path for code whose x86-64-v3 copy uses them too often to ask each time. */
static inline cpu_path cpu_for_pext(cpu_path path)
{
    return cpu_has_quick_pext() ? path : CPU_BASELINE;
}

/* The best path that this CPU runs, or the baseline when BITSOLVE_CPU=baseline is set. */
cpu_path cpu_choose(void);

/* "baseline" or "x86-64-v3". */
const char *cpu_name(cpu_path path);

#endif
