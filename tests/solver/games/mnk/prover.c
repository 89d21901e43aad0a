/* The prover's verdicts and relevancy zones, against the Maker-Breaker game played out in full. */
#define LINES_WORD_BITS 64
#include "solver/games/mnk/prover.h"
#include "tests/solver/games/mnk/trial.h"
#include "tests/support/support.h"

/* The oracle gives each arrangement of the empty cells a byte, so it takes this many at most. */
enum { MOST_EMPTY = 14, ARRANGEMENTS = 4782969 /* 3^14 */ };
enum { UNKNOWN, MAKER_WINS, BREAKER_HOLDS };

typedef struct {
    const mnk_geometry *geometry;
    int place[64]; /* each empty cell's power of 3 */
    uint8_t *known;
} oracle;

/* The cells, empty or not, that would give these stones a line. */
static lines_word winning_cells(const mnk_geometry *g, lines_word stones)
{
    lines_word winning = 0;
    for (int i = 0; i < g->direction_count; i++) {
        int step = g->directions[i].step;
        /* By the cell on which they begin: the lines that lack no stone, and at most one. */
        lines_word lack_none = g->directions[i].starts;
        lines_word lack_one = lack_none;
        for (int along = 0; along < g->shape.k; along++) {
            lack_one = (lack_one & stones >> along * step) | lack_none;
            lack_none &= stones >> along * step;
        }
        for (int along = 0; along < g->shape.k; along++) {
            winning |= lack_one << along * step;
        }
    }
    return winning & ~stones;
}

static bool maker_wins(oracle *o, lines_word stones, lines_word empty, int index, bool makers_turn)
{
    if (!mnk_has_line(o->geometry, stones | empty)) {
        return false;
    }
    lines_word winning = winning_cells(o->geometry, stones) & empty;
    if (makers_turn && winning != 0) {
        return true;
    }
    if (o->known[index] == UNKNOWN) {
        bool wins = !makers_turn;
        lines_word moves = winning != 0 ? word_lowest(winning) : empty;
        for (; moves != 0 && wins != makers_turn; moves &= moves - 1) {
            lines_word cell = word_lowest(moves);
            wins =
                maker_wins(o, makers_turn ? stones | cell : stones, empty & ~cell,
                           index + o->place[bits_lowest(cell)] * (1 + makers_turn), !makers_turn);
        }
        o->known[index] = wins ? MAKER_WINS : BREAKER_HOLDS;
    }
    return o->known[index] == MAKER_WINS;
}

static bool breaker_holds(oracle *o, lines_word stones, lines_word empty, bool makers_turn)
{
    int size = 1;
    for (lines_word rest = empty; rest != 0; rest &= rest - 1, size *= 3) {
        o->place[bits_lowest(rest)] = size;
    }
    memset(o->known, UNKNOWN, (size_t)size);
    return !mnk_has_line(o->geometry, stones) && !maker_wins(o, stones, empty, 0, makers_turn);
}

static void free_table(void *table)
{
    tt_free(table);
}

static prover_result prove(const mnk_prover *prover, lines_word stones, lines_word blocked,
                           bool makers_turn)
{
    if (!makers_turn) {
        return prover_breaker(prover, (prover_turn){stones, blocked, .unanswered = stones << 1});
    }
    prover_choice root;
    choice_make(prover, &root, stones, blocked, 0);
    return prover_maker(prover, &root);
}

