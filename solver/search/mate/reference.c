/*
 * An AND/OR search to a fixed length, which is tried at 1, 2, 3... moves so that the first mate
 * found is the shortest. Once a limit is hit every function returns at once, and what it returns
 * means nothing: only a search that ends with its status still BITSOLVE_OK is believed.
 *
 * The positions are an array with one for each ply, so a node's child is always the next.
 */
#include "solver/search/mate/reference.h"

#include <assert.h>
#include <stdlib.h>

#include "solver/search/mate.h"

enum { MOST_PLIES = 2 * MATE_REFERENCE_MOVES, NODES_BETWEEN_POLLS = 4096 };

typedef struct {
    const mate_game *game;
    const board *b;
    bitsolve_limits *limits;
    void *positions;
    /* At each ply, the move that last settled a node. It often settles the next as well. */
    board_move killers[MOST_PLIES + 1];
    int none_within, plies;
    board_move *line;
    bitsolve_status status;
} search;

static void *position_at(const search *s, int ply)
{
    return board_position_at(s->b, s->positions, ply);
}

/* Makes the position at the next ply, and returns it. */
static const void *play(search *s, int ply, board_move move)
{
    if (++s->limits->nodes % NODES_BETWEEN_POLLS == 0 && s->status == BITSOLVE_OK) {
        s->status = limits_check(s->limits);
    }
    board_child(s->b, position_at(s, ply + 1), position_at(s, ply), move);
    return position_at(s, ply + 1);
}

static void put_first(board_move *moves, int count, board_move killer)
{
    for (int i = 0; i < count; i++) {
        if (moves[i] == killer) {
            for (; i > 0; i--) {
                moves[i] = moves[i - 1];
            }
            moves[0] = killer;
            return;
        }
    }
}

static board_move find_mate_in_one(search *s, int ply)
{
    const board *b = s->b;
    board_move moves[BOARD_MAX_MOVES];
    int count = b->ops->moves(b, position_at(s, ply), moves);
    count = s->game->keep_likely_checks(b, position_at(s, ply), moves, count);
    put_first(moves, count, s->killers[ply]);
    for (int i = 0; i < count; i++) {
        const void *child = play(s, ply, moves[i]);
        if (s->game->in_check(b, child) && b->ops->judge(b, child) == VERDICT_LOST) {
            return s->killers[ply] = moves[i];
        }
    }
    return MOVE_NONE;
}

/* Lists the attacker's moves, with those that leave the fewest replies first. */
static int list_attacks(search *s, int ply, board_move *moves)
{
    const board *b = s->b;
    int count = b->ops->moves(b, position_at(s, ply), moves);
    if (s->game->checks_only) {
        count = s->game->keep_likely_checks(b, position_at(s, ply), moves, count);
    }
    uint16_t replies[BOARD_MAX_MOVES];
    int kept = 0;
    for (int i = 0; i < count; i++) {
        board_move move = moves[i];
        const void *child = play(s, ply, move);
        if (s->game->checks_only && !s->game->in_check(b, child)) {
            continue;
        }
        uint16_t left = (uint16_t)board_perft(b, child, 1, NULL);
        int place = kept++;
        for (; place > 0 && replies[place - 1] > left; place--) {
            moves[place] = moves[place - 1];
            replies[place] = replies[place - 1];
        }
        moves[place] = move;
        replies[place] = left;
    }
    return kept;
}

static bool is_mated_within(search *s, int ply, int length);

/* A move with which the side to move mates in at most `length` moves, or MOVE_NONE. */
static board_move find_mate_within(search *s, int ply, int length)
{
    if (length <= 1) {
        return length == 1 ? find_mate_in_one(s, ply) : MOVE_NONE;
    }
    board_move moves[BOARD_MAX_MOVES];
    int count = list_attacks(s, ply, moves);
    put_first(moves, count, s->killers[ply]);
    for (int i = 0; i < count && s->status == BITSOLVE_OK; i++) {
        play(s, ply, moves[i]);
        if (is_mated_within(s, ply + 1, length - 1)) {
            return s->killers[ply] = moves[i];
        }
    }
    return MOVE_NONE;
}

