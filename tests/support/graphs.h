/* Seeded random graphs as games of one's own, and the plain twin of their engines. */
#ifndef TESTS_SUPPORT_GRAPHS_H
#define TESTS_SUPPORT_GRAPHS_H

#include "solver/bitsolve.h"

enum { GRAPH_WIDTH = 5 };

/* What a graph's rules have. A graph of points has no cycles, and only it can have a bank. */
enum {
    WITH_CYCLES = 1,
    WITH_POINTS = 2,
    WITH_BANK = 4,
    WITH_MIRROR = 8,
    WITH_INDEX = 16,
    WITH_UNMOVES = 32,
    WITH_WIDE_STATE = 64,
    WITH_ALL = 127,
};

typedef struct {
    int side, outcome, count;
    int children[GRAPH_WIDTH], gains[GRAPH_WIDTH]; /* a gain is the mover's */
    /* By the twin. */
    int score, plies;
    bool reached;
} test_node;

/* Node 0 is the start. Under WITH_MIRROR, each other node is two positions. */
typedef struct {
    uint32_t node;
    int16_t lead;
    uint16_t mirrored;
    uint32_t tail[8];
} test_state;

typedef struct {
    unsigned features;
    int size;
    test_node *nodes;
    bitsolve_rules rules;
} test_graph;

/* Drops the features that don't go together. It exits if memory runs out. Release it with free. */
test_graph *test_graph_new(uint64_t seed, int size, unsigned features);
test_state test_graph_state(const test_graph *graph, int node);

/* Each gives NULL if the library agrees with the twin, and otherwise what differs. */
const char *test_graph_analyze(const test_graph *graph, const bitsolve_game *game,
                               bitsolve_solver *solver, int node, bitsolve_error *error);
const char *test_graph_count(const test_graph *graph, const bitsolve_game *game,
                             bitsolve_solver *solver, bitsolve_error *error);

#endif
