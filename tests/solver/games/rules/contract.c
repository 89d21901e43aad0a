/* Rules that misbehave, games that are very long, and limits: all on taking counters from a heap.
 */
#include <stdio.h>
#include <stdlib.h>

#include "tests/support/support.h"

typedef enum {
    SOUND,
    TOO_MANY_MOVES,
    NO_MOVE,
    NEGATIVE_MOVE,
    THIRD_SIDE,
    WILD_OUTCOME,
    FALSE_SYMMETRY,
    SHARED_INDEX,
    MISSING_UNMOVE,
    EXTRA_UNMOVE,
    FAILS,
    ENDLESS,
    CIRCULAR,
    TWIN_MOVES,
    OVERRUN,
} heap_flaw;

enum { FLAWED_HEAP = 5 };

typedef struct {
    int counters;
    heap_flaw flaw;
    bool failed;
} heap_game;

typedef struct {
    int32_t counters, side;
} heap;

static bool shows(void *context, const void *state, heap_flaw flaw)
{
    return ((heap_game *)context)->flaw == flaw && ((const heap *)state)->counters == FLAWED_HEAP;
}

static void start(void *context, void *state)
{
    ((heap *)state)->counters = ((heap_game *)context)->counters;
}

static int to_move(void *context, const void *state)
{
    return shows(context, state, THIRD_SIDE) ? 2 : ((const heap *)state)->side;
}

static int outcome(void *context, const void *state)
{
    if (shows(context, state, FAILS)) {
        ((heap_game *)context)->failed = true;
    }
    return shows(context, state, WILD_OUTCOME)    ? 7
           : ((const heap *)state)->counters == 0 ? -1
                                                  : BITSOLVE_PLAYING;
}

static void moves(void *context, const void *state, bitsolve_moves *list)
{
    int counters = ((const heap *)state)->counters;
    int most = shows(context, state, TOO_MANY_MOVES)      ? 100000
               : shows(context, state, NO_MOVE)           ? 0
               : ((heap_game *)context)->flaw == CIRCULAR ? 1
               : counters < 3                             ? counters
                                                          : 3;
    for (int taken = 1; taken <= most; taken++) {
        bitsolve_moves_add(list, shows(context, state, NEGATIVE_MOVE) ? -taken
                                 : shows(context, state, TWIN_MOVES)  ? 1
                                                                      : taken);
    }
}

static void play(void *context, void *state, bitsolve_move move)
{
    heap *h = state;
    if (shows(context, state, OVERRUN)) {
        h[1].side = 1;
    }
    h->counters += ((heap_game *)context)->flaw == ENDLESS ? move : -move;
    if (((heap_game *)context)->flaw == CIRCULAR && h->counters == 0) {
        h->counters = ((heap_game *)context)->counters;
    }
    h->side ^= 1;
}

static void transform(void *context, void *state, int symmetry)
{
    (void)context, (void)symmetry;
    heap *h = state;
    h->counters ^= h->counters / 2 == FLAWED_HEAP / 2;
}

static uint64_t index_of(void *context, const void *state)
{
    const heap *h = state;
    return 2 * (h->counters - shows(context, state, SHARED_INDEX)) + h->side;
}

static void state_at(void *context, void *state, uint64_t index)
{
    (void)context;
    *(heap *)state = (heap){(int32_t)(index / 2), (int32_t)(index % 2)};
}

static void unmoves(void *context, const void *state, bitsolve_parent_visitor *visit, void *list)
{
    const heap *h = state;
    heap_flaw flaw = ((heap_game *)context)->flaw;
    for (int taken = 1 + (flaw == MISSING_UNMOVE); taken <= 3 + (flaw == EXTRA_UNMOVE); taken++) {
        visit(list, &(heap){h->counters + taken, !h->side});
    }
}

static void write_state(void *context, const void *state, char *text, size_t size)
{
    (void)context;
    snprintf(text, size, "%d %d", ((const heap *)state)->counters, ((const heap *)state)->side + 1);
}

static bool read_state(void *context, void *state, const char *text)
{
    (void)context;
    char *end;
    heap *h = state;
    h->counters = (int32_t)strtol(text, &end, 10);
    h->side = (int32_t)strtol(end, NULL, 10) - 1;
    return h->counters >= 0 && (h->side == 0 || h->side == 1);
}

static const char *failure(void *context)
{
    return ((heap_game *)context)->failed ? "the script raised an error" : NULL;
}