/* One of these moves after which the opponent has no mate in `length` moves, or MOVE_NONE. */
static board_move find_defence(search *s, int ply, int length, board_move *moves, int count)
{
    put_first(moves, count, s->killers[ply]);
    for (int i = 0; i < count && s->status == BITSOLVE_OK; i++) {
        play(s, ply, moves[i]);
        if (find_mate_within(s, ply + 1, length) == MOVE_NONE) {
            return s->killers[ply] = moves[i];
        }
    }
    return MOVE_NONE;
}

/* Whether the side to move is mated now, or in at most `length` moves of its opponent. */
static bool is_mated_within(search *s, int ply, int length)
{
    const board *b = s->b;
    board_move moves[BOARD_MAX_MOVES];
    int count = b->ops->moves(b, position_at(s, ply), moves);
    return count == 0 ? b->ops->judge(b, position_at(s, ply)) == VERDICT_LOST
                      : find_defence(s, ply, length, moves, count) == MOVE_NONE;
}

/*
 * Goes on with the line from this ply, where the shortest mate is known to end at s->plies.
 * So any move that mates in time is a fastest one, and any defence that avoids a sooner mate is a
 * longest one.
 */
static void follow_line(search *s, int ply)
{
    for (; ply < s->plies && s->status == BITSOLVE_OK; ply++) {
        int left = s->plies - ply;
        board_move moves[BOARD_MAX_MOVES];
        int count = s->b->ops->moves(s->b, position_at(s, ply), moves);
        s->line[ply] = left % 2 == 1 ? find_mate_within(s, ply, left / 2 + 1)
                                     : find_defence(s, ply, left / 2 - 1, moves, count);
        if (s->status == BITSOLVE_OK) {
            assert(s->line[ply] != MOVE_NONE);
            play(s, ply, s->line[ply]);
        }
    }
}

static bitsolve_mate_outcome find_shortest(search *s, int moves)
{
    if (s->b->ops->judge(s->b, s->positions) == VERDICT_LOST) {
        return BITSOLVE_MATE_LOSS;
    }
    for (int length = 1; length <= moves; length++) {
        s->limits->done = s->none_within;
        s->line[0] = find_mate_within(s, 0, length);
        if (s->line[0] != MOVE_NONE) {
            s->plies = 2 * length - 1;
            play(s, 0, s->line[0]);
            follow_line(s, 1);
            return BITSOLVE_MATE_WIN;
        }
        if (is_mated_within(s, 0, length)) {
            s->plies = 2 * length;
            follow_line(s, 0);
            return BITSOLVE_MATE_LOSS;
        }
        if (s->status != BITSOLVE_OK) {
            break;
        }
        s->none_within = length;
    }
    return BITSOLVE_MATE_NONE;
}

bitsolve_status mate_reference_find(const bitsolve_position *position, int moves,
                                    bitsolve_limits *limits, bitsolve_mate *mate, board_move *line)
{
    const bitsolve_game *game = position->game;
    search s = {game->adapter->mate,
                &game->board,
                limits,
                .positions = board_new_positions(&game->board, 2 * (size_t)moves + 1),
                .line = line,
                .status = limits_status(limits)};
    if (s.positions == NULL) {
        return BITSOLVE_NO_MEMORY;
    }
    board_copy(s.b, s.positions, position->state);
    bitsolve_mate_outcome outcome = find_shortest(&s, moves);
    mate->none_within = s.none_within;
    if (s.status == BITSOLVE_OK) {
        mate->outcome = outcome;
        mate->shortest = outcome != BITSOLVE_MATE_NONE;
        mate->within = s.plies;
        mate->plies = (size_t)s.plies;
    }
    free(s.positions);
    return s.status;
}
