/*
 * Repetition. A shortest mate never returns to a position, nor to its board with a smaller hand,
 * so the search assumes that the nodes on its path have no mate. A refutation that rests on such
 * an assumption is not yet a fact, and must not reach the table. It stays on this stack, as in
 * Tarjan's algorithm for strong components, and may itself be assumed. When a node is refuted with
 * no assumption from before it, all that lie above it are facts: any mate among them would need a
 * shorter one among them. When a node is left in any other way, they are forgotten.
 */
#ifndef SOLVER_SEARCH_MATE_ASSUMED_H
#define SOLVER_SEARCH_MATE_ASSUMED_H

#include <string.h>

#include "solver/search/mate/node.h"

enum { ASSUMED_MOST = 1 << 16, ASSUMED_CHAINS = 1 << 12, ASSUMED_NOTHING = INT32_MAX };

typedef struct {
    int count;
    int chains[ASSUMED_CHAINS];
    /* Numbered from 1. */
    struct assumed_node {
        mate_key key;
        int left, next;
    } nodes[ASSUMED_MOST + 1];
} assumed_stack;

static inline int assumed_push(assumed_stack *stack, const mate_key *key, int left)
{
    int *chain = &stack->chains[key->hash % ASSUMED_CHAINS];
    stack->nodes[++stack->count] = (struct assumed_node){*key, left, *chain};
    return *chain = stack->count;
}

static inline const struct assumed_node *assumed_pop(assumed_stack *stack)
{
    const struct assumed_node *node = &stack->nodes[stack->count--];
    stack->chains[node->key.hash % ASSUMED_CHAINS] = node->next;
    return node;
}

/* The number of a node that is at least as good for the attacker, or ASSUMED_NOTHING. */
static inline int assumed_find(const assumed_stack *stack, const mate_key *key, int left)
{
    for (int number = stack->chains[key->hash % ASSUMED_CHAINS]; number != 0;) {
        const struct assumed_node *node = &stack->nodes[number];
        if (node->key.hash == key->hash && node->left >= left &&
            hand_covers(node->key.hand, key->hand) &&
            memcmp(node->key.words, key->words, sizeof key->words) == 0) {
            return number;
        }
        number = node->next;
    }
    return ASSUMED_NOTHING;
}

#endif
