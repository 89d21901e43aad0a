/* What holds alike for chess and shogi: the twins agree, and lines are read as they are saved. */
#include "tests/board/pieces.h"

#include <inttypes.h>
#include <stdlib.h>

#include "board/chess/chess.h"
#include "board/chess/notation.h"
#include "board/pieces/record.h"
#include "board/shogi/notation.h"
#include "board/shogi/shogi.h"

int pieces_open_all(const char *name, const bitsolve_game *games[PIECES_MOST_BOARDS])
{
    int count = 0;
    games[count++] = test_game_on(name, "array", CPU_BASELINE);
    const board *array = &games[0]->board;
    for (cpu_path cpu = CPU_BASELINE; cpu < CPU_PATHS && cpu_supports(cpu); cpu++) {
        const board_ops *ops;
        for (int i = 0; (ops = board_representation(array->game, &array->shape, cpu, i)); i++) {
            if (ops != array->ops) {
                games[count++] = test_game_on(name, ops->name, cpu);
            }
        }
    }
    cr_assert_geq(count, 3);
    return count;
}

const char *pieces_text(const bitsolve_position *position)
{
    char text[BOARD_TEXT];
    bitsolve_position_board(position, text, sizeof text);
    return test_format("%s", text);
}

static uint64_t leaves(const bitsolve_position *position, int depth)
{
    const board *b = &position->game->board;
    void *scratch = board_new_positions(b, depth);
    uint64_t count = board_perft(b, position->state, depth, scratch);
    free(scratch);
    return count;
}

void pieces_assert_counts(const char *name, const perft_case *cases)
{
    const bitsolve_game *games[PIECES_MOST_BOARDS];
    int count = pieces_open_all(name, games);
    for (; cases->position != NULL; cases++) {
        for (int i = 0; i < count; i++) {
            uint64_t found = leaves(test_position(games[i], cases->position), cases->depth);
            cr_assert_eq(found, cases->leaves, "%s on %s: %" PRIu64, cases->position,
                         games[i]->board.ops->name, found);
        }
    }
}

void pieces_assert_read(const char *name, const text_case *cases)
{
    const bitsolve_game *game = test_game_on(name, "rays", cpu_choose());
    for (; cases->position != NULL; cases++) {
        bitsolve_position *position = test_position(game, "start");
        board_reading reading = {0};
        cr_assert(board_read(&game->board, position->state, cases->position, &reading), "%s: %s",
                  cases->position, reading.error);
        cr_assert_str_eq(reading.warning, "");
        cr_assert_str_eq(pieces_text(position), cases->expected);
    }
}

void pieces_assert_refused(const char *name, const text_case *cases)
{
    const bitsolve_game *game = test_game_on(name, "rays", cpu_choose());
    for (; cases->position != NULL; cases++) {
        assert_contains(test_refusal(game, cases->position), cases->expected);
    }
}

void pieces_assert_reported(const char *name)
{
    enum { GAME, POSITION, ASK, ANSWER, FIELDS, MOST_ROWS = 32 };
    char *text = test_read_file(test_shared("reported.tsv"), NULL);
    char *fields[FIELDS + 1];
    perft_case cases[MOST_ROWS + 1] = {0};
    int count = 0;
    while (test_next_row(&text, fields, FIELDS + 1) > 0 && count < MOST_ROWS) {
        if (strcmp(fields[GAME], name) == 0) {
            int depth = (int)strtol(fields[ASK] + strlen("perft"), NULL, 10);
            cases[count++] =
                (perft_case){fields[POSITION], depth, strtoull(fields[ANSWER], NULL, 10)};
        }
    }
    cr_assert_gt(count, 0);
    pieces_assert_counts(name, cases);
}

const char *pieces_scatter(const bitsolve_game *game, int pieces, random_state *random)
{
    static const char *const chess_ends[] = {" w - -", " b - -"};
    static const char *const shogi_ends[] = {" b -", " w -", " b GPp", " w LNSlnp", " b RPbs"};
    bool is_chess = game->board.game == &chess_game;
    const placement_style *style = is_chess ? &chess_style : &shogi_style;
    int squares = style->size * style->size;
    void *position = test_position(game, "start")->state;
    for (;;) {
        uint8_t cells[SHOGI_SQUARES] = {0};
        for (int placed = 0; placed < pieces;) {
            const char *name = style->names[random_below(random, PLACEMENT_CODES)];
            if (*name != '\0' && *name != 'K' && *name != 'k') {
                cells[random_below(random, squares)] = (uint8_t)placement_read_piece(style, &name);
                placed++;
            }
        }
        for (const char *kings = "Kk"; *kings != '\0';) {
            cells[random_below(random, squares)] = (uint8_t)placement_read_piece(style, &kings);
        }
        char text[BOARD_TEXT];
        stpcpy(placement_write(style, cells, text), is_chess ? chess_ends[random_below(random, 2)]
                                                             : shogi_ends[random_below(random, 5)]);
        board_reading reading = {0};
        if (board_read(&game->board, position, text, &reading)) {
            return test_format("%s", text);
        }
    }
}

