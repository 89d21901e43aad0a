/* What every registered game must pass, in seeded random games at each of its example sizes. */
#include <stdlib.h>

#include "tests/support/support.h"

enum { GAMES = 4, LONGEST_GAME = 140, MOST_BOARDS = 32 };

/* One game played on every representation and CPU path. The first is the default. */
typedef struct {
    int count;
    const board *boards[MOST_BOARDS];
    void *positions[MOST_BOARDS]; /* each with three more for scratch */
    char text[BOARD_TEXT];
    board_move moves[BOARD_MAX_MOVES];
    int move_count;
} match;

static void open_boards(match *m, const char *name)
{
    const board *first = &test_game(name)->board;
    m->boards[0] = first;
    m->count = 1;
    for (cpu_path cpu = 0; cpu < CPU_PATHS && cpu_supports(cpu); cpu++) {
        const board_ops *ops;
        for (int i = 0; (ops = board_representation(first->game, &first->shape, cpu, i)); i++) {
            m->boards[m->count++] = &test_game_on(name, ops->name, cpu)->board;
        }
    }
    for (int i = 0; i < m->count; i++) {
        m->positions[i] = test_own(board_new_positions(m->boards[i], 4), free);
    }
}

static void play_match(match *m, bool all_boards, random_state *random,
                       void (*check)(const match *m))
{
    const board *b = m->boards[0];
    int count = all_boards ? m->count : 1;
    for (int i = 0; i < count; i++) {
        b->game->start(m->boards[i], m->positions[i]);
    }
    for (int ply = 0; ply < LONGEST_GAME; ply++) {
        b->game->write(b, m->positions[0], m->text);
        m->move_count = b->ops->moves(b, m->positions[0], m->moves);
        check(m);
        if (m->move_count == 0) {
            return;
        }
        board_move move = m->moves[random_below(random, m->move_count)];
        for (int i = 0; i < count; i++) {
            m->boards[i]->ops->play(m->boards[i], m->positions[i], move);
        }
    }
}

static void for_each_position(bool all_boards, void (*check)(const match *m))
{
    random_state random = {1};
    for (int i = 0; registry_game(i) != NULL; i++) {
        for (const char *const *name = registry_game(i)->game->examples; *name != NULL; name++) {
            match m;
            open_boards(&m, *name);
            for (int game = 0; game < GAMES; game++) {
                play_match(&m, all_boards, &random, check);
            }
        }
    }
}

/* Criterion reports every assertion to its parent process, which is too slow for these loops. */
static void require(bool holds, const match *m, const board *b, const char *what)
{
    if (!holds) {
        char name[BOARD_NAME_TEXT];
        b->game->write_name(&b->shape, name);
        cr_assert_fail("%s, %s on %s: wrong %s in %s", name, b->ops->name, cpu_name(b->cpu), what,
                       m->text);
    }
}

static bool same_key(board_key a, board_key b)
{
    return key_compare(&a, &b) == 0;
}

static void check_agreement(const match *m)
{
    const board *first = m->boards[0];
    const void *expected = m->positions[0];
    board_verdict verdict = first->ops->judge(first, expected);
    require((verdict == VERDICT_PLAYING) == (m->move_count > 0), m, first, "end");
    for (int i = 1; i < m->count; i++) {
        const board *b = m->boards[i];
        void *position = m->positions[i];
        char text[BOARD_TEXT];
        board_move moves[BOARD_MAX_MOVES];
        b->game->write(b, position, text);
        require(strcmp(text, m->text) == 0, m, b, "board");
        require(b->ops->judge(b, position) == verdict, m, b, "verdict");
        require(b->ops->to_move(b, position) == first->ops->to_move(first, expected), m, b, "side");
        require(b->ops->moves(b, position, moves) == m->move_count &&
                    memcmp(moves, m->moves, m->move_count * sizeof moves[0]) == 0,
                m, b, "moves");
        require(board_perft(b, position, 1, board_position_at(b, position, 1)) ==
                    (uint64_t)m->move_count,
                m, b, "perft");
        require(!b->ops->key ||
                    same_key(b->ops->key(b, position), first->ops->key(first, expected)),
                m, b, "key");
    }
}

Test(conformance, all_representations_agree)
{
    for_each_position(true, check_agreement);
}

static void check_notation(const match *m)
{
    const board *b = m->boards[0];
    void *copy = board_position_at(b, m->positions[0], 1);
    char text[BOARD_TEXT];
    board_reading reading = {0};
    require(board_read(b, copy, m->text, &reading), m, b, reading.error);
    b->game->write(b, copy, text);
    require(strcmp(text, m->text) == 0, m, b, "round trip");
    for (int i = 0; i < m->move_count; i += 1 + m->move_count / 8) {
        const char *cursor = text;
        board_move move = MOVE_NONE;
        b->game->write_move(b, m->moves[i], text);
        require(b->game->read_move(b, m->positions[0], &cursor, &move, &reading) &&
                    move == m->moves[i] && *cursor == '\0',
                m, b, text);
    }
}

Test(conformance, notation_round_trips)
{
    for_each_position(false, check_notation);
}

static void check_symmetry(const match *m)
{
    const board *b = m->boards[0];
    if (b->game->symmetries == NULL || m->move_count == 0) {
        return;
    }
    void *position = m->positions[0];
    void *image = board_position_at(b, position, 1);
    void *child = board_position_at(b, position, 2);
    board_move move = m->moves[m->move_count / 3];
    int least;
    board_key canonical = board_canonical_key(b, position, child, &least);
    for (int symmetry = 0; symmetry < b->game->symmetries(&b->shape); symmetry++) {
        board_copy(b, image, position);
        b->ops->transform(b, image, symmetry);
        board_key key = b->ops->key(b, image);
        require(symmetry == least ? same_key(key, canonical) : key_compare(&key, &canonical) >= 0,
                m, b, "least key");
        require(same_key(board_canonical_key(b, image, child, NULL), canonical), m, b, "class");

        board_move mapped = b->game->transform_move(&b->shape, move, symmetry);
        require(board_restore_move(b, mapped, symmetry) == move, m, b, "restored move");
        b->ops->play(b, image, mapped);
        board_child(b, child, position, move);
        b->ops->transform(b, child, symmetry);
        require(same_key(b->ops->key(b, image), b->ops->key(b, child)), m, b, "image of a move");
    }
}

Test(conformance, symmetry_maps_positions_and_moves_alike)
{
    for_each_position(false, check_symmetry);
}

Test(conformance, full_names_open_the_same_game)
{
    for (int i = 0; registry_game(i) != NULL; i++) {
        for (const char *const *name = registry_game(i)->game->examples; *name != NULL; name++) {
            const bitsolve_game *game = test_game(*name);
            const bitsolve_game *again = test_game(bitsolve_game_name(game));
            cr_assert_eq(again->adapter, registry_game(i));
            cr_assert_arr_eq(&again->board.shape, &game->board.shape, sizeof(board_shape));
        }
    }
}