static bitsolve_rules heap_rules(int counters, heap_flaw flaw)
{
    heap_game *context = test_own(malloc(sizeof *context), free);
    *context = (heap_game){counters, flaw, false};
    bitsolve_rules rules = {sizeof rules,
                            "heap",
                            sizeof(heap),
                            context,
                            start,
                            to_move,
                            outcome,
                            moves,
                            play,
                            .write_state = write_state,
                            .read_state = read_state,
                            .failure = failure};
    if (flaw == FALSE_SYMMETRY) {
        rules.symmetries = 2;
        rules.transform = transform;
    } else if (flaw == SHARED_INDEX) {
        rules.index_size = 2 * (uint64_t)counters + 2;
        rules.index = index_of;
        rules.state_at = state_at;
    } else if (flaw == EXTRA_UNMOVE || flaw == MISSING_UNMOVE) {
        rules.unmoves = unmoves;
    }
    return rules;
}

static void close_game(void *game)
{
    bitsolve_game_close(game);
}

static bitsolve_game *open_heap(int counters, heap_flaw flaw)
{
    bitsolve_rules rules = heap_rules(counters, flaw);
    bitsolve_game *game;
    bitsolve_error error;
    cr_assert_eq(bitsolve_game_from_rules(&rules, &game, &error), BITSOLVE_OK, "%s", error.message);
    return test_own(game, close_game);
}

/* The plies, or else the status as a negative number. */
static int solve(const bitsolve_game *game, bitsolve_engine engine, bool weak,
                 bitsolve_error *error)
{
    bitsolve_solver *solver = test_solver(game);
    bitsolve_answer *answer;
    test_set(solver, BITSOLVE_ENGINE, engine);
    test_set(solver, BITSOLVE_WEAK, weak);
    test_set(solver, BITSOLVE_MEMORY, 8 << 20);
    test_set(solver, BITSOLVE_THREADS, 1);
    bitsolve_status status = bitsolve_solve(solver, test_position(game, "start"), &answer, error);
    int found = status != BITSOLVE_OK ? -(int)status
                : weak                ? bitsolve_answer_result(answer) == BITSOLVE_WIN
                                      : bitsolve_answer_plies(answer);
    bitsolve_answer_free(answer);
    return found;
}

Test(rules_contract, a_position_at_several_depths_counts_once)
{
    bitsolve_census *census;
    cr_assert_eq(bitsolve_census_new(open_heap(12, SOUND), NULL, NULL, &census, NULL), BITSOLVE_OK);
    cr_assert_eq(bitsolve_census_total(census)->positions, 24);
    cr_assert_not(bitsolve_census_total(census)->solved);
    bitsolve_census_free(census);
}

Test(rules_contract, games_may_run_for_thousands_of_plies)
{
    bitsolve_error error;
    bitsolve_game *game = open_heap(10001, SOUND);
    cr_assert_eq(solve(game, BITSOLVE_ENGINE_FAST, false, &error), 5001);
    cr_assert_eq(solve(game, BITSOLVE_ENGINE_RETROGRADE, false, &error), 5001);
}

Test(rules_contract, a_win_too_long_to_count_is_refused_but_has_a_result)
{
    bitsolve_error error;
    bitsolve_game *game = open_heap(60001, SOUND);
    cr_assert_eq(solve(game, BITSOLVE_ENGINE_FAST, true, &error), 1);
    for (int engine = BITSOLVE_ENGINE_FAST; engine <= BITSOLVE_ENGINE_RETROGRADE; engine++) {
        cr_assert_eq(solve(game, engine, false, &error), -BITSOLVE_UNSUPPORTED);
        assert_contains(error.message, "more than 29998 plies");
    }
}

Test(rules_contract, an_endless_game_stops_at_the_memory_limit)
{
    bitsolve_error error;
    for (int engine = BITSOLVE_ENGINE_FAST; engine <= BITSOLVE_ENGINE_RETROGRADE; engine++) {
        cr_assert_eq(solve(open_heap(9, ENDLESS), engine, false, &error), -BITSOLVE_NO_MEMORY);
        assert_contains(error.message, "memory");
    }
}

Test(rules_contract, a_cycle_of_thousands_of_plies_is_a_draw)
{
    bitsolve_error error;
    bitsolve_game *game = open_heap(5000, CIRCULAR);
    cr_assert_eq(solve(game, BITSOLVE_ENGINE_DEFAULT, false, &error), -1);
    cr_assert_eq(solve(game, BITSOLVE_ENGINE_FAST, false, &error), -BITSOLVE_UNSUPPORTED);
    assert_contains(error.message, "play can return to the position 4999 2");
}