/* Scattered pieces give far more pins, checks and promotions than play from the start does. */
static void assert_twins_agree(const char *name, int positions)
{
    const bitsolve_game *games[PIECES_MOST_BOARDS];
    int count = pieces_open_all(name, games);
    random_state random = {7};
    for (int n = 0; n < positions; n++) {
        const char *text = pieces_scatter(games[0], 2 + n % 14, &random);
        char moves[2][BOARD_MAX_MOVES * BOARD_MOVE_TEXT];
        const bitsolve_position *plain = test_position(games[0], text);
        uint64_t expected = leaves(plain, 2);
        bitsolve_position_moves(plain, moves[0], sizeof moves[0]);
        for (int i = 1; i < count; i++) {
            const bitsolve_position *fast = test_position(games[i], text);
            bitsolve_position_moves(fast, moves[1], sizeof moves[1]);
            cr_assert(strcmp(moves[0], moves[1]) == 0 && leaves(fast, 2) == expected, "%s on %s",
                      text, games[i]->board.ops->name);
        }
    }
}

Test(pieces, chess_twins_agree_on_scattered_pieces)
{
    assert_twins_agree("chess", 600);
}

Test(pieces, shogi_twins_agree_on_scattered_pieces)
{
    assert_twins_agree("shogi", 300);
}

#define KINGS "4k3/8/8/8/8/8/8/4K3 w - -"

static board_claims claims_of(const char *text)
{
    const bitsolve_game *game = test_game_on("chess", "array", CPU_BASELINE);
    board_reading reading = {.in_file = true};
    cr_assert(board_read(&game->board, test_position(game, "start")->state, text, &reading), "%s",
              reading.error);
    return reading.claims;
}

Test(pieces, counts_are_read_from_operations)
{
    static const char *const lines[] = {
        KINGS " 0 1 ;D1 5 ;D3 170", KINGS "; D3 170; D1 5;\r", KINGS " D1 5; D3 170;",
        KINGS " ;d1 5 d3 170",      "e2e4 e7e5 ;D1 5;D3 170",  KINGS " id \"a;D2 9\"; D1 5; D3 170",
    };
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
        board_claims claims = claims_of(lines[i]);
        cr_assert(claims.depths == (1 << 1 | 1 << 3) && claims.leaves[1] == 5 &&
                      claims.leaves[3] == 170,
                  "%s", lines[i]);
    }
}

Test(pieces, mates_are_read_from_operations)
{
    cr_assert_eq(claims_of(KINGS " bm #3; O-O-O; 00:00;").mate, 3);
    cr_assert_eq(claims_of(KINGS " 0 1 bm #-2").mate, -2);
    cr_assert_eq(claims_of(KINGS " acd 9; dm 4;").mate, 4);
    cr_assert_eq(claims_of(KINGS " bm Qh8#; c0 \"bm #1\";").mate, 0);
}

Test(pieces, bad_operations_are_refused)
{
    char *long_list = test_format("%*s;", RECORD_MOVES_TEXT + 1, "e2e4");
    long_list[0] = ',';
    pieces_assert_refused("chess", (const text_case[]){
                                       {KINGS ";D1 1,000", "D1: expected a count"},
                                       {KINGS ";D1 -5", "D1: expected a count"},
                                       {KINGS ";D1 18446744073709551616", "below 2^64"},
                                       {KINGS ";D2", "found nothing"},
                                       {KINGS ";D16 1", "D15"},
                                       {KINGS ";D1 5;D1 6", "given twice"},
                                       {KINGS " bm #x;", "number of moves to mate"},
                                       {KINGS " e1e3; D1 5", "move 1 (e1e3)"},
                                       {KINGS " 0 1 junk", "move 1 (junk)"},
                                       {long_list, "8192 bytes"},
                                       {0},
                                   });
}
