#include "board/othello/bitboard.h"

#include <stdlib.h>

#include "board/othello/scalar.h"
#include "tests/support/support.h"

#define FFO_1 "--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO-- X"
#define BEFORE_A_PASS                                                                              \
    "f5d6c3d3c4f4f6f3e3b4c5c6e6e2e7d2f1d7a3a4b3g6a5a2a1f2g5f7b2c2b5e1b1g1c1h4g3b6d1h2h1g2h3"

static const char *const forms[] = {"array", "bitboard-loop", "bitboard", "bitboard-avx2"};
enum { FORMS = sizeof forms / sizeof *forms };

static int forms_on(cpu_path cpu)
{
    return cpu == CPU_V3 ? FORMS : FORMS - 1;
}

static const char *board_of(const char *game, const char *text)
{
    char written[BOARD_TEXT];
    bitsolve_position_board(test_position(test_game(game), text), written, sizeof written);
    return test_format("%s", written);
}

static const char *moves_of(const char *game, const char *text)
{
    char written[BOARD_TEXT];
    bitsolve_position_moves(test_position(test_game(game), text), written, sizeof written);
    return test_format("%s", written);
}

static uint64_t perft_of(const bitsolve_game *game, int depth)
{
    void *scratch = test_own(board_new_positions(&game->board, depth), free);
    return board_perft(&game->board, test_position(game, "start")->state, depth, scratch);
}

Test(othello_board, perft_matches_the_published_counts)
{
    for (int form = 0; form < forms_on(cpu_choose()); form++) {
        cr_assert_eq(perft_of(test_game_on("othello", forms[form], cpu_choose()), 7), 55092);
    }
    /* The first depth at which the treatment of finished games shows. */
    cr_assert_eq(perft_of(test_game("othello"), 10), 24571056);
}

/* Any arrangement, with long runs of one colour in some: games seldom reach the longest flips. */
static othello_setup random_setup(const board_shape *shape, random_state *random)
{
    othello_setup setup = {.to_move = (board_side)random_below(random, 2)};
    uint64_t empty = 1 + random_below(random, 7);
    uint64_t black = 1 + random_below(random, 9);
    for (int row = 0; row < shape->height; row++) {
        for (int column = 0; column < shape->width; column++) {
            othello_disc disc = random_below(random, 10) < black ? OTHELLO_X : OTHELLO_O;
            setup.discs[othello_square(column, row)] =
                (uint8_t)(random_below(random, 16) < empty ? OTHELLO_EMPTY : disc);
        }
    }
    return setup;
}

static bool same_key(const board *a, const void *in_a, const board *b, const void *in_b)
{
    board_key first = a->ops->key(a, in_a);
    board_key second = b->ops->key(b, in_b);
    return key_compare(&first, &second) == 0;
}

/* Each of `plain` and `fast` is room for two positions. */
static bool agrees(const board *twin, void *plain, const board *b, othello_position *fast,
                   const othello_setup *setup)
{
    board_move expected[BOARD_MAX_MOVES];
    board_move moves[BOARD_MAX_MOVES];
    void *child = board_position_at(twin, plain, 1);
    twin->ops->load(twin, plain, setup);
    b->ops->load(b, fast, setup);
    int count = twin->ops->moves(twin, plain, expected);
    bool same = b->ops->moves(b, fast, moves) == count &&
                memcmp(moves, expected, count * sizeof *moves) == 0 &&
                b->ops->judge(b, fast) == twin->ops->judge(twin, plain);
    for (int i = 0; same && i < count; i++) {
        board_child(twin, child, plain, moves[i]);
        board_child(b, fast + 1, fast, moves[i]);
        int symmetry = i % othello_symmetries(&b->shape);
        twin->ops->transform(twin, child, symmetry);
        b->ops->transform(b, fast + 1, symmetry);
        same = same_key(twin, child, b, fast + 1);
    }
    return same;
}

Test(othello_board, bitboards_agree_with_the_array_on_any_arrangement)
{
    random_state random = {1};
    for (int size = 0; size < 9; size++) {
        const char *name = test_format("othello:%dx%d", 4 + size % 3 * 2, 4 + size / 3 * 2);
        const board *twin = &test_game_on(name, "array", CPU_BASELINE)->board;
        void *plain = test_own(board_new_positions(twin, 2), free);
        for (cpu_path cpu = CPU_BASELINE; cpu < CPU_PATHS && cpu_supports(cpu); cpu++) {
            for (int form = 1; form < forms_on(cpu); form++) {
                const board *b = &test_game_on(name, forms[form], cpu)->board;
                othello_position fast[2];
                int agreed = 0;
                for (int i = 0; i < 400; i++) {
                    othello_setup setup = random_setup(&b->shape, &random);
                    agreed += agrees(twin, plain, b, fast, &setup);
                }
                cr_assert_eq(agreed, 400, "%s on %s", forms[form], name);
            }
        }
    }
}

Test(othello_board, undo_takes_a_move_back)
{
    const bitsolve_game *game = test_game("othello");
    othello_discs before = ((othello_position *)test_position(game, FFO_1)->state)->discs;
    int g8 = othello_square(6, 7);
    othello_set flips = othello_flips_scalar(game->board.tables, before, g8);
    othello_discs after = othello_undo(othello_play(before, g8, flips), g8, flips);
    cr_assert_neq(flips, 0);
    cr_assert(after.mover == before.mover && after.opponent == before.opponent);
}

