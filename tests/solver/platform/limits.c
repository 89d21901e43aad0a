#include "solver/platform/limits.h"

#include <math.h>

#include "solver/platform/sized.h"
#include "tests/support/support.h"

Test(limits, keep_good_values_and_refuse_bad_ones)
{
    bitsolve_limits *limits;
    cr_assert_eq(bitsolve_limits_new(&limits, NULL), BITSOLVE_OK);
    cr_assert_geq(bitsolve_limits_get(limits, BITSOLVE_THREADS), 1);
    cr_assert_gt(bitsolve_limits_get(limits, BITSOLVE_MEMORY), 0);
    cr_assert_eq(bitsolve_limits_get(limits, BITSOLVE_SECONDS), 0);
    static const struct {
        bitsolve_option option;
        double good, bad[3];
    } cases[] = {{BITSOLVE_THREADS, 256, {0, 1.5, 257}},
                 {BITSOLVE_MEMORY, 1 << 20, {0, (1 << 20) - 1, NAN}},
                 {BITSOLVE_SECONDS, 0.5, {-1, -INFINITY, NAN}}};
    for (int i = 0; i < 3; i++) {
        bitsolve_option option = cases[i].option;
        cr_assert_eq(bitsolve_limits_set(limits, option, cases[i].good, NULL), BITSOLVE_OK);
        for (int j = 0; j < 3; j++) {
            bitsolve_error error;
            cr_assert_eq(bitsolve_limits_set(limits, option, cases[i].bad[j], &error),
                         BITSOLVE_BAD_OPTION);
            assert_contains(error.message, "must be");
        }
        cr_assert_eq(bitsolve_limits_get(limits, option), cases[i].good);
    }
    cr_assert_eq(bitsolve_limits_set(limits, BITSOLVE_WEAK, 1, NULL), BITSOLVE_BAD_OPTION);
    cr_assert(isnan(bitsolve_limits_get(limits, BITSOLVE_WEAK)));
    bitsolve_limits_free(limits);
    bitsolve_limits_free(NULL);
}

Test(limits, a_cancellation_lasts_until_the_outermost_call_has_given_it)
{
    bitsolve_limits limits;
    limits_init(&limits);
    limits_begin(&limits);
    bitsolve_limits_cancel(&limits);
    limits_end(&limits, BITSOLVE_OK);
    limits_begin(&limits);
    limits_begin(&limits);
    cr_assert_eq(limits_end(&limits, limits_check(&limits)), BITSOLVE_CANCELLED);
    cr_assert_eq(limits_end(&limits, limits_check(&limits)), BITSOLVE_CANCELLED);
    cr_assert_eq(limits_status(&limits), BITSOLVE_OK);
}

Test(limits, a_call_within_a_call_shares_its_deadline)
{
    bitsolve_limits limits;
    limits_init(&limits);
    limits_begin(&limits);
    limits_allow(&limits, 0);
    limits_begin(&limits);
    cr_assert_eq(limits_end(&limits, limits_check(&limits)), BITSOLVE_TIME_LIMIT);
    limits_allow(&limits, INFINITY);
    cr_assert_eq(limits_check(&limits), BITSOLVE_OK);
}

Test(limits, a_child_stops_with_its_parent_but_not_the_reverse)
{
    bitsolve_limits parent;
    bitsolve_limits child;
    limits_init(&parent);
    parent.seconds = 1000;
    limits_begin(&parent);
    limits_init_child(&child, &parent, false);
    limits_begin(&child);
    bitsolve_limits_cancel(&child);
    cr_assert_eq(limits_status(&parent), BITSOLVE_OK);
    cr_assert_eq(limits_end(&child, limits_check(&child)), BITSOLVE_CANCELLED);

    limits_allow(&parent, 0);
    limits_begin(&child);
    bitsolve_error error;
    cr_assert_eq(limits_explain(&child, limits_check(&child), &error), BITSOLVE_TIME_LIMIT);
    assert_contains(error.message, "1000 s");
    bitsolve_limits_cancel(&parent);
    cr_assert_eq(limits_end(&child, limits_check(&child)), BITSOLVE_CANCELLED);
    cr_assert_eq(limits_status(&child), BITSOLVE_CANCELLED);
}

static void keep_report(void *kept, const bitsolve_report *report)
{
    *(bitsolve_report *)kept = *report;
}

Test(limits, only_the_parents_thread_makes_its_reports)
{
    bitsolve_report kept = {0};
    bitsolve_limits parent;
    bitsolve_limits child;
    limits_init(&parent);
    bitsolve_limits_on_report(&parent, keep_report, &kept);
    limits_begin(&parent);
    parent.reported = INFINITY;
    limits_report(&parent, "counting", 1, 4);
    parent.reported = -INFINITY;
    limits_init_child(&child, &parent, false);
    limits_check(&child);
    cr_assert_null(kept.stage);
    limits_init_child(&child, &parent, true);
    limits_check(&child);
    cr_assert_str_eq(kept.stage, "counting");
    cr_assert(kept.done == 1 && kept.total == 4 && kept.lower == BITSOLVE_NO_SCORE);
}

Test(sized, an_older_struct_is_filled_out_and_a_newer_one_must_end_in_zeros)
{
    size_t ours[2];
    size_t theirs[3] = {sizeof(size_t), 5, 0};
    cr_assert(sized_copy(ours, sizeof ours, theirs, NULL) == BITSOLVE_OK && ours[1] == 0);
    theirs[0] = sizeof theirs;
    cr_assert(sized_copy(ours, sizeof ours, theirs, NULL) == BITSOLVE_OK && ours[1] == 5);
    cr_assert(sized_copy(ours, sizeof ours, NULL, NULL) == BITSOLVE_OK && ours[1] == 0);
    theirs[2] = 1;
    cr_assert_eq(sized_copy(ours, sizeof ours, theirs, NULL), BITSOLVE_BAD_OPTION);
    cr_assert_eq(sized_copy(ours, sizeof ours, &(size_t){0}, NULL), BITSOLVE_BAD_OPTION);
    cr_assert_eq(sized_copy(ours, sizeof ours, &(size_t){SIZE_MAX}, NULL), BITSOLVE_BAD_OPTION);
}
