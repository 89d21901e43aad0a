/* A program written for version 0.1.0. It uses every function and enum value of that header. */
#include <bitsolve.h>

#include <error.h> /* the system's: no header of ours may hide it */
#include <stdio.h>
#include <string.h>

#define CHECK(condition) check(condition, #condition, __LINE__)

static void check(bool holds, const char *condition, int line)
{
    if (!holds) {
        error(1, 0, "client.c:%d: not so: %s", line, condition);
    }
}

static bool same(const char *text, const char *expected)
{
    return text != NULL && strcmp(text, expected) == 0;
}

struct problem {
    bitsolve_game *game;
    bitsolve_position *position;
    bitsolve_solver *solver;
    bitsolve_answer *answer;
    bitsolve_error error;
};

static bitsolve_status set(struct problem *p, bitsolve_option option, double value)
{
    return bitsolve_solver_set(p->solver, option, value, &p->error);
}

static struct problem pose(const char *game, const char *position)
{
    struct problem p = {NULL, NULL, NULL, NULL, {""}};
    CHECK(bitsolve_game_open(game, &p.game, &p.error) == BITSOLVE_OK);
    CHECK(bitsolve_position_parse(p.game, position, &p.position, &p.error) == BITSOLVE_OK);
    CHECK(bitsolve_solver_new(p.game, &p.solver, &p.error) == BITSOLVE_OK);
    CHECK(set(&p, BITSOLVE_THREADS, 1) == BITSOLVE_OK);
    CHECK(set(&p, BITSOLVE_MEMORY, 1 << 22) == BITSOLVE_OK);
    return p;
}

static bitsolve_status solve(struct problem *p)
{
    bitsolve_answer_free(p->answer);
    return bitsolve_solve(p->solver, p->position, &p->answer, &p->error);
}

static void release(struct problem *p)
{
    bitsolve_answer_free(p->answer);
    bitsolve_solver_free(p->solver);
    bitsolve_position_free(p->position);
    bitsolve_game_close(p->game);
}

/* Programs in other languages pass these as numbers. */
static void check_numbers(void)
{
    const bitsolve_status statuses[] = {
        BITSOLVE_OK,          BITSOLVE_BAD_GAME,  BITSOLVE_BAD_POSITION, BITSOLVE_BAD_OPTION,
        BITSOLVE_UNSUPPORTED, BITSOLVE_BAD_TABLE, BITSOLVE_IO_ERROR,     BITSOLVE_NO_MEMORY,
        BITSOLVE_TIME_LIMIT,  BITSOLVE_CANCELLED};
    const bitsolve_option options[] = {BITSOLVE_THREADS,        BITSOLVE_MEMORY,  BITSOLVE_SECONDS,
                                       BITSOLVE_WEAK,           BITSOLVE_LINE,    BITSOLVE_FRESH,
                                       BITSOLVE_BOOK,           BITSOLVE_ENGINE,  BITSOLVE_PRUNING,
                                       BITSOLVE_TRANSPOSITIONS, BITSOLVE_SYMMETRY};
    for (int i = 0; i <= 9; i++) {
        CHECK((int)statuses[i] == i);
    }
    for (int i = 0; i <= 10; i++) {
        CHECK((int)options[i] == i);
    }
    const bitsolve_engine fast = BITSOLVE_ENGINE_FAST;
    const bitsolve_result unknown = BITSOLVE_UNKNOWN;
    CHECK(BITSOLVE_ENGINE_DEFAULT == 0 && BITSOLVE_ENGINE_REFERENCE == 1 && fast == 2);
    CHECK(BITSOLVE_LOSS == -1 && BITSOLVE_DRAW == 0 && BITSOLVE_WIN == 1 && unknown == 2);
    CHECK(sizeof(bitsolve_error) == 256);
    CHECK(strchr(bitsolve_version(), '.') != NULL && strchr(BITSOLVE_VERSION, '.') != NULL);
}

static void check_positions(void)
{
    struct problem p = pose("tictactoe", "b2");
    char text[32];
    CHECK(same(bitsolve_game_name(p.game), "mnk:3x3x3"));
    bitsolve_position *copy = bitsolve_position_copy(p.position);
    CHECK(bitsolve_position_play(copy, "a2 a1", NULL) == BITSOLVE_OK);
    CHECK(bitsolve_position_play(copy, "c3 b2", NULL) == BITSOLVE_BAD_POSITION);
    CHECK(same(bitsolve_position_to_move(copy), "O"));
    CHECK(bitsolve_position_board(copy, text, sizeof text) == 11 && same(text, "X../OX./..."));
    CHECK(bitsolve_position_moves(copy, text, 6) == 17 && same(text, "b1 c1"));
    CHECK(bitsolve_position_board(p.position, text, 8) == 11 && same(text, ".../.X."));
    bitsolve_position_free(copy);
    release(&p);
}

