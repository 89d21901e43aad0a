/* Go's rules on every representation. The notations are in go_notation.c. */
#include <stdlib.h>

#include "board/go/rules.h"
#include "tests/support/support.h"

enum { MOST_BOARDS = 2 * CPU_PATHS };

typedef struct {
    const board *b;
    void *state;
} go_player;

/* The start on each representation and CPU path, the array first. Returns how many. */
static int open_all(const char *name, go_player players[MOST_BOARDS])
{
    int count = 0;
    for (cpu_path cpu = CPU_BASELINE; cpu < CPU_PATHS; cpu++) {
        for (int i = 0; i < 2 && (cpu == CPU_BASELINE || cpu_supports(cpu)); i++) {
            bitsolve_game *game = test_game_on(name, i == 0 ? "array" : "bitboard", cpu);
            players[count++] = (go_player){&game->board, test_position(game, "start")->state};
        }
    }
    return count;
}

static void *new_position(const board *b)
{
    return test_own(board_new_positions(b, 1), free);
}

/* A pass only when nothing else is legal, or now and then, so that games run long. */
static board_move choose(const board_move *moves, int count, random_state *random)
{
    bool may_pass = count == 1 || random_below(random, 4) == 0;
    return moves[random_below(random, may_pass ? count : count - 1)];
}

static void compare_game(go_player *players, int count, int plies, random_state *random)
{
    for (int i = 0; i < count; i++) {
        players[i].b->game->start(players[i].b, players[i].state);
    }
    for (int ply = 0; ply < plies; ply++) {
        board_move expected[BOARD_MAX_MOVES], moves[BOARD_MAX_MOVES];
        int legal = go_moves(players[0].b, players[0].state, expected);
        if (legal == 0) {
            break;
        }
        board_move move = choose(expected, legal, random);
        go_summary sums[MOST_BOARDS];
        for (int i = 0; i < count; i++) {
            bool same = go_moves(players[i].b, players[i].state, moves) == legal &&
                        memcmp(moves, expected, legal * sizeof *moves) == 0;
            go_play(players[i].b, players[i].state, move);
            sums[i] = go_summarize(players[i].b, players[i].state);
            for (int side = 0; side < 2; side++) {
                same &= sums[i].area[side] == sums[0].area[side] &&
                        sums[i].stones[side] == sums[0].stones[side] &&
                        sums[i].captures[side] == sums[0].captures[side];
            }
            if (!same) {
                cr_assert_fail("%dx%d, board %d, ply %d", players[0].b->shape.width,
                               players[0].b->shape.height, i, ply);
            }
        }
    }
}

Test(go, bitboards_agree_with_the_array_on_random_games)
{
    const char *names[] = {"go:1x1",  "go:1x7",  "go:3x3",  "go:5x4:simple-ko",
                           "go:9x9",  "go:9x12", "go:10x3", "go:9x13",
                           "go:19x1", "go:2x19", "go:19x19"};
    random_state random = {1};
    for (size_t n = 0; n < sizeof names / sizeof names[0]; n++) {
        go_player players[MOST_BOARDS];
        int count = open_all(names[n], players);
        int points = go_points(&players[0].b->shape);
        for (int game = 0; game < 1 + 600 / points; game++) {
            compare_game(players, count, 3 * points, &random);
        }
    }
}

/* The legal moves by the letter of the ko rules: try each, and look for its board in the list. */
static int moves_by_history(const board *b, const go_setup *history, int ply, void *scratch,
                            board_move *moves)
{
    go_setup bare = history[ply];
    memset(bare.barred, 0, sizeof bare.barred);
    go_load(b, scratch, &bare);
    int count = go_moves(b, scratch, moves);
    int legal = 0;
    for (int i = 0; i < count; i++) {
        go_setup after;
        go_load(b, scratch, &bare);
        go_play(b, scratch, moves[i]);
        go_store(b, scratch, &after);
        bool repeats = false;
        for (int old = b->shape.variant == GO_SIMPLE_KO && ply > 0 ? ply - 1 : 0; old < ply;
             old++) {
            repeats |= memcmp(history[old].points, after.points, sizeof after.points) == 0;
        }
        if (moves[i] == MOVE_PASS || !repeats) {
            moves[legal++] = moves[i];
        }
    }
    return legal;
}

