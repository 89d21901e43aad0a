/*
 * One representation at one size, with each benchmark for which it has the operations. The build
 * defines SQUARE_SIDE, and either SQUARE_NAME and SQUARE_HEADER or, for a user's header that it has
 * included already, SQUARE_OWN.
 */
#ifndef SQUARE_NAME
#define SQUARE_NAME "grid"
#define SQUARE_HEADER "bench/boards/grid.h"
#endif

#ifndef SQUARE_OWN
#include SQUARE_HEADER
#endif

#include "bench/square/jobs.h"

static void add_steps(bench_board *b)
{
    if (square_board.get != NULL) {
        bench_add(b, "get-first", get_pass, NULL);
        bench_add(b, "get-second", get_pass, NULL);
        bench_add(b, "get-empty", get_pass, NULL);
        bench_add(b, "text", text_pass, text_check);
        bench_add(b, "copy", copy_pass, copy_check);
    }
    if (square_board.get != NULL && square_board.set != NULL) {
        bench_add(b, "set-first", set_pass, set_check);
        bench_add(b, "set-second", set_pass, set_check);
        bench_add(b, "set-empty", set_pass, set_check);
    }
    if (square_board.place_of != NULL) {
        bench_add(b, "to-move", to_move_pass, to_move_check);
        bench_add(b, "to-coordinates", to_place_pass, NULL);
    }
    if (square_board.has_line != NULL) {
        bench_add(b, "judge", judge_pass, NULL);
        bench_add(b, "judge-move", judge_move_pass, NULL);
        bench_add(b, "judge-one-position", judge_trap_pass, NULL);
    }
    if (square_board.place_of != NULL && square_board.moves != NULL) {
        bench_add(b, "moves", moves_pass, moves_check);
    }
    if (square_board.patterns != NULL) {
        bench_add(b, "patterns", patterns_pass, patterns_check);
    }
    if (square_board.key != NULL) {
        bench_add(b, "key", key_pass, NULL);
    }
    if (square_board.images != NULL) {
        bench_add(b, "symmetric-keys", images_pass, images_check);
        bench_add(b, "canonical-key", canonical_pass, NULL);
    }
}

static void add_jobs(bench_board *b)
{
    if (square_board.moves == NULL || square_board.has_line == NULL) {
        return;
    }
    bench_add(b, "playout", playout_pass, NULL);
    bench_add(b, "perft-copy", perft_copy_pass, NULL);
    if (square_board.undo != NULL) {
        bench_add(b, "perft-undo", perft_undo_pass, NULL);
        bench_add(b, "solve", solve_pass, NULL);
        bench_add(b, "bulk", bulk_pass, NULL);
    }
}

static void add_board(bench_suite *suite, bench_game *game, square_samples *samples)
{
    bench_board_info info = {.name = SQUARE_NAME,
                             .family = square_board.is_bitboard ? BENCH_BITBOARD : BENCH_ARRAY,
                             .summary = square_board.summary,
                             .bytes = sizeof(square),
                             .role = square_board.is_reference ? BENCH_REFERENCE : BENCH_TUNED,
                             .source = SQUARE_HEADER,
                             .context = samples,
                             .prepare = prepare_inputs};
#ifdef SQUARE_OWN
    bench_mark_own(suite, &info);
#else
    (void)suite;
#endif
    bench_board *b = bench_add_board(game, info);
    add_steps(b);
    add_jobs(b);
}

UNTIMED static void describe(const bench_data *data, size_t index, char text[BENCH_TEXT])
{
    if (square_board.get != NULL) {
        write_text(position_at(data, index), text);
    }
}

__attribute__((constructor)) static void enrol(void)
{
    static square_instance instance = {.width = WIDTH, .add = add_board, .describe = describe};
#ifdef CPU_COMPILING_V3
    instance.cpu = CPU_V3;
#endif
    square_enrol(&instance);
}
