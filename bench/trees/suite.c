#include "bench/trees/suite.h"

#include "board/bits/random.h"

static void prepare(bench_suite *suite, bench_data *data)
{
    const tree_game *tree = data->context;
    const board *b = data->board;
    bench_cell_input *inputs = bench_allocate(suite, data->count, sizeof *inputs);
    random_state random = {1};
    for (size_t i = 0; i < data->count && data->moves[i] != MOVE_NONE; i++) {
        board_side side = b->ops->to_move(b, board_position_at(b, data->positions, i));
        for (int n = 0; n < BENCH_SQUARES_READ; n++) {
            inputs[i].any[n] =
                (uint8_t)random_below(&random, (uint64_t)b->shape.width * b->shape.height);
        }
        tree->choose_write(&inputs[i], side, data->moves[i]);
    }
    data->context = inputs;
}

static uint64_t check_set(const bench_data *data, size_t first, size_t end)
{
    data->timed(data, first, end);
    return bench_mix_position(0, data->board,
                              board_position_at(data->board, data->positions, first));
}

/*
 * An engine uses its tables all the time. Here the other boards have run in between, and a short
 * pass would mostly time the fetching of a large table from memory.
 */
static void warm_tables(const bench_data *data)
{
    const unsigned char *tables = data->tables;
    for (size_t i = 0; i < data->board->ops->tables_size; i += BOARD_ALIGNMENT) {
        bench_keep(tables[i]);
    }
}

static void add_board(bench_game *game, const tree_game *tree, bench_board_info info,
                      bench_cell_passes cells)
{
    info.context = (void *)tree;
    info.prepare = prepare;
    info.reset = warm_tables;
    bench_board *b = bench_add_board(game, info);
    if (cells.get != NULL) {
        bench_add(b, "get", cells.get, NULL);
    }
    if (cells.set != NULL) {
        bench_add(b, "set", cells.set, check_set);
    }
    bench_add(b, "judge", bench_pass_judge, NULL);
    bench_add(b, "moves", bench_pass_moves, bench_check_moves);
    bench_add(b, "play", bench_pass_play, bench_check_play);
    bench_add(b, "playout", bench_pass_playout, NULL);
    bench_add(b, "perft", bench_pass_perft, NULL);
    bench_add(b, "alpha-beta", bench_pass_alpha_beta, NULL);
    bench_add(b, "bulk", bench_pass_bulk, NULL);
}

static void add_operations(bench_suite *suite, bench_game *game, const tree_game *tree)
{
    /* With more positions, these two would time little but the memory. */
    size_t cached = tree->info.count / 8;
    const char *playout = tree->playout_plies == 0
                              ? "random moves to the end of the game, each from a full list"
                              : bench_format(suite, "up to %d random moves, each from a full list",
                                             tree->playout_plies);
    const bench_operation_info operations[] = {
        {"get", "say what stands on a square", .unit = "square", .count = cached,
         .units = BENCH_SQUARES_READ},
        {"set", "write a piece over a square, and keep all else up to date", .count = cached,
         .writes = true},
        {"judge", "say whether the game is won, lost, drawn or unfinished", .finished = true},
        {"moves", .summary = "list the legal moves, in any order"},
        {"play", .summary = "copy the position and play a move"},
        {"playout", playout, BENCH_JOB, "playout", tree->playouts, .argument = tree->playout_plies},
        {"perft", bench_format(suite, "perft %d, playing the last ply too", tree->perft_depth),
         BENCH_JOB, .count = tree->perfts, .argument = tree->perft_depth},
        {"alpha-beta",
         bench_format(suite, "alpha-beta to depth %d, with killer moves, scoring by mobility",
                      tree->search_depth),
         BENCH_JOB, .count = tree->searches, .argument = tree->search_depth},
        {"bulk",
         bench_format(suite, "the board's own perft %d, which only counts the last ply%s",
                      tree->perft_depth, tree->bulk_note != NULL ? tree->bulk_note : ""),
         BENCH_APART, .count = tree->perfts, .argument = tree->perft_depth},
    };
    for (size_t i = 0; i < sizeof operations / sizeof *operations; i++) {
        bench_add_operation(game, operations[i]);
    }
}

bench_game *bench_add_tree_game(bench_suite *suite, const tree_game *tree)
{
    const char *name = tree->info.name;
    const tree_cell_passes *cells = tree->cells[bench_cpu(suite)];
    bench_game *game = bench_add_game(suite, tree->info);
    add_operations(suite, game, tree);
    add_board(
        game, tree,
        (bench_board_info){"array", BENCH_ARRAY, .role = BENCH_REFERENCE,
                           .source = bench_format(suite, "board/%s/%s", name, tree->array_file)},
        cells->array);
    add_board(game, tree,
              (bench_board_info){"mailbox", BENCH_ARRAY, .ops = tree->mailbox[bench_cpu(suite)],
                                 .source = bench_format(suite, "board/%s/mailbox.h", name)},
              cells->mailbox);
    for (const tree_bitboard *bits = tree->bitboards; bits->name != NULL; bits++) {
        add_board(
            game, tree,
            (bench_board_info){bits->name, BENCH_BITBOARD, .ops = bits->unsorted[bench_cpu(suite)],
                               .source = bench_format(suite, "board/%s/%s", name, bits->file)},
            bits->rotated ? (bench_cell_passes){0} : cells->bitboard);
    }
    bench_board_info info;
    const bench_entrant *own = bench_own_entrant(suite, name, &info);
    if (own != NULL) {
        add_board(game, tree, info, own->cells);
    }
    return game;
}
