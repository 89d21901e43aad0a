/*
 * The inputs. Each board plays the same seeded random games by its own code, so a board whose
 * rules are wrong fails verification; a user's has a referee, to say where. Positions are stored in
 * shuffled order: otherwise each would be one move from the last, and its branches easy to predict.
 */
#include <string.h>

#include "bench/harness/harness.h"
#include "board/bits/random.h"

enum { CORPUS_SEED = 1 };

static void close_board(void *opened)
{
    board_close(opened);
}

static const board *open_board(const bench_board *b)
{
    const bench_game *game = b->game;
    board *opened = bench_allocate(game->suite, 1, sizeof *opened);
    if (!board_open(opened, game->info.rules, b->ops, &game->shape, game->suite->cpu)) {
        bench_fail("out of memory");
    }
    bench_own(game->suite, opened, close_board);
    return opened;
}

uint32_t *bench_shuffled(bench_suite *suite, size_t count)
{
    random_state random = {CORPUS_SEED};
    uint32_t *order = bench_allocate(suite, count, sizeof *order);
    for (size_t i = 0; i < count; i++) {
        size_t other = random_below(&random, i + 1);
        order[i] = order[other];
        order[other] = (uint32_t)i;
    }
    return order;
}

static void read_start(const bench_game_info *info, const board *b, void *position,
                       const char *text)
{
    board_reading reading = {0};
    if (!board_read(b, position, text, &reading)) {
        bench_fail("%s: %s: %s", info->name, text, reading.error);
    }
}

/* Sets up the next game, and returns the start that comes after it. */
static const char *const *start_game(const bench_game_info *info, const board *b, void *position,
                                     const char *const *start, bench_referee *referee)
{
    const char *text = start != NULL ? *start : "start";
    read_start(info, b, position, text);
    if (referee != NULL) {
        read_start(info, referee->baseline.board, referee->position, text);
        bench_referee_follow(referee, b, position, MOVE_NONE);
    }
    if (b->ops->judge(b, position) != VERDICT_PLAYING) {
        bench_fail("%s: %s: the game is already over", info->name, text);
    }
    return start != NULL && start[1] != NULL ? start + 1 : info->starts;
}

static void play_corpus(const bench_game *game, bool with_finished, bench_data *data,
                        bench_referee *referee)
{
    const board *b = data->board;
    const uint32_t *order = bench_shuffled(game->suite, data->count);
    board_move *chosen = bench_allocate(game->suite, data->count, sizeof *chosen);
    const char *const *start = game->info.starts;
    random_state random = {CORPUS_SEED};
    void *position = data->scratch;

    for (size_t stored = 0; stored < data->count;) {
        start = start_game(&game->info, b, position, start, referee);
        for (int ply = 0; ply < game->info.most_plies && stored < data->count; ply++) {
            board_move moves[BOARD_MAX_MOVES];
            int count = b->ops->moves(b, position, moves);
            board_move move =
                count > 0 ? bench_pick(moves, count, (uint32_t)random_next(&random)) : MOVE_NONE;
            if (count > 0 || with_finished) {
                board_copy(b, board_position_at(b, data->positions, order[stored]), position);
                chosen[order[stored++]] = move;
            }
            if (count == 0) {
                break;
            }
            b->ops->play(b, position, move);
            if (referee != NULL) {
                bench_referee_follow(referee, b, position, move);
            }
        }
    }
    data->moves = chosen;
}

static bench_referee *new_referee(const bench_board *b)
{
    bench_suite *suite = b->game->suite;
    bench_referee *referee = bench_allocate(suite, 1, sizeof *referee);
    *referee = (bench_referee){.player = b, .baseline = bench_case_data(b->game->baseline)};
    referee->baseline.count = b->game->info.count;
    referee->position = bench_allocate(suite, 2, referee->baseline.board->ops->position_size);
    return referee;
}

static bench_data *make_inputs(const bench_board *b, const bench_operation_info *operation)
{
    bench_suite *suite = b->game->suite;
    bench_data *data = bench_allocate(suite, 1, sizeof *data);
    *data = (bench_data){
        .count = b->game->info.count, .context = b->info.context, .corpus = operation->corpus};
    if (b->ops != NULL) {
        data->board = open_board(b);
        data->tables = data->board->tables;
        data->positions = bench_allocate(suite, data->count, b->ops->position_size);
        data->scratch = bench_allocate(suite, BENCH_SCRATCH, b->ops->position_size);
        play_corpus(b->game, operation->finished, data,
                    b->info.role == BENCH_OWN ? new_referee(b) : NULL);
    }
    if (b->info.prepare != NULL) {
        b->info.prepare(suite, data);
    }
    return data;
}

bench_data bench_case_data(bench_case *c)
{
    const bench_operation_info *operation = &c->operation->info;
    bench_data **made = &c->board->corpora[operation->corpus][operation->finished];
    if (*made == NULL) {
        *made = make_inputs(c->board, operation);
    }
    bench_data data = **made;
    data.count = operation->count;
    data.argument = operation->argument;
    data.nodes = &c->nodes;
    data.timed = c->pass;
    return data;
}

bool bench_case_needs_reset(const bench_case *c)
{
    return c->operation->info.writes || c->board->info.reset != NULL;
}

void bench_case_reset(bench_case *c, bench_data *data)
{
    bench_board *b = c->board;
    if (c->operation->info.writes) {
        size_t size = b->ops != NULL ? b->ops->position_size : b->info.bytes;
        if (b->writable == NULL) {
            b->writable = bench_allocate(b->game->suite, b->game->info.count, size);
        }
        const void *original = bench_case_data(c).positions;
        if (original == NULL) {
            bench_fail("%s writes to its positions, but has none", c->name);
        }
        data->positions = memcpy(b->writable, original, data->count * size);
    }
    if (b->info.reset != NULL) {
        b->info.reset(data);
    }
}

void bench_case_warm(bench_case *c, bench_data *data)
{
    if (c->operation->info.kind == BENCH_STEP) {
        bench_case_reset(c, data);
        bench_keep(c->pass(data, 0, data->count));
    }
}
