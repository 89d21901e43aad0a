#include "board/bits/cpu.h"

#include <stdlib.h>
#include <string.h>

bool cpu_supports(cpu_path path)
{
#ifdef __x86_64__
    if (path == CPU_V3) {
        return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
               __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma") &&
               __builtin_cpu_supports("popcnt");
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
