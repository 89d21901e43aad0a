/*
 * Shogi's hooks for the mate search. A key has five bits for each square, twelve to a word. The
 * last word also says who moves and who attacks, and in a problem where a piece was just
 * interposed.
 */
#include "solver/games/shogi/checks.h"

enum {
    CELL_BITS = 5,
    CELLS_IN_WORD = 12,
    LAST_WORD = MATE_KEY_WORDS - 1,
    SIDE_SHIFT = 48,
    ATTACKING_SHIFT = 49,
    INTERPOSED_SHIFT = 50, /* the square, plus 1 */
    OWN_BITS = MATE_FUTILE - 1,
};

/* What goes into a new node's proof and disproof numbers. */
enum {
    CHECK = 1,
    FLIGHT = 2,
    CAPTURE = 2,
    BLOCK = 1,
    GAP = 1,
    HANGS = 2,
    REFUTING = 2,
    TAKES_PN = 2,
    TAKES_DN = 1,
    DROPS_PN = 2,
    DROPS_DN = 3,
    FLEES_PN = 2,
    FLEES_DN = 2,
};

static const shogi_position *position_of(const mate_node *node)
{
    return (const shogi_position *)node->position;
}

static mate_hand hand_of(const shogi_position *p, int side)
{
    mate_hand hand = 0;
    for (int kind = SHOGI_PAWN; kind < SHOGI_KING; kind++) {
        hand |= (mate_hand)p->setup.hands[side][kind] << 8 * kind;
    }
    return hand;
}

static void flip_cell(mate_key *key, unsigned square, int piece)
{
    key->words[square / CELLS_IN_WORD] ^= (uint64_t)piece << square % CELLS_IN_WORD * CELL_BITS;
}

static void mark_interposed(mate_key *key, board_move drop)
{
    key->words[LAST_WORD] |= (shogi_to(drop) + UINT64_C(1)) << INTERPOSED_SHIFT;
}

static void make_key(mate_node *node, board_move interposed)
{
    const shogi_position *p = position_of(node);
    int attacker = p->setup.side ^ !node->attacking;
    mate_key *key = &node->key;
    *key = (mate_key){.hand = hand_of(p, attacker), .spare = hand_of(p, !attacker)};
    for (int square = 0; square < SHOGI_SQUARES; square++) {
        flip_cell(key, square, p->setup.cells[square]);
    }
    key->words[LAST_WORD] |= (uint64_t)p->setup.side << SIDE_SHIFT | (uint64_t)node->attacking
                                                                         << ATTACKING_SHIFT;
    if (interposed != MOVE_NONE) {
        mark_interposed(key, interposed);
    }
    key->hash = mate_hash(key->words, MATE_KEY_WORDS);
}

static void child_key(const board *b, const mate_node *node, board_move flagged, bool tsume,
                      mate_key *key)
{
    (void)b;
    const shogi_setup *setup = &position_of(node)->setup;
    board_move move = flagged & OWN_BITS;
    int to = shogi_to(move);
    *key = node->key;
    key->words[LAST_WORD] &= (UINT64_C(1) << INTERPOSED_SHIFT) - 1;
    key->words[LAST_WORD] ^= UINT64_C(1) << SIDE_SHIFT | UINT64_C(1) << ATTACKING_SHIFT;
    mate_hand *hand = node->attacking && (flagged & MATE_FUTILE) == 0 ? &key->hand : &key->spare;
    if (shogi_is_drop(move)) {
        *hand -= (mate_hand)1 << 8 * shogi_dropped_kind(move);
        flip_cell(key, to, shogi_piece(setup->side, shogi_dropped_kind(move)));
        if (tsume && !node->attacking) {
            mark_interposed(key, move);
        }
    } else {
        int piece = setup->cells[shogi_from(move)];
        int taken = setup->cells[to];
        *hand += (mate_hand)(taken != SHOGI_EMPTY) << 8 * shogi_kind_in_hand(taken);
        flip_cell(key, shogi_from(move), piece);
        flip_cell(key, to, taken ^ (piece + shogi_promotes(move) * SHOGI_PROMOTED));
    }
    key->hash = mate_hash(key->words, MATE_KEY_WORDS);
}

static void play(const board *b, void *child, const void *position, board_move move)
{
    board_child(b, child, position, move & OWN_BITS);
    if ((move & MATE_FUTILE) != 0) {
        const shogi_setup *before = &((const shogi_position *)position)->setup;
        shogi_setup *after = &((shogi_position *)child)->setup;
        int kind = shogi_kind_in_hand(before->cells[shogi_to(move & OWN_BITS)]);
        after->hands[before->side][kind]--;
        after->hands[after->side][kind]++;
    }
}