static const struct {
    heap_flaw flaw;
    bool searched, analysed; /* the engines that must notice */
    const char *message;
} flaws[] = {
    {TOO_MANY_MOVES, true, true, ": there are 100000 moves, and the most is 512"},
    {NO_MOVE, true, true, ": there is no move, and no outcome either"},
    {NEGATIVE_MOVE, true, true, ": the move -1 is negative"},
    {THIRD_SIDE, true, true, ": to_move gives 2"},
    {WILD_OUTCOME, true, true, ": the outcome is 7"},
    {FALSE_SYMMETRY, true, true, "symmetry 1 is not one"},
    {SHARED_INDEX, false, true, ": state_at gives another state for its index"},
    {EXTRA_UNMOVE, false, true, ": an unmove leads to it that no move undoes"},
    {FAILS, true, true, "heap: the script raised an error"},
    {TWIN_MOVES, false, false, ": two moves are written 1; the moves to it are 1 3 3"},
    {OVERRUN, false, false, "writes past the state_size of 8"},
};

Test(rules_contract, each_flaw_is_named_with_its_position)
{
    for (size_t i = 0; i < sizeof flaws / sizeof flaws[0]; i++) {
        bitsolve_error errors[3];
        heap_flaw flaw = flaws[i].flaw;
        const bool tried[] = {true, flaws[i].searched, flaws[i].analysed};
        cr_assert_eq(bitsolve_game_check(open_heap(12, flaw), NULL, NULL, NULL, NULL, &errors[0]),
                     BITSOLVE_BAD_RULES, "%s", flaws[i].message);
        for (int way = 0; way < 3; way++) {
            if (!tried[way]) {
                continue;
            }
            cr_assert(way == 0 || solve(open_heap(12, flaw), BITSOLVE_ENGINE_FAST + way - 1, false,
                                        &errors[way]) == -BITSOLVE_BAD_RULES,
                      "%d: %s", way, flaws[i].message);
            assert_contains(errors[way].message, flaws[i].message);
            assert_contains(errors[way].message, flaw == FAILS ? "heap" : "heap, in the position ");
        }
    }
}

Test(rules_contract, perft_and_moves_notice_flaws_too)
{
    bitsolve_error error;
    const bitsolve_perft *perft;
    bitsolve_perft_options options = {sizeof options, .depth = 6};
    bitsolve_position *position = test_position(open_heap(12, NO_MOVE), "start");
    cr_assert_eq(bitsolve_perft_count(position, &options, NULL, &perft, &error),
                 BITSOLVE_BAD_RULES);
    cr_assert_null(perft);
    assert_contains(test_refusal(open_heap(12, NO_MOVE), "3 3 1"),
                    "position 5 2: there is no move");
    position = test_position(open_heap(12, NO_MOVE), "3 3");
    cr_assert_eq(bitsolve_move_play(position, 1, &error), BITSOLVE_BAD_RULES);
}

Test(rules_contract, a_faulty_struct_or_start_is_refused)
{
    bitsolve_rules faulty[5];
    for (int i = 0; i < 5; i++) {
        faulty[i] = heap_rules(12, i == 4 ? MISSING_UNMOVE : SOUND);
    }
    faulty[0].name = "two words";
    faulty[1].state_size = BITSOLVE_MAX_STATE + 1;
    faulty[2].play = NULL;
    faulty[3].symmetries = 2;
    const char *const causes[] = {"a name", "state_size", "play", "transform",
                                  "no unmove takes the move 1 back"};
    for (int i = 0; i < 5; i++) {
        bitsolve_game *game;
        bitsolve_error error;
        cr_assert_eq(bitsolve_game_from_rules(&faulty[i], &game, &error), BITSOLVE_BAD_RULES);
        cr_assert_null(game);
        assert_contains(error.message, causes[i]);
    }
}

Test(rules_contract, text_is_a_state_or_moves_and_never_a_guess)
{
    bitsolve_game *game = open_heap(12, SOUND);
    const char *const texts[][2] = {{"3,3 1", "5 2"},       {"7 2", "7 2"},
                                    {"7 2 moves 3", "4 1"}, {"state 3 1", "3 1"},
                                    {"start 3 1", "8 1"},   {"3 1 2", "6 2"}};
    for (size_t i = 0; i < sizeof texts / sizeof texts[0]; i++) {
        char text[16];
        bitsolve_position_board(test_position(game, texts[i][0]), text, sizeof text);
        cr_assert_str_eq(text, texts[i][1]);
    }
    assert_contains(test_refusal(game, "3 1"), "both a state and a list of moves");
    assert_contains(test_refusal(game, "7 2 1"), "the legal moves are 1 2 3");
    assert_contains(test_refusal(game, "state 7"), "a state is written like '12 1'");
}
