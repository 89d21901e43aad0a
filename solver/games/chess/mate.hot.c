/*
 * Chess's hooks for the mate search, and its sweep. To rule a length out, every move of the
 * attacker must be met by one defence. Proof numbers can't spare any of those moves, so a plain
 * depth-first search is the quickest, if it picks the defences that leave the smallest trees.
 */
#include "solver/games/chess/mate_in_one.h"
#include "solver/search/mate/team.h"

enum { CHESS_KEY_WORDS = 5, NO_MATE = -1 };
/* As if nine queens and all the other pieces had the board to themselves. */
enum { MOST_CHESS_MOVES = 9 * 27 + 2 * (14 + 13 + 8) + 8 };

/* What goes into a defence's rank. */
enum {
    BASE_RANK = 1000,
    PER_ATTACK = 4,
    PER_FLIGHT = 6,
    TAKES = 8,
    TAKES_PIECE = 30,
    HANGS = 10,
    KILLER = 10,
};

static const chess_position *position_of(const mate_node *node)
{
    return (const chess_position *)node->position;
}

/* Three words give each piece's kind. En passant counts only where a pawn stands ready. */
static void key_of(const chess_position *p, bool attacking, mate_key *key)
{
    chess_set passed = p->en_passant != CHESS_NO_SQUARE ? chess_bit(p->en_passant) : 0;
    chess_set ahead = chess_advance(p->mine & p->pawns, p->side);
    bool ready = ((chess_west(ahead) | chess_east(ahead)) & passed) != 0;
    *key = (mate_key){
        .words = {p->pawns | p->diagonal, p->knights | p->straight,
                  (p->mine | p->theirs) ^ p->pawns ^ p->knights, p->mine,
                  (ready ? p->en_passant : 0) << 8 | p->castling << 2 | p->side << 1 | attacking}};
    key->hash = mate_hash(key->words, CHESS_KEY_WORDS);
}

static chess_position after(const board *b, const chess_position *p, board_move move)
{
    chess_position child = *p;
    chess_play(b->tables, &child, move);
    return child;
}

static int count_moves(const board *b, const chess_position *p)
{
    return (int)b->ops->perft(b, p, 1);
}

static bool is_mated(const board *b, const void *position)
{
    return chess_find_threats(b->tables, position).checkers != 0;
}

/* The sweep. Each function gives the plies of a mate within `left`, or NO_MATE. */

typedef struct {
    int plies;
    board_move move;
} outcome;

static outcome defend(mate_worker *w, const chess_position *p, int left);

/* A list holds each move under a rank. This brings the least of the rest to `index`. */
static board_move take_next(board_move *ranked, int index, int count)
{
    int least = index;
    for (int i = index + 1; i < count; i++) {
        least = ranked[i] < ranked[least] ? i : least;
    }
    board_move move = ranked[least];
    ranked[least] = ranked[index];
    return move & UINT16_MAX;
}

static void put_first(board_move *moves, int count, board_move move)
{
    for (int i = 0; i < count; i++) {
        if (moves[i] == move) {
            moves[i] = moves[0];
            moves[0] = move;
            return;
        }
    }
}

static bool recall(mate_worker *w, const mate_key *key, int left, outcome *known)
{
    mate_value value;
    if (!mate_table_find(&w->team->table, key, left, &value)) {
        return false;
    }
    *known = (outcome){value.pn == 0 ? value.plies : NO_MATE, value.move};
    return mate_is_settled(&value);
}

static outcome remember(mate_worker *w, const mate_key *key, int left, outcome found,
                        uint64_t first_node)
{
    if (!w->stopped) {
        mate_value value = found.plies != NO_MATE ? mate_proof(found.plies, found.move, 0)
                                                  : mate_refutation(left, found.move, 0);
        mate_table_store(&w->team->table, key, left, &value, w->nodes - first_node);
    }
    return found;
}

static outcome try_attacks(mate_worker *w, const chess_position *p, int left)
{
    const board *b = w->team->b;
    board_move moves[MOST_CHESS_MOVES];
    int count = b->ops->moves(b, p, moves);
    bool ranked = left > 3;
    for (int i = 0; ranked && i < count; i++) {
        chess_position child = after(b, p, moves[i]);
        mate_key key;
        key_of(&child, false, &key);
        mate_table_prefetch(&w->team->table, &key);
        /* Other workers take the moves in orders of their own. */
        int rank = w->number > 0                  ? (int)(key.hash >> w->number % 32 & 0xff)
                   : moves[i] == w->killers[left] ? 0
                                                  : count_moves(b, &child);
        moves[i] |= rank << 16;
    }
    if (!ranked) {
        put_first(moves, count, w->killers[left]);
    }
    for (int i = 0; i < count && !w->stopped; i++) {
        board_move move = ranked ? take_next(moves, i, count) : moves[i];
        chess_position child = after(b, p, move);
        int plies = defend(w, &child, left - 1).plies;
        if (plies != NO_MATE) {
            return (outcome){plies + 1, w->killers[left] = move};
        }
    }
    return (outcome){NO_MATE, MOVE_NONE};
}

static outcome attack(mate_worker *w, const chess_position *p, int left)
{
    mate_worker_step(w);
    if (left <= 1) {
        board_move move = left == 1 ? find_mate_in_one(w->team->b, p) : MOVE_NONE;
        return (outcome){move != MOVE_NONE ? 1 : NO_MATE, move};
    }
    mate_key key;
    key_of(p, true, &key);
    outcome known;
    uint64_t nodes = w->nodes;
    return recall(w, &key, left, &known) ? known
                                         : remember(w, &key, left, try_attacks(w, p, left), nodes);
}

