/* What a result was measured on. The build defines BENCH_FLAGS. */
#include <stdio.h>
#include <string.h>
#include <sys/utsname.h>

#include "bench/harness/harness.h"
#include "bench/harness/shim.h"

#ifndef BENCH_FLAGS
#define BENCH_FLAGS "not recorded"
#endif

enum { LINE = 256 };

/* Leaves `value` as it was when the system does not tell. */
static void read_cpu_field(const char *field, char value[LINE])
{
    FILE *file = fopen("/proc/cpuinfo", "r");
    if (file == NULL) {
        return;
    }
    size_t length = strlen(field);
    char line[LINE];
    while (fgets(line, sizeof line, file) != NULL) {
        if (strncmp(line, field, length) == 0 &&
            sscanf(line + length, " : %255[^\n]", value) == 1) {
            break;
        }
    }
    fclose(file);
}

static void describe_cpu(void)
{
    char name[LINE] = "unknown", family[LINE] = "", model[LINE] = "", text[4 * LINE];
    struct utsname system;
    if (uname(&system) == 0) {
        snprintf(name, sizeof name, "%s", system.machine);
    }
    read_cpu_field("model name", name);
    /* A virtual machine's name may leave out the generation. */
    read_cpu_field("cpu family", family);
    read_cpu_field("model", model);
    snprintf(text, sizeof text, "%s, family %s, model %s", name, family, model);
    shim_add_context("cpu", family[0] != '\0' ? text : name);
}

void bench_describe_machine(const bench_suite *suite)
{
    describe_cpu();
    shim_add_context("cpu_path", cpu_name(suite->cpu));
#ifdef __clang__
    shim_add_context("compiler", "clang " __clang_version__);
#else
    shim_add_context("compiler", "gcc " __VERSION__);
#endif
    shim_add_context("flags", BENCH_FLAGS);
}