static bool can_be_taken_back(const shogi_tables *t, const shogi_position *before, board_move check)
{
    shogi_position p = *before;
    shogi_play(t, &p, check);
    shogi_threats threats = shogi_find_threats(t, &p);
    shogi_set square = t->bit[shogi_to(check)];
    shogi_set takes = king_flights(t, &p) & square;
    for (shogi_set left = possible_blockers(t, &p, &threats); left != 0; left &= left - 1) {
        takes |= legal_targets(t, &p, &threats, bits_lowest(left), square);
    }
    return takes != 0;
}

/* The piece that gave check may also take an interposed one as futile, if it is safe there. */
static int add_futile_captures(const shogi_tables *t, const shogi_position *p, int square,
                               board_move *moves, int count)
{
    int king = p->kings[!p->setup.side];
    for (int i = 0, checks = count; i < checks; i++) {
        board_move move = moves[i] & OWN_BITS;
        if (shogi_to(move) == square &&
            (t->between[king][shogi_from(move)] & (p->mine | p->theirs)) == t->bit[square] &&
            (shogi_reach_from(t, p, shogi_from(move))->slides & t->bit[king]) != 0 &&
            !can_be_taken_back(t, p, move)) {
            moves[count++] = move | MATE_FUTILE;
        }
    }
    return count;
}

static int list_moves(const board *b, const mate_node *node, board_move *moves)
{
    const shogi_position *p = position_of(node);
    if (node->attacking) {
        int count = (int)(add_checks(b->tables, p, moves) - moves);
        int interposed = (int)(node->key.words[LAST_WORD] >> INTERPOSED_SHIFT) - 1;
        return interposed < 0 ? count : add_futile_captures(b->tables, p, interposed, moves, count);
    }
    shogi_threats threats = shogi_find_threats(b->tables, p);
    return threats.checkers != 0 ? (int)(add_evasions(b->tables, p, &threats, moves) - moves)
                                 : b->ops->moves(b, p, moves);
}

/* A check is as promising as its replies are few. */
static mate_value guess_check(const shogi_tables *t, const shogi_position *before, board_move move,
                              const mate_key *key, int left)
{
    shogi_position p = *before;
    shogi_play(t, &p, move);
    shogi_set flights = king_flights(t, &p);
    mate_value no_time = mate_refutation(1, MOVE_NONE, key->hand + key->spare);
    if (left == 0 && flights != 0) {
        return no_time;
    }
    shogi_threats threats = shogi_find_threats(t, &p);
    int captures = 0, blocks = 0;
    for (shogi_set rest = possible_blockers(t, &p, &threats); rest != 0; rest &= rest - 1) {
        shogi_set targets = legal_targets(t, &p, &threats, bits_lowest(rest), t->all);
        captures += (targets & p.theirs) != 0;
        blocks += (targets & ~p.theirs) != 0;
    }
    int gap = bits_count(threats.targets & ~p.theirs);
    if (flights == 0 && captures + blocks == 0 && (gap == 0 || key->spare == 0)) {
        return mate_proof(0, MOVE_NONE, gap == 0 ? 0 : key->hand);
    }
    if (left == 0 && captures + blocks > 0) {
        return no_time;
    }
    bool hangs = captures > 0 || (flights & t->bit[shogi_to(move)]) != 0;
    return mate_open(CHECK + FLIGHT * bits_count(flights) + CAPTURE * captures + BLOCK * blocks +
                         GAP * (gap > 0) + HANGS * hangs,
                     REFUTING);
}

static mate_value guess(const board *b, const mate_node *node, board_move flagged,
                        const mate_key *key, int left)
{
    const shogi_position *p = position_of(node);
    board_move move = flagged & OWN_BITS;
    if (node->attacking) {
        return guess_check(b->tables, p, move, key, left);
    }
    bool takes = p->setup.cells[shogi_to(move)] != SHOGI_EMPTY;
    return takes                 ? mate_open(TAKES_PN, TAKES_DN)
           : shogi_is_drop(move) ? mate_open(DROPS_PN, DROPS_DN)
                                 : mate_open(FLEES_PN, FLEES_DN);
}

static bool is_mated(const board *b, const void *position)
{
    (void)b;
    (void)position;
    return true;
}

static bool could_drop(const board *b, const void *position)
{
    const shogi_position *p = position;
    return (shogi_find_threats(b->tables, p).targets & ~p->theirs) != 0;
}

CPU_DECLARE(mate_hooks, shogi_mate);
const mate_hooks CPU_NAME(shogi_mate) = {
    MATE_KEY_WORDS, make_key, child_key, play, list_moves, guess, is_mated, could_drop, NULL,
};