Test(othello_notation, reads_boards_as_people_paste_them)
{
    static const char *const texts[] = {
        "-----OX--XO----- X",
        "-----ox--xo-----x",
        "..../.O*./.*O./.... *",
        "----\r\n-WB-\r\n-BW-\r\n----\r\nBlack\r\n",
        "- - - -\n- o x -\n- x o -\n- - - - b",
        "----/-○●-/-●○-/----/ ●;",
        "-----OX--XO----- X % the start",
    };
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        cr_assert_str_eq(board_of("othello:4x4", texts[i]), ".....OX..XO..... X", "%s", texts[i]);
    }
    cr_assert_str_eq(board_of("othello:4x4", "-----OX--XO----- B b1"), ".X...XX..XO..... O");
    cr_assert_str_eq(board_of("othello:6x4", "start"), "........OX....XO........ X");
}

Test(othello_notation, reads_transcripts_and_infers_passes)
{
    cr_assert_str_eq(board_of("othello", "1. F5 D6\n2.C3"), board_of("othello", "f5d6c3"));
    cr_assert_str_eq(moves_of("othello", "start"), "d3 c4 f5 e6");
    cr_assert_str_eq(moves_of("othello", BEFORE_A_PASS), "pass");
    cr_assert_str_eq(moves_of("othello", "d3c3b3d2e1d6d7e3f4"), "");

    const char *reply = test_format("%.2s", moves_of("othello", BEFORE_A_PASS " pass"));
    const char *inferred = board_of("othello", test_format(BEFORE_A_PASS "%s", reply));
    static const char *const passes[] = {"pass", " PASS ", "PA", "ps", "--"};
    for (size_t i = 0; i < sizeof passes / sizeof *passes; i++) {
        const char *text = test_format(BEFORE_A_PASS "%s%s", passes[i], reply);
        cr_assert_str_eq(board_of("othello", text), inferred);
    }
}

Test(othello_notation, reads_the_answers_of_an_obf_line)
{
    board_reading reading = {.in_file = true};
    bitsolve_position *position;
    cr_assert_eq(position_read(test_game("othello"), FFO_1 "; H1:+12; G8:+18; B1:-4;\r", &reading,
                               &position),
                 BITSOLVE_OK);
    bitsolve_position_free(position);
    cr_assert(reading.claims.has_score);
    cr_assert_eq(reading.claims.score, 18);
    cr_assert_eq(reading.claims.move_count, 3);
    cr_assert_eq(reading.claims.moves[2].move, othello_square(1, 0));
    cr_assert_eq(reading.claims.moves[2].score, -4);
}

Test(othello_notation, reads_a_score_without_a_move)
{
    board_reading reading = {.in_file = true};
    bitsolve_position *position;
    cr_assert_eq(position_read(test_game("othello:4x4"), "b1a3 ; -12", &reading, &position),
                 BITSOLVE_OK);
    bitsolve_position_free(position);
    cr_assert(reading.claims.has_score);
    cr_assert_eq(reading.claims.score, -12);
    cr_assert_eq(reading.claims.move_count, 0);
}

Test(othello_notation, names_the_place_and_cause_of_a_fault)
{
    static const char *const faults[][2] = {
        {"b1a1a1", "move 3 (a1): the square is taken"},
        {"b1d4", "move 2 (d4): O would flip no discs there"},
        {"b1e1", "move 2 (e1): the squares are a1 to d4"},
        {"b10", "move 1 (b10): the squares are a1 to d4"},
        {"b1 pass", "move 2 (pass): O has a move"},
        {"b1 zz", "move 2 (zz): a move is a square"},
        {"-----OX--XO-----", "17 marks in all, but this has 16"},
        {"-----OX--XO------ X", "17 marks in all, but this has 18"},
        {"-----OX--XO------", "the side to move, X or O, must follow"},
        {"-----OX--XO----- Z", "the side to move is X or O, not 'Z'"},
        {"-----O?--XO----- X", "cell c2 ('?"},
        {"----/-OX/--XO-/---- X", "row 2 has 3 cells, not 4"},
        {"-----OX--XO----- X; b1:-10; a2", "answer 2 (a2): an answer is a move and its score"},
        {"-----OX--XO----- X; b1:-1.5", "answer 1 (b1:-1.5)"},
        {"-----OX--XO----- X; b1:18", "no score is beyond 16"},
        {"; b1:2", "no board or transcript"},
    };
    const bitsolve_game *game = test_game("othello:4x4");
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) {
        assert_contains(test_refusal(game, faults[i][0]), faults[i][1]);
    }
    assert_contains(test_refusal(test_game("othello"), BEFORE_A_PASS "a1"), "move 44 (a1)");
    assert_contains(test_refusal(test_game("othello"), "d3c3b3d2e1d6d7e3f4a1"), "already over");
}

Test(othello_notation, refuses_other_sizes)
{
    static const char *const names[] = {"othello:5x5", "othello:10x10", "othello:8",
                                        "othello:4x4x4"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        bitsolve_game *game;
        cr_assert_eq(bitsolve_game_open(names[i], &game, NULL), BITSOLVE_BAD_GAME, "%s", names[i]);
    }
}
