#include "solver/platform/cgroup.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "solver/platform/files.h"

enum { LIST_TEXT = 8192, VALUE_TEXT = 64 };

/* Version 1 writes "no limit" as a number near 2^63. */
static const uint64_t LARGEST_LIMIT = (uint64_t)1 << 62;

/* What the group in this folder allows. */
typedef uint64_t group_reader(const char *folder);

static uint64_t least(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

static uint64_t read_limit(const char *folder, const char *name)
{
    return path_read_number(folder, name, "", CGROUP_UNLIMITED);
}

static uint64_t memory_left(const char *folder, uint64_t limit, const char *used_label)
{
    return limit > LARGEST_LIMIT
               ? CGROUP_UNLIMITED
               : limit - least(limit, path_read_number(folder, "memory.stat", used_label, 0));
}

static uint64_t memory_v1(const char *folder)
{
    return memory_left(folder, read_limit(folder, "memory.limit_in_bytes"), "total_rss ");
}

/* Beyond memory.high a process is not killed, but it all but stops. */
static uint64_t memory_v2(const char *folder)
{
    uint64_t limit = least(read_limit(folder, "memory.max"), read_limit(folder, "memory.high"));
    return memory_left(folder, limit, "anon ");
}

static uint64_t whole_cores(uint64_t quota, uint64_t period)
{
    return quota == 0 || quota > LARGEST_LIMIT || period == 0 ? CGROUP_UNLIMITED
                                                              : (quota - 1) / period + 1;
}

static uint64_t cores_v1(const char *folder)
{
    uint64_t quota = read_limit(folder, "cpu.cfs_quota_us");
    return quota > LARGEST_LIMIT
               ? CGROUP_UNLIMITED
               : whole_cores(quota, path_read_number(folder, "cpu.cfs_period_us", "", 0));
}

/* The file holds "QUOTA PERIOD" or "max PERIOD". */
static uint64_t cores_v2(const char *folder)
{
    char text[VALUE_TEXT];
    path_read_text(folder, "cpu.max", text, sizeof text);
    char *rest;
    uint64_t quota = strtoull(text, &rest, 10);
    return whole_cores(quota, strtoull(rest, NULL, 10));
}

/* A container may show its own group at the mount point, so folders that are missing are passed. */
static uint64_t walk_up(const char *root, const char *mount, const char *group, group_reader *read)
{
    char folder[PATH_TEXT];
    int length = snprintf(folder, sizeof folder, "%s/sys/fs/cgroup/%s%s", root, mount,
                          strcmp(group, "/") == 0 ? "" : group);
    if (length < 0 || length >= PATH_TEXT) {
        return CGROUP_UNLIMITED;
    }
    char *below = folder + strlen(root) + strlen("/sys/fs/cgroup/") + strlen(mount);
    uint64_t tightest = read(folder);
    for (char *last; (last = strrchr(below, '/')) != NULL;) {
        *last = '\0';
        tightest = least(tightest, read(folder));
    }
    return tightest;
}

static bool is_listed(char *names, const char *wanted)
{
    for (char *rest, *name = strtok_r(names, ",", &rest); name; name = strtok_r(NULL, ",", &rest)) {
        if (strcmp(name, wanted) == 0) {
            return true;
        }
    }
    return false;
}

/* Each line is "ID:CONTROLLERS:GROUP". Version 2's names none, and has those that 1 does not. */
static uint64_t find_limit(const char *root, const char *controller, group_reader *v1,
                           group_reader *v2)
{
    char list[LIST_TEXT];
    path_read_text(root, "proc/self/cgroup", list, sizeof list);
    const char *unified = "/";
    for (char *rest, *line = strtok_r(list, "\n", &rest); line;
         line = strtok_r(NULL, "\n", &rest)) {
        char *names = strchr(line, ':');
        char *group = names != NULL ? strchr(++names, ':') : NULL;
        if (group == NULL) {
            continue;
        }
        *group++ = '\0';
        unified = *names == '\0' ? group : unified;
        if (is_listed(names, controller)) {
            return walk_up(root, controller, group, v1);
        }
    }
    return walk_up(root, "", unified, v2);
}

uint64_t cgroup_free_memory(const char *root)
{
    return find_limit(root, "memory", memory_v1, memory_v2);
}

uint64_t cgroup_cores(const char *root)
{
    return find_limit(root, "cpu", cores_v1, cores_v2);
}