static void check_answers(void)
{
    struct problem p = pose("tictactoe", "b2 a2");
    int score = 0;
    int upper = 0;
    CHECK(set(&p, BITSOLVE_LINE, 1) == BITSOLVE_OK && solve(&p) == BITSOLVE_OK);
    CHECK(bitsolve_answer_result(p.answer) == BITSOLVE_WIN && bitsolve_answer_plies(p.answer) == 5);
    CHECK(bitsolve_answer_score(p.answer, &score) && score == 2);
    bitsolve_answer_bounds(p.answer, &score, &upper);
    CHECK(score == 2 && upper == 2 && same(bitsolve_answer_best(p.answer), "a1"));
    CHECK(strlen(bitsolve_answer_line(p.answer)) == 14);
    CHECK(same(bitsolve_answer_source(p.answer), "search"));
    CHECK(bitsolve_answer_nodes(p.answer) > 0 && bitsolve_answer_seconds(p.answer) >= 0);

    bitsolve_answer_free(p.answer);
    CHECK(bitsolve_analyze(p.solver, p.position, &p.answer, NULL) == BITSOLVE_OK);
    const bitsolve_answer *move = bitsolve_answer_move(p.answer, 3);
    CHECK(same(bitsolve_answer_best(move), "c2") && bitsolve_answer_result(move) == BITSOLVE_DRAW);
    CHECK(bitsolve_answer_move(p.answer, 7) == NULL);

    CHECK(bitsolve_position_play(p.position, "a1", NULL) == BITSOLVE_OK);
    CHECK(set(&p, BITSOLVE_WEAK, 1) == BITSOLVE_OK && solve(&p) == BITSOLVE_OK);
    CHECK(bitsolve_answer_result(p.answer) == BITSOLVE_LOSS);
    CHECK(!bitsolve_answer_score(p.answer, &score));
    release(&p);
}

static void check_engines(void)
{
    struct problem p = pose("tictactoe", "b2");
    CHECK(set(&p, BITSOLVE_FRESH, 1) == BITSOLVE_OK);
    for (int engine = BITSOLVE_ENGINE_FAST; engine >= BITSOLVE_ENGINE_DEFAULT; engine--) {
        CHECK(set(&p, BITSOLVE_ENGINE, engine) == BITSOLVE_OK && solve(&p) == BITSOLVE_OK);
        CHECK(bitsolve_answer_result(p.answer) == BITSOLVE_DRAW);
    }
    const bitsolve_option parts[] = {BITSOLVE_SYMMETRY, BITSOLVE_TRANSPOSITIONS, BITSOLVE_PRUNING};
    for (int i = 0; i < 3; i++) {
        const uint64_t nodes = bitsolve_answer_nodes(p.answer);
        CHECK(set(&p, parts[i], 0) == BITSOLVE_OK && solve(&p) == BITSOLVE_OK);
        CHECK(bitsolve_answer_nodes(p.answer) > nodes);
    }
    release(&p);
}

static void check_stored_answers(void)
{
    struct problem p = pose("connect4:4x4", "12");
    CHECK(bitsolve_solver_open_table(p.solver, "missing.table", NULL) == BITSOLVE_IO_ERROR);
    CHECK(bitsolve_solver_open_table(p.solver, "Makefile", NULL) == BITSOLVE_BAD_TABLE);
    CHECK(bitsolve_solver_open_table(p.solver, "tests/tables/connect4-4x4.table", NULL) == 0);
    CHECK(solve(&p) == BITSOLVE_OK && same(bitsolve_answer_source(p.answer), "table"));
    release(&p);

    p = pose("connect4", "start");
    CHECK(solve(&p) == BITSOLVE_OK && same(bitsolve_answer_source(p.answer), "book"));
    CHECK(set(&p, BITSOLVE_BOOK, 0) == BITSOLVE_OK && set(&p, BITSOLVE_FRESH, 1) == BITSOLVE_OK);
    CHECK(set(&p, BITSOLVE_SECONDS, 0.001) == BITSOLVE_OK && solve(&p) == BITSOLVE_TIME_LIMIT);
    CHECK(bitsolve_answer_result(p.answer) == BITSOLVE_UNKNOWN);
    release(&p);
}

static void cancel(void *solver, uint64_t nodes, double seconds, int lower, int upper)
{
    (void)nodes;
    CHECK(seconds >= 0 && lower <= upper);
    bitsolve_solver_cancel(solver);
}

static void check_cancelling(void)
{
    struct problem p = pose("connect4:10x8", "start");
    bitsolve_solver_cancel(p.solver);
    CHECK(solve(&p) == BITSOLVE_CANCELLED && p.answer != NULL);
    bitsolve_progress *progress = cancel;
    bitsolve_solver_on_progress(p.solver, progress, p.solver);
    CHECK(solve(&p) == BITSOLVE_CANCELLED && bitsolve_answer_nodes(p.answer) > 0);
    release(&p);
}

static void check_errors(void)
{
    struct problem p = {NULL, NULL, NULL, NULL, {""}};
    CHECK(bitsolve_game_open("mnk:0x0x0", &p.game, &p.error) == BITSOLVE_BAD_GAME);
    CHECK(p.error.message[0] != '\0');
    release(&p);
    CHECK(bitsolve_game_open("go", &p.game, NULL) == BITSOLVE_OK);
    CHECK(bitsolve_position_parse(p.game, "a1 a1", &p.position, NULL) == BITSOLVE_BAD_POSITION);
    CHECK(bitsolve_solver_new(p.game, &p.solver, NULL) == BITSOLVE_UNSUPPORTED);
    release(&p);
    p = pose("othello", "f5");
    CHECK(set(&p, BITSOLVE_THREADS, -1) == BITSOLVE_BAD_OPTION);
    release(&p);
}

int main(void)
{
    check_numbers();
    check_positions();
    check_answers();
    check_engines();
    check_stored_answers();
    check_cancelling();
    check_errors();
    return 0;
}