static void try_prover(const char *name, int empty_count, int count)
{
    const board *b = &test_game(name)->board;
    const mnk_geometry *g = b->tables;
    mnk_lines lines;
    lines_prepare(&lines, g);
    oracle o = {.geometry = g, .known = test_own(malloc(ARRANGEMENTS), free)};
    fast_tuning tuning = {.eager = true};
    fast_worker worker = {.table = test_own(tt_new(MNK_LAYOUT, 2 * g->cells, 1 << 20), free_table),
                          .next_poll = UINT64_MAX,
                          .tuning = &tuning,
                          .unwind = UNWIND_NONE};
    mnk_prover prover = {&worker, &lines, mnk_trained, UINT64_MAX};
    random_state random = {1};
    int held = 0;
    int missed = 0;
    int narrowed = 0;
    for (int i = 0; i < count; i++) {
        lines_grid grid;
        lines_bitboard p;
        trial_position(&b->shape, g->cells - empty_count + i % 3, &random, &grid);
        b->ops->load(b, &p, &grid);
        lines_word stones = p.side[bitboard_to_move(&p)];
        lines_word empty = mnk_empty(g, &p);
        /* Without the rules that end a search early, small positions reach the others. */
        tuning.without = (uint32_t)random_next(&random) &
                         (MNK_PAIRING | MNK_POTENTIAL | MNK_RESIDUE | MNK_EFFORT);
        tt_forget(worker.table);

        bool makers_turn = i % 2 == 0;
        lines_word blocked = g->all & ~stones & ~empty;
        /* The second answer comes from the table. */
        prover_result results[2];
        for (int n = 0; n < 2; n++) {
            results[n] = prove(&prover, stones, blocked, makers_turn);
            lines_word zone = results[n].zone;
            cr_assert_eq(zone & ~empty, 0);
            if (results[n].verdict == PROVER_HOLDS && (n == 0 || zone != results[0].zone)) {
                cr_assert(breaker_holds(&o, stones | (empty & ~zone), zone, makers_turn),
                          "%s, position %d", name, i);
            }
        }
        bool holds = results[0].verdict == PROVER_HOLDS;
        held += holds;
        narrowed += holds && results[0].zone != empty;
        missed += !holds && breaker_holds(&o, stones, empty, makers_turn);
    }
    cr_assert(held > count / 10 && count - held > count / 50, "%s: %d held", name, held);
    cr_assert_gt(narrowed, held / 4);
    cr_assert_eq(missed, 0, "%s", name);
}

Test(mnk_prover, holds_with_every_cell_outside_its_zone_given_to_maker)
{
    try_prover("mnk:6x2x3", 11, 400);
    try_prover("mnk:5x5x4", MOST_EMPTY, 450);
    try_prover("mnk:7x4x4", MOST_EMPTY, 300);
    try_prover("mnk:8x8x5", MOST_EMPTY, 200);
}

/* Each side's stones, at random, with no line of Maker's. Returns the cells that are left. */
static lines_word scatter(const mnk_geometry *g, int empty_count, random_state *random,
                          lines_word *stones)
{
    lines_word empty = g->all;
    *stones = 0;
    while (bits_count(empty) > empty_count) {
        lines_word cell = word_bit((int)random_below(random, g->cells)) & empty;
        empty ^= cell;
        *stones |= random_chance(random, 0.6) && winning_cells(g, *stones | cell) == 0 ? cell : 0;
    }
    return empty;
}

Test(mnk_prover, a_residue_has_the_result_of_its_position)
{
    const char *const games[] = {"mnk:5x4x3", "mnk:6x5x4", "mnk:9x3x4", "mnk:7x6x5"};
    oracle o = {.known = test_own(malloc(ARRANGEMENTS), free)};
    random_state random = {2};
    int twinned = 0;
    int forced = 0;
    int held = 0;
    for (size_t n = 0; n < sizeof games / sizeof games[0]; n++) {
        const mnk_geometry *g = o.geometry = test_game(games[n])->board.tables;
        mnk_lines lines;
        lines_prepare(&lines, g);
        for (int i = 0; i < 500; i++) {
            lines_word stones;
            lines_word empty = scatter(g, 11, &random, &stones);
            mnk_residue r;
            residue_find(&r, &lines, stones, g->all & ~stones & ~empty, true);
            bool holds = breaker_holds(&o, stones, empty, true);
            cr_assert_eq(breaker_holds(&o, r.stones, residue_live(&r), true), holds,
                         "%s, position %d", games[n], i);
            twinned += r.paired != 0 && r.stones == stones;
            forced += r.stones != stones;
            held += holds;
        }
    }
    cr_assert(twinned > 100 && forced > 100 && held > 100 && held < 1950, "%d, %d and %d", twinned,
              forced, held);
}
