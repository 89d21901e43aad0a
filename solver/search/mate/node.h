/*
 * The terms of the mate search. The attacker is to mate within so many plies: the `left` of each
 * function. A node is a position with its key, and a value is what is known of a node.
 */
#ifndef SOLVER_SEARCH_MATE_NODE_H
#define SOLVER_SEARCH_MATE_NODE_H

#include <stdalign.h>

#include "solver/search/game.h"
#include "solver/search/mate/hand.h"

enum {
    MATE_ANY = INT16_MAX, /* as `left`: no bound */
    MATE_DEEPEST = 4000,  /* no path is longer */
    MATE_KEY_WORDS = 7,
    MATE_INFINITE = 1 << 30, /* as a proof or disproof number */
};

/* Flags above a move's own bits. */
enum {
    /* It takes a futile interposition and gives the piece back. Neither move is counted. */
    MATE_FUTILE = 1 << 15,
    /* It is much like the move before it in a list, and is tried only once that has failed. */
    MATE_FOLLOWS = 1 << 16,
};

typedef struct {
    /* The whole position but for the hands, with who is to move and who attacks. */
    uint64_t words[MATE_KEY_WORDS];
    uint64_t hash;
    mate_hand hand, spare; /* the attacker's and the defender's */
} mate_key;

typedef struct {
    alignas(BOARD_ALIGNMENT) unsigned char position[GAME_KEYED_POSITION];
    mate_key key;
    bool attacking; /* the attacker is to move */
} mate_node;

/*
 * A mate has pn 0: it takes at most `plies`, with any hand that covers `hand`. A refutation has
 * dn 0: there is no mate within `plies`, with any hand that `hand` covers. `move` is the one that
 * settled it, if one did. Otherwise the node is open, and the numbers only guess at the work.
 */
typedef struct {
    uint32_t pn, dn;
    int plies;
    board_move move;
    mate_hand hand;
    int depth; /* of an open node: the least ply at which it was met */
} mate_value;

static inline mate_value mate_proof(int plies, board_move move, mate_hand hand)
{
    return (mate_value){0, MATE_INFINITE, plies, move, hand, 0};
}

static inline mate_value mate_refutation(int plies, board_move move, mate_hand hand)
{
    return (mate_value){MATE_INFINITE, 0, plies, move, hand, 0};
}

static inline mate_value mate_open(uint32_t pn, uint32_t dn)
{
    return (mate_value){pn, dn, 0, MOVE_NONE, 0, MATE_DEEPEST};
}

static inline bool mate_is_settled(const mate_value *value)
{
    return value->pn == 0 || value->dn == 0;
}

/* The plies that a move adds to a mate's length. */
static inline int mate_cost(board_move move)
{
    return (move & MATE_FUTILE) != 0 ? -1 : 1;
}

static inline int mate_add_plies(int plies, int more)
{
    return plies == MATE_ANY ? MATE_ANY : plies + more;
}

static inline uint64_t mate_hash(const uint64_t *words, int count)
{
    uint64_t sum = 0;
    uint64_t factor = 0x9e3779b97f4a7c15;
    for (int i = 0; i < count; i++, factor *= 0xd1342543de82ef95) {
        uint128 product = (uint128)words[i] * factor;
        sum += (uint64_t)product ^ (uint64_t)(product >> 64);
    }
    return sum;
}

struct mate_worker;

/* A game's part of the search, compiled for each CPU path. It takes the default representation. */
typedef struct mate_hooks {
    int key_words;
    /* Gives a node its key. `interposed` is the last move if it may be futile, or MOVE_NONE. */
    void (*make_key)(mate_node *node, board_move interposed);
    /* The key after a move. With `tsume`, an interposed piece may be taken as futile. */
    void (*child_key)(const board *b, const mate_node *node, board_move move, bool tsume,
                      mate_key *key);
    void (*play)(const board *b, void *child, const void *position, board_move move);
    /* The attacks that problems allow, or all the defences, with their flags. */
    int (*moves)(const board *b, const mate_node *node, board_move *moves);
    /* The value of a move's child before any search: settled if that is plain, or else a guess. */
    mate_value (*guess)(const board *b, const mate_node *node, board_move move, const mate_key *key,
                        int left);
    /* Whether a defender who has no move is mated. */
    bool (*is_mated)(const board *b, const void *position);
    /* Optional: whether the defender could drop a piece, if he had one. */
    bool (*could_drop)(const board *b, const void *position);
    /* Optional: a depth-first search to a fixed length. It settles a node unless it is stopped. */
    mate_value (*sweep)(struct mate_worker *worker, const mate_node *node, int left);
} mate_hooks;

#endif
