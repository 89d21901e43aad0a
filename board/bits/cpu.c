#include "board/bits/cpu.h"

#include <stdlib.h>
#include <string.h>

#ifdef CPU_HAS_V3
#include <cpuid.h>

static bool has_features(unsigned leaf, unsigned wanted)
{
    unsigned eax, ebx, ecx, edx;
    return __get_cpuid(leaf, &eax, &ebx, &ecx, &edx) && (ecx & wanted) == wanted;
}

/* Only the compiler's test knows if the system saves AVX's registers, but it lacks some names. */
static bool has_v3(void)
{
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") &&
           has_features(1, bit_SSE3 | bit_SSSE3 | bit_SSE4_1 | bit_SSE4_2 | bit_POPCNT |
                               bit_CMPXCHG16B | bit_AVX | bit_FMA | bit_F16C | bit_MOVBE |
                               bit_OSXSAVE) &&
           has_features(0x80000001, bit_LAHF_LM | bit_LZCNT);
}
#endif

bool cpu_supports(cpu_path path)
{
#ifdef CPU_HAS_V3
    if (path == CPU_V3) {
        return has_v3();
    }
#endif
    return path == CPU_BASELINE;
}

cpu_path cpu_choose(void)
{
    const char *forced = getenv("BITSOLVE_CPU");
    if (forced != NULL && strcmp(forced, cpu_name(CPU_BASELINE)) == 0) {
        return CPU_BASELINE;
    }
    return cpu_supports(CPU_V3) ? CPU_V3 : CPU_BASELINE;
}

const char *cpu_name(cpu_path path)
{
    return path == CPU_V3 ? "x86-64-v3" : "baseline";
}
