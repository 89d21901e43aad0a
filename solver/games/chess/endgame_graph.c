#include "solver/games/chess/endgame_graph.h"

#include <stdlib.h>

#include "solver/platform/error.h"

CPU_DECLARE(endgame_kernel, endgame_moves);

enum { MOST_CACHE = 64 << 20, EACH_SQUARE = 010101 };

static bool on_board(int row, int column)
{
    return row >= 0 && row < CHESS_SIZE && column >= 0 && column < CHESS_SIZE;
}

static void prepare_ray(endgame_graph *g, int from, int down, int right)
{
    chess_set ray = 0;
    for (int row = from / CHESS_SIZE + down, column = from % CHESS_SIZE + right;
         on_board(row, column); row += down, column += right) {
        int to = row * CHESS_SIZE + column;
        g->between[from][to] = ray;
        for (chess_set nearer = ray; nearer != 0; nearer &= nearer - 1) {
            g->behind[from][bits_lowest(nearer)] |= chess_bit(to);
        }
        ray |= chess_bit(to);
    }
    for (int side = SIDE_FIRST; side <= SIDE_SECOND; side++) {
        g->reach[chess_piece(side, down * right != 0 ? CHESS_BISHOP : CHESS_ROOK)][from] |= ray;
        g->reach[chess_piece(side, CHESS_QUEEN)][from] |= ray;
    }
}

static void prepare_step(endgame_graph *g, int from, int down, int right)
{
    int row = from / CHESS_SIZE + down;
    int column = from % CHESS_SIZE + right;
    int length = down * down + right * right;
    if (!on_board(row, column) || (length != 1 && length != 2 && length != 5)) {
        return;
    }
    chess_set to = chess_bit(row * CHESS_SIZE + column);
    for (int side = SIDE_FIRST; side <= SIDE_SECOND; side++) {
        g->reach[chess_piece(side, length == 5 ? CHESS_KNIGHT : CHESS_KING)][from] |= to;
    }
    if (length == 2) {
        g->reach[chess_piece(down < 0 ? SIDE_FIRST : SIDE_SECOND, CHESS_PAWN)][from] |= to;
    }
    if (length <= 2) {
        prepare_ray(g, from, down, right);
    }
}

static int transposed(int square)
{
    return square >> 3 | (square & 7) << 3;
}

/* Of a pair's images, the one with the lowest squares is stored. Gives the number of those. */
static int prepare_kings(endgame_graph *g, bool pawns, bool own)
{
    int pairs = 0;
    for (int both = 0; both < CHESS_SQUARES * CHESS_SQUARES; both++) {
        int white = both / CHESS_SQUARES;
        int black = both % CHESS_SQUARES;
        if (white == black || chess_has(g->reach[CHESS_KING][white], black)) {
            continue;
        }
        int flip = ((white & 4) != 0 ? 007 : 0) | (!pawns && (white & 040) != 0 ? 070 : 0);
        int flipped = (white ^ flip) * CHESS_SQUARES + (black ^ flip);
        int turned = transposed(white ^ flip) * CHESS_SQUARES + transposed(black ^ flip);
        king_pair pair = {0, !pawns && turned < flipped, !pawns && turned == flipped,
                          (uint32_t)flip * EACH_SQUARE};
        int stored = pair.transposed ? turned : flipped;
        pair.pair = stored == both
                        ? (uint16_t)pairs++
                        : g->kings[pawns][stored / CHESS_SQUARES][stored % CHESS_SQUARES].pair;
        g->kings[pawns][white][black] = pair;
        if (own && stored == both) {
            g->pair_squares[pair.pair][SIDE_FIRST] = (uint8_t)white;
            g->pair_squares[pair.pair][SIDE_SECOND] = (uint8_t)black;
        }
    }
    return pairs;
}

static bool has_pawns(chess_material material)
{
    return material_has_pawns(material, SIDE_FIRST) || material_has_pawns(material, SIDE_SECOND);
}

static endgame_form form_of(const endgame_graph *g, chess_material material)
{
    uint8_t others[MATERIAL_MOST_MEN];
    int count = material_list(material, others);
    endgame_form form = {
        count + 2,
        6 * count,
        {chess_piece(SIDE_FIRST, CHESS_KING), chess_piece(SIDE_SECOND, CHESS_KING)},
        .kings = g->kings[has_pawns(material)]};
    for (int i = 0; i < count; i++) {
        form.pieces[i + 2] = others[i];
        form.has_like_men |= i > 0 && others[i - 1] == others[i];
    }
    return form;
}

