/* Checking that every board gives its baseline's answers, on the very inputs that are timed. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "bench/harness/harness.h"

/* The case's answer to each input, to be released with free. */
static uint64_t *answers_of(bench_case *c)
{
    bench_data data = bench_case_data(c);
    bench_pass *pass = c->check != NULL ? c->check : c->pass;
    uint64_t *answers = calloc(c->operation->info.count, sizeof *answers);
    if (answers == NULL) {
        bench_fail("out of memory");
    }
    bench_case_reset(c, &data);
    for (size_t i = 0; i < data.count; i++) {
        answers[i] = pass(&data, i, i + 1);
    }
    return answers;
}

static void describe_input(bench_case *c, size_t index, char text[BENCH_TEXT])
{
    bench_data data = bench_case_data(c);
    text[0] = '\0';
    if (c->board->game->info.describe != NULL) {
        c->board->game->info.describe(&data, index, text);
    } else if (data.board != NULL) {
        const void *position = board_position_at(data.board, data.positions, index);
        data.board->game->write(data.board, position, text);
    }
}

static bool agrees(bench_case *c, bench_case *baseline, const uint64_t *expected)
{
    uint64_t *answers = answers_of(c);
    size_t count = c->operation->info.count, index = 0;
    while (index < count && answers[index] == expected[index]) {
        index++;
    }
    if (index < count) {
        char text[BENCH_TEXT];
        describe_input(baseline, index, text);
        fprintf(stderr, "%s differs from %s on input %zu%s%s", c->name, baseline->board->info.name,
                index, text[0] != '\0' ? ", " : "", text);
        int64_t given = (int64_t)answers[index], right = (int64_t)expected[index];
        /* A larger answer is a digest, which would tell the reader nothing. */
        if (right >= INT32_MIN && right <= INT32_MAX) {
            fprintf(stderr, ": it gives %" PRId64 ", not %" PRId64, given, right);
        }
        fputc('\n', stderr);
    }
    free(answers);
    return index == count;
}

static bool verify_operation(const bench_operation *operation, int *compared)
{
    bench_case *baseline = operation->cases;
    uint64_t *expected = NULL;
    bool all_agree = true;
    for (bench_case *c = baseline; c != NULL; c = c->next) {
        if (c == baseline || !c->selected) {
            continue;
        }
        expected = expected != NULL ? expected : answers_of(baseline);
        all_agree &= agrees(c, baseline, expected);
        ++*compared;
    }
    free(expected);
    return all_agree;
}

bool bench_verify(bench_suite *suite, int *compared)
{
    bool all_agree = true;
    *compared = 0;
    for (bench_game *game = suite->games; game != NULL; game = game->next) {
        for (bench_operation *op = game->operations; op != NULL; op = op->next) {
            all_agree &= verify_operation(op, compared);
        }
    }
    return all_agree;
}