Test(go, ko_rules_agree_with_a_list_of_earlier_boards)
{
    enum { PLIES = 60 };
    const char *names[] = {"go:2x2", "go:3x2", "go:5x1", "go:3x3", "go:4x3:simple-ko"};
    go_setup *history = test_own(calloc(PLIES, sizeof *history), free);
    random_state random = {2};
    for (size_t n = 0; n < sizeof names / sizeof names[0]; n++) {
        const board *b = &test_game(names[n])->board;
        void *state = new_position(b), *scratch = new_position(b);
        int barred = 0;
        for (int game = 0; game < 100; game++) {
            b->game->start(b, state);
            for (int ply = 0; ply < PLIES && go_judge(b, state) == VERDICT_PLAYING; ply++) {
                board_move expected[BOARD_MAX_MOVES], moves[BOARD_MAX_MOVES];
                go_store(b, state, &history[ply]);
                int count = moves_by_history(b, history, ply, scratch, expected);
                if (go_moves(b, state, moves) != count ||
                    memcmp(moves, expected, count * sizeof *moves) != 0) {
                    cr_assert_fail("%s, game %d, ply %d", names[n], game, ply);
                }
                barred += memchr(history[ply].barred, true, GO_MAX_POINTS) != NULL;
                go_play(b, state, choose(moves, count, &random));
            }
        }
        cr_assert_gt(barred, 20, "%s hardly met the ko rule", names[n]);
    }
}

static uint64_t count_games(const board *b, void *stack)
{
    board_move moves[BOARD_MAX_MOVES];
    int count = go_moves(b, stack, moves);
    uint64_t games = count == 0;
    for (int i = 0; i < count; i++) {
        board_child(b, board_position_at(b, stack, 1), stack, moves[i]);
        games += count_games(b, board_position_at(b, stack, 1));
    }
    return games;
}

/* Tromp and Farnebäck's numbers of games under positional superko. */
Test(go, counts_the_games_on_tiny_boards)
{
    const uint64_t known[] = {1, 9, 907};
    for (int length = 1; length <= 3; length++) {
        const board *b = &test_game(test_format("go:%dx1", length))->board;
        void *stack = test_own(board_new_positions(b, 64), free);
        b->game->start(b, stack);
        cr_assert_eq(count_games(b, stack), known[length - 1]);
    }
}

static uint64_t legal_positions(const char *name)
{
    bitsolve_game *game = test_game(name);
    uint64_t count;
    return game->adapter->count_legal(&game->board, &count) ? count : 0;
}

Test(go, counts_legal_positions)
{
    cr_assert_eq(legal_positions("go:1x1"), 1);
    cr_assert_eq(legal_positions("go:2x2"), 57);
    cr_assert_eq(legal_positions("go:3x2"), 489);
    cr_assert_eq(legal_positions("go:3x3"), 12675);
    cr_assert_eq(legal_positions("go:4x3"), 321689);
    cr_assert_eq(legal_positions("go:3x4"), 321689);
    cr_assert_eq(legal_positions("go:4x4"), 24318165);
    cr_assert_eq(legal_positions("go:5x5"), 414295148741);
    cr_assert_eq(legal_positions("go:7x6"), 0, "it needs more than 64 bits");
    cr_assert_eq(legal_positions("go:19x19"), 0);
}

Test(go, the_count_agrees_with_trying_every_board)
{
    board_shape shape = {.width = 5, .height = 2};
    uint64_t legal = 0;
    for (int number = 0; number < 59049; number++) {
        go_colour points[10];
        for (int point = 0, digits = number; point < 10; point++, digits /= 3) {
            points[point] = (go_colour)(digits % 3);
        }
        legal += go_smothered_point(&shape, points) == MOVE_NONE;
    }
    cr_assert_eq(legal_positions("go:5x2"), legal);
}