/* A good defence leaves the attacker few moves, and its own king room. */
static int rank_defence(const mate_worker *w, const chess_position *p, board_move move, int left)
{
    const board *b = w->team->b;
    const chess_tables *t = b->tables;
    chess_position child = after(b, p, move);
    bool takes = chess_has(p->theirs, chess_to(move));
    coverage c;
    find_coverage(t, &child, &c);
    int flights = bits_count(t->king[child.their_king] & ~child.theirs & ~c.once);
    bool takes_piece = takes && !chess_has(p->pawns, chess_to(move));
    return BASE_RANK + PER_ATTACK * count_moves(b, &child) - PER_FLIGHT * flights - TAKES * takes -
           TAKES_PIECE * takes_piece + HANGS * chess_has(c.once, chess_to(move)) -
           KILLER * (move == w->killers[left]);
}

/* Whether a move from another position is legal here and stops mate in one. It may miss some. */
static bool still_defends(mate_worker *w, const chess_position *p, board_move move)
{
    const chess_tables *t = w->team->b->tables;
    int from = chess_from(move);
    chess_set occupied = p->mine | p->theirs;
    chess_set reach = from == p->my_king ? t->king[from]
                      : chess_has(p->pawns, from)
                          ? ((chess_advance(chess_bit(from), p->side) & ~occupied) |
                             (t->pawn[p->side][from] & p->theirs)) &
                                ~(CHESS_RANK_8 | CHESS_RANK_8 << 56)
                          : piece_attacks(t, p, from, from, occupied);
    if (!chess_has(p->mine, from) || !chess_has(reach & ~p->mine, chess_to(move)) ||
        chess_promotion(move) != CHESS_EMPTY) {
        return false;
    }
    chess_position child = after(w->team->b, p, move);
    return !left_in_check(t, &child) && attack(w, &child, 1).plies == NO_MATE;
}

static outcome try_defences(mate_worker *w, const chess_position *p, int left)
{
    const board *b = w->team->b;
    board_move moves[MOST_CHESS_MOVES];
    int count = b->ops->moves(b, p, moves);
    if (count == 0 || left == 0) {
        return (outcome){count == 0 && is_mated(b, p) ? 0 : NO_MATE,
                         count > 0 ? moves[0] : MOVE_NONE};
    }
    bool ranked = left > 2 && count > 1;
    for (int i = 0; ranked && i < count; i++) {
        moves[i] |= rank_defence(w, p, moves[i], left) << 16;
    }
    int longest = 0;
    for (int i = 0; i < count; i++) {
        board_move move = ranked ? take_next(moves, i, count) : moves[i];
        chess_position child = after(b, p, move);
        int plies = attack(w, &child, left - 1).plies;
        if (plies == NO_MATE) {
            /* The last defence has a second killer, in the place that no length uses. */
            w->killers[0] = left == 2 ? w->killers[left] : w->killers[0];
            return (outcome){NO_MATE, w->killers[left] = move};
        }
        longest = plies > longest ? plies : longest;
    }
    return (outcome){longest + 1, MOVE_NONE};
}

static outcome defend(mate_worker *w, const chess_position *p, int left)
{
    if (left == 2 && still_defends(w, p, w->killers[left])) {
        return (outcome){NO_MATE, w->killers[left]};
    }
    if (left == 2 && still_defends(w, p, w->killers[0])) {
        return (outcome){NO_MATE, w->killers[0]};
    }
    if (left <= 2) {
        return try_defences(w, p, left);
    }
    mate_key key;
    key_of(p, false, &key);
    outcome known;
    uint64_t nodes = w->nodes;
    return recall(w, &key, left, &known) ? known
                                         : remember(w, &key, left, try_defences(w, p, left), nodes);
}

static mate_value sweep(mate_worker *w, const mate_node *node, int left)
{
    outcome found = (node->attacking ? attack : defend)(w, position_of(node), left);
    return found.plies != NO_MATE ? mate_proof(found.plies, found.move, 0)
           : w->stopped           ? mate_open(1, 1)
                                  : mate_refutation(left, found.move, 0);
}

/* The hooks of the proof-number search */

static void make_key(mate_node *node, board_move interposed)
{
    (void)interposed;
    key_of(position_of(node), node->attacking, &node->key);
}

static void child_key(const board *b, const mate_node *node, board_move move, bool tsume,
                      mate_key *key)
{
    (void)tsume;
    chess_position child = after(b, position_of(node), move);
    key_of(&child, !node->attacking, key);
}

static int list_moves(const board *b, const mate_node *node, board_move *moves)
{
    return b->ops->moves(b, node->position, moves);
}

static mate_value guess(const board *b, const mate_node *node, board_move move, const mate_key *key,
                        int left)
{
    (void)key;
    (void)left;
    chess_position child = after(b, position_of(node), move);
    int replies = count_moves(b, &child);
    if (replies == 0 && node->attacking && is_mated(b, &child)) {
        return mate_proof(0, MOVE_NONE, 0);
    }
    /* A lone king mates nobody. */
    if (replies == 0 || bits_count(node->attacking ? child.theirs : child.mine) == 1) {
        return mate_refutation(MATE_ANY, MOVE_NONE, 0);
    }
    return node->attacking ? mate_open(2 * replies, 2) : mate_open(2, 2 * replies);
}

CPU_DECLARE(mate_hooks, chess_mate);
const mate_hooks CPU_NAME(chess_mate) = {
    CHESS_KEY_WORDS, make_key, child_key, board_child, list_moves, guess, is_mated, NULL, sweep,
};
