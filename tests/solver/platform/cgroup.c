/* Each test lays out a /proc and a /sys of its own in the scratch folder. */
#include "solver/platform/cgroup.h"

#include "tests/support/support.h"

static void put(const char *path, const char *text)
{
    cr_assert_eq(test_run("mkdir -p \"$(dirname root/%s)\"", path).status, 0);
    test_write_file(test_scratch(test_format("root/%s", path)), text, strlen(text));
}

static uint64_t memory(void)
{
    return cgroup_free_memory(test_scratch("root"));
}

static uint64_t cores(void)
{
    return cgroup_cores(test_scratch("root"));
}

Test(cgroup, the_group_with_the_least_left_wins_in_version_2)
{
    put("proc/self/cgroup", "0::/slurm/job/step\n");
    put("sys/fs/cgroup/other/memory.max", "1\n");
    put("sys/fs/cgroup/slurm/job/step/memory.max", "max\n");
    cr_assert_eq(memory(), CGROUP_UNLIMITED);
    put("sys/fs/cgroup/slurm/job/memory.max", "5000\n");
    put("sys/fs/cgroup/slurm/job/memory.stat", "file 3000\nanon_thp 7\nanon 1000\n");
    cr_assert_eq(memory(), 4000);
    put("sys/fs/cgroup/slurm/memory.max", "9000\n");
    put("sys/fs/cgroup/slurm/memory.stat", "anon 6000\n");
    cr_assert_eq(memory(), 3000);
    put("sys/fs/cgroup/slurm/job/step/memory.high", "2000\n");
    cr_assert_eq(memory(), 2000);
    put("sys/fs/cgroup/slurm/job/step/memory.stat", "anon 2500\n");
    cr_assert_eq(memory(), 0);
}

Test(cgroup, a_quota_is_rounded_up_to_cores)
{
    put("proc/self/cgroup", "0::/user.slice/a:b.scope\n");
    put("sys/fs/cgroup/user.slice/a:b.scope/cpu.max", "max 100000\n");
    cr_assert_eq(cores(), CGROUP_UNLIMITED);
    put("sys/fs/cgroup/user.slice/cpu.max", "400000 100000\n");
    cr_assert_eq(cores(), 4);
    put("sys/fs/cgroup/user.slice/a:b.scope/cpu.max", "125000 50000\n");
    cr_assert_eq(cores(), 3);
    put("sys/fs/cgroup/cpu.max", "1000 100000\n");
    cr_assert_eq(cores(), 1);
}

Test(cgroup, each_controller_has_its_own_group_in_version_1)
{
    put("proc/self/cgroup", "0::/\n5:cpuset:/x\n4:memory:/a/b\n2:cpuacct,cpu:/c\n1:name=x:/\n");
    put("sys/fs/cgroup/memory/a/b/memory.limit_in_bytes", "9223372036854771712\n");
    put("sys/fs/cgroup/cpu/c/cpu.cfs_quota_us", "-1\n");
    put("sys/fs/cgroup/cpu/c/cpu.cfs_period_us", "100000\n");
    cr_assert(memory() == CGROUP_UNLIMITED && cores() == CGROUP_UNLIMITED);
    put("sys/fs/cgroup/memory/a/memory.limit_in_bytes", "8589934592\n");
    put("sys/fs/cgroup/memory/a/memory.stat", "rss 1\ntotal_rss 4294967296\n");
    put("sys/fs/cgroup/cpu/c/cpu.cfs_quota_us", "200000\n");
    cr_assert(memory() == 4294967296 && cores() == 2);
}

Test(cgroup, a_container_may_have_its_group_at_the_mount_point)
{
    put("proc/self/cgroup", "4:memory:/docker/0123\n");
    put("sys/fs/cgroup/memory/memory.limit_in_bytes", "7000\n");
    cr_assert_eq(memory(), 7000);
}

Test(cgroup, what_is_missing_or_garbled_sets_no_limit)
{
    cr_assert(memory() == CGROUP_UNLIMITED && cores() == CGROUP_UNLIMITED);
    put("proc/self/cgroup", "nonsense\n:\n\n0::\n");
    put("sys/fs/cgroup/memory.max", "");
    put("sys/fs/cgroup/cpu.max", "5 0");
    cr_assert(memory() == CGROUP_UNLIMITED && cores() == CGROUP_UNLIMITED);
}