static bool is_eye(const board_shape *shape, const go_colour *points, go_colour own, int point)
{
    int enemies = 0;
    bool at_edge = false;
    for (int way = 0; way < 9; way++) {
        int row = point / shape->width + way / 3 - 1, column = point % shape->width + way % 3 - 1;
        if (row < 0 || row >= shape->height || column < 0 || column >= shape->width) {
            at_edge = true;
            continue;
        }
        go_colour colour = points[row * shape->width + column];
        if (way % 2 == 1 && colour != own) {
            return false;
        }
        enemies += colour != own && colour != GO_EMPTY;
    }
    return enemies + at_edge < 2;
}

/* Whether a playout may choose this move: legal, no eye, and a pass only as the last resort. */
static bool is_light_move(const board *b, const void *state, board_move move)
{
    go_colour points[GO_MAX_POINTS];
    go_ops_of(b)->store(b->tables, go_stones_of(state), points);
    board_move moves[BOARD_MAX_MOVES];
    int choices = 0;
    for (int i = 0, count = go_moves(b, state, moves); i < count - 1; i++) {
        if (!is_eye(&b->shape, points, go_colour_of(go_to_move(b, state)), moves[i])) {
            if (moves[i] == move) {
                return true;
            }
            choices++;
        }
    }
    return move == MOVE_PASS && choices == 0;
}

static void check_playout(const go_player *player, const go_player *referee, random_state *random)
{
    board_move record[GO_PLAYOUT_FILLINGS * GO_MAX_POINTS];
    go_playout playout = go_play_out(player->b, player->state, random, record);
    const board *b = referee->b;
    b->game->start(b, referee->state);
    for (int i = 0; i < playout.moves; i++) {
        if (!is_light_move(b, referee->state, record[i])) {
            cr_assert_fail("%dx%d %s, move %d", b->shape.width, b->shape.height,
                           player->b->ops->name, i);
        }
        go_play(b, referee->state, record[i]);
    }
    go_summary end = go_summarize(b, referee->state);
    cr_assert_eq(playout.lead, end.area[SIDE_FIRST] - end.area[SIDE_SECOND]);
    cr_assert(go_judge(b, referee->state) != VERDICT_PLAYING ||
              playout.moves == GO_PLAYOUT_FILLINGS * go_points(&b->shape));
}

Test(go, playouts_are_legal_games_that_spare_eyes)
{
    const char *sizes[] = {"1x1", "6x1", "4x4", "9x9", "11x4", "19x19"};
    random_state random = {3};
    for (size_t n = 0; n < sizeof sizes / sizeof sizes[0]; n++) {
        const char *name = test_format("go:%s:simple-ko", sizes[n]);
        go_player players[MOST_BOARDS], referees[MOST_BOARDS];
        int count = open_all(name, players);
        open_all(name, referees);
        for (int game = 0; game < 3 + 3000 / (20 + go_points(&players[0].b->shape)); game++) {
            for (int i = 0; i < count; i++) {
                check_playout(&players[i], &referees[0], &random);
            }
        }
    }
}

Test(go, playouts_draw_evenly)
{
    /* A4 is Black's eye and D1 is suicide, which leaves ten points. */
    const char *text = ".X../X.../...O/..O. X";
    for (int i = 0; i < 2; i++) {
        bitsolve_game *game = test_game_on("go:4x4", i == 0 ? "array" : "bitboard", cpu_choose());
        const void *state = test_position(game, text)->state;
        random_state random = {4};
        int drawn[16] = {0};
        for (int playout = 0; playout < 10000; playout++) {
            board_move record[GO_PLAYOUT_FILLINGS * 16];
            go_play_out(&game->board, state, &random, record);
            drawn[record[0]]++;
        }
        for (int point = 0; point < 16; point++) {
            bool open = point != 0 && point != 15 && text[point + point / 4] == '.';
            cr_assert(open ? abs(drawn[point] - 1000) < 120 : drawn[point] == 0, "point %d: %d",
                      point, drawn[point]);
        }
    }
}