static void prepare_exit(endgame_graph *g, const endgame_exits *exits, int taken, int promoted,
                         int kind)
{
    uint8_t pieces[GRAPH_MEN] = {0};
    chess_material material = 0;
    for (int man = 0; man < g->form.men; man++) {
        int piece = g->form.pieces[man];
        piece = promoted != NOBODY && man == promoted ? piece - CHESS_PAWN + kind : piece;
        pieces[man] = (uint8_t)(taken != NOBODY && man == taken ? CHESS_EMPTY : piece);
        material += man >= 2 && man != taken ? material_of_piece(piece) : 0;
    }
    endgame_exit *exit = &g->exits[taken][promoted][kind];
    *exit = (endgame_exit){form_of(g, material_for_white(material)),
                           .swaps_sides = material_favours_black(material)};
    for (int man = 0; man < exit->form.men; man++) {
        int wanted = exit->form.pieces[man] ^ (exit->swaps_sides ? CHESS_BLACK : 0);
        while (exit->source[man] < GRAPH_MEN - 1 && pieces[exit->source[man]] != wanted) {
            exit->source[man]++;
        }
        pieces[exit->source[man]] = CHESS_EMPTY;
    }
    while (exits->materials[exit->layer] != material_for_white(material)) {
        exit->layer++;
    }
    exit->scores = exits->scores != NULL ? exits->scores[exit->layer] : NULL;
}

static void prepare_men(endgame_graph *g, const endgame_exits *exits)
{
    for (int man = 2; man < g->form.men; man++) {
        int side = g->form.pieces[man] / CHESS_BLACK;
        g->others[side][g->other_count[side]++] = man;
        prepare_exit(g, exits, man, NOBODY, CHESS_EMPTY);
        for (int kind = CHESS_KNIGHT;
             g->form.pieces[man] % CHESS_BLACK == CHESS_PAWN && kind <= CHESS_QUEEN; kind++) {
            prepare_exit(g, exits, NOBODY, man, kind);
            for (int taken = 2; taken < g->form.men; taken++) {
                if (g->form.pieces[taken] / CHESS_BLACK != side) {
                    prepare_exit(g, exits, taken, man, kind);
                }
            }
        }
    }
}

endgame_graph *endgame_graph_new(chess_material material, const endgame_exits *exits)
{
    endgame_graph *g = calloc(1, sizeof *g);
    if (g == NULL) {
        return NULL;
    }
    for (int from = 0; from < CHESS_SQUARES; from++) {
        for (int step = 0; step < 5 * 5; step++) {
            prepare_step(g, from, step / 5 - 2, step % 5 - 2);
        }
    }
    prepare_kings(g, !has_pawns(material), false);
    uint64_t pairs = (uint64_t)prepare_kings(g, has_pawns(material), true);
    g->form = form_of(g, material);
    g->entries = 2 * pairs << g->form.bits;
    g->has_en_passant =
        material_has_pawns(material, SIDE_FIRST) && material_has_pawns(material, SIDE_SECOND);
    g->file = exits->file;
    prepare_men(g, exits);
    return g;
}

const endgame_kernel *endgame_kernel_for(cpu_path cpu)
{
    static const endgame_kernel *const kernels[] = CPU_EACH(endgame_moves);
    return kernels[cpu];
}

bitsolve_status endgame_solve(chess_material material, const endgame_exits *exits, cpu_path cpu,
                              size_t memory, bitsolve_limits *limits, graph_solution *solution,
                              bitsolve_error *error)
{
    *solution = (graph_solution){0};
    endgame_graph *g = endgame_graph_new(material, exits);
    if (g == NULL) {
        return error_no_memory(error);
    }
    size_t share = g->file != NULL ? memory / 8 / (size_t)limits->threads : 0;
    g->cache_bytes = share < MOST_CACHE ? share : MOST_CACHE;
    char name[BOARD_NAME_TEXT];
    material_write_game(material, name);
    const endgame_kernel *kernel = endgame_kernel_for(cpu);
    game_graph graph = {g->entries, g, kernel->expand, kernel->unmoves, true, .name = name};
    bitsolve_status status = graph_solve(&graph, memory - g->cache_bytes * (size_t)limits->threads,
                                         limits, solution, error);
    for (int i = 0; i < SYSTEM_MAX_THREADS; i++) {
        table_cursor_free(g->cursors[i]);
    }
    free(g);
    return status;
}
