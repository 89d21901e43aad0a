/* Pairings on boards too large to play out, against every line of the board. */
#include "solver/games/mnk/pairing.h"
#include "board/bits/random.h"
#include "tests/support/support.h"

static bool holds_a_pair(const mnk_pairing *p, lines_word line)
{
    for (int i = 0; i < 2 * p->count; i++) {
        if (bits_count(p->runs[i / 2].held[i % 2] & line) == 2) {
            return true;
        }
    }
    return false;
}

/* Whether the pairs are empty cells, are apart, and stop every line that is not blocked. */
static bool is_pairing(const mnk_pairing *p, const mnk_lines *lines, lines_word stones,
                       lines_word blocked)
{
    bool sound = true;
    lines_word used = 0;
    for (int i = 0; i < 2 * p->count; i++) {
        lines_word pair = p->runs[i / 2].held[i % 2];
        sound &= (pair & (used | stones | blocked)) == 0 && bits_count(pair) <= 2;
        used |= pair;
    }
    for (int i = 0; i < 4; i++) {
        for (lines_word rest = lines->geometry->directions[i].starts; rest != 0; rest &= rest - 1) {
            lines_word line = lines->first[i] << bits_lowest(rest);
            sound &= (line & blocked) != 0 || holds_a_pair(p, line);
        }
    }
    return sound && used == p->used;
}

static lines_word random_cell(const mnk_geometry *g, lines_word taken, random_state *random)
{
    lines_word cell = 0;
    while (cell == 0) {
        cell = word_bit((int)random_below(random, g->cells)) & ~taken;
    }
    return cell;
}

/* Plays at random until a block leaves a pairing, which it checks. False if none does. */
static bool play_to_a_pairing(const mnk_lines *lines, random_state *random)
{
    const mnk_geometry *g = lines->geometry;
    lines_word stones = 0;
    lines_word blocked = 0;
    /* Against random blocks, Maker would win on the larger boards. */
    for (uint64_t start = random_below(random, g->cells / 3); start > 0; start--) {
        blocked |= random_cell(g, blocked, random);
    }
    while (bits_count(stones | blocked) + 2 <= g->cells) {
        stones |= random_cell(g, stones | blocked, random);
        mnk_needs needs;
        mnk_pairing before;
        mnk_pairing after;
        needs_find(&needs, lines, stones, blocked, NEED_NONE);
        pairing_find(&before, &needs, 0);
        cr_assert(before.shortfall > 0 || is_pairing(&before, lines, stones, blocked));
        lines_word cell = random_cell(g, stones | blocked, random);
        blocked |= cell;
        pairing_after(&after, &before, cell);
        if (after.shortfall == 0) {
            lines_word spared =
                after.used & (random_next(random) | (lines_word)random_next(random) << 64);
            cr_assert(is_pairing(&after, lines, stones, blocked));
            pairing_spare(&after, spared);
            cr_assert(is_pairing(&after, lines, stones, blocked));
            return true;
        }
    }
    return false;
}

Test(mnk_pairing, stops_every_open_line)
{
    const char *const games[] = {"mnk:10x1x3", "mnk:10x3x4",  "mnk:6x6x4",  "mnk:8x8x5",
                                 "mnk:10x6x5", "mnk:10x10x5", "mnk:10x10x6"};
    random_state random = {1};
    for (size_t n = 0; n < sizeof games / sizeof games[0]; n++) {
        mnk_geometry geometry;
        mnk_lines lines;
        mnk_prepare(&geometry, &test_game(games[n])->board.shape);
        lines_prepare(&lines, &geometry);
        int paired = 0;
        for (int i = 0; i < 100; i++) {
            paired += play_to_a_pairing(&lines, &random);
        }
        cr_assert_gt(paired, 10, "%s", games[n]);
    }
}
