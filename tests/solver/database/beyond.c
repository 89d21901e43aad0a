/* The bounds that a book gives beyond its last ply, against the table of the whole game. */
#include "solver/database/beyond.h"
#include "solver/database/set.h"
#include "solver/search/proof.h"
#include "tests/support/tables.h"

typedef struct {
    int bounded, exact;
} findings;

static void check_bounds(bitsolve_table *book, const void *position, int score, findings *found)
{
    score_range range = WINDOW_EXACT;
    cr_assert_eq(beyond_book(book, position, &range, NULL), BITSOLVE_OK);
    if (score < range.lower || score > range.upper) {
        cr_assert_fail("%d is not from %d to %d", score, range.lower, range.upper);
    }
    found->bounded += range.lower > -SCORE_LIMIT;
    found->exact += range.lower == range.upper;
}

/* The same position in a game that O began. */
static void swap_colours(const bitsolve_game *game, const void *position, void *swapped)
{
    const board *b = &game->board;
    int8_t cells[BOARD_MAX_CELLS];
    game->adapter->stones->store(b, position, cells);
    for (int i = 0; i < game->info.width * game->info.height; i++) {
        cells[i] = (int8_t)((3 - cells[i]) % 3);
    }
    board_reading reading = {0};
    game->adapter->stones->load(b, swapped, cells, !b->ops->to_move(b, position), &reading);
    cr_assert_str_empty(reading.error);
}

static void check_game(const char *name, int depth)
{
    const bitsolve_game *game = test_game(name);
    const board *b = &game->board;
    bitsolve_table *book = test_open_table(game, test_build_book(game, depth, "book", 1));
    bitsolve_table *whole = test_open_table(game, test_build_table(game, "whole", test_limits(1)));
    position_set set;
    cr_assert_eq(set_start(&set, b, false, test_limits(1), NULL), BITSOLVE_OK);
    for (int beyond = -depth; beyond <= 3; beyond++) {
        findings found = {0};
        for (size_t member = 0; member < set.count; member++) {
            const void *position = set_position(&set, member);
            if (b->ops->judge(b, position) == VERDICT_PLAYING) {
                int score = test_table_score(whole, position);
                check_bounds(book, position, score, &found);
                swap_colours(game, position, set.scratch);
                check_bounds(book, set.scratch, score, &found);
            }
        }
        cr_assert_eq(found.exact > 0, beyond == 1);
        cr_assert_eq(found.bounded > 0, beyond == 1 || beyond == 2);
        position_set before = set;
        cr_assert_eq(set_advance(&set, &before, depth + 4, test_limits(1), NULL), BITSOLVE_OK);
        set_release(&before);
    }
    set_release(&set);
}

Test(beyond_book, bounds_the_next_two_plies_and_never_wrongly)
{
    check_game("connect4:4x4x3", 4);
    check_game("connect4:5x3x3", 5);
}
