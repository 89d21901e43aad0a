#include "solver/search/mate/line.h"

#include "solver/search/mate/proof_numbers.h"

typedef struct {
    board_move move; /* MOVE_NONE where the defender is mated */
    int plies;       /* from before it */
    int lasting;     /* the longest defence whose line is already shortened */
} choice;

/* The table notes that a node has been shortened under a key that is no position's. */
static mate_key note_key(const mate_node *node)
{
    mate_key key = node->key;
    key.words[0] = ~key.words[0];
    key.hash = ~key.hash;
    return key;
}

static bool was_shortened(mate_team *team, const mate_node *node)
{
    mate_key key = note_key(node);
    mate_value note;
    return mate_table_find(&team->table, &key, team->shortenings, &note);
}

static void note_shortened(mate_team *team, const mate_node *node)
{
    mate_key key = note_key(node);
    mate_value note = mate_open(1, 1);
    if (mate_table_is_crowded(&team->table)) {
        mate_table_tidy(&team->table);
    }
    mate_table_store(&team->table, &key, team->shortenings, &note, UINT32_MAX);
}

/* Of equals it prefers a move that is counted. */
__attribute__((noinline)) static choice choose_attack(mate_team *team, const mate_node *node,
                                                      int left)
{
    mate_value value = proof_settle(team, node, left);
    choice best = {value.move, value.plies, 0};
    board_move moves[BOARD_MAX_MOVES];
    for (int i = 0, count = team->hooks->moves(team->b, node, moves); i < count; i++) {
        board_move move = moves[i] & ~MATE_FOLLOWS;
        int most = best.plies - ((best.move & MATE_FUTILE) != 0 && mate_cost(move) > 0 ? 0 : 2);
        mate_key key;
        team->hooks->child_key(team->b, node, move, team->tsume, &key);
        if (mate_table_find(&team->table, &key, most - mate_cost(move), &value) && value.pn == 0) {
            best = (choice){move, value.plies + mate_cost(move), 0};
        }
    }
    return best;
}

/* Of equals it prefers a move that is not futile, and then one whose line is already shortened. */
__attribute__((noinline)) static choice choose_defence(mate_team *team, const mate_node *node,
                                                       int left, bool shortest)
{
    choice best = {MOVE_NONE, 0, 0};
    /* What refutes a shorter mate is a longest defence. In a cycle the table has no such move. */
    if (shortest && !team->tsume && left > 2 &&
        (best.move = proof_settle(team, node, left - 2).move) != MOVE_NONE) {
        return (choice){best.move, left, 0};
    }
    int best_rank = 0;
    board_move moves[BOARD_MAX_MOVES];
    int count = team->hooks->moves(team->b, node, moves);
    for (int i = 0; i < count && team->status == BITSOLVE_OK; i++) {
        mate_node child;
        mate_team_child(team, node, moves[i], &child);
        if (shortest && left > 0) {
            proof_settle(team, &child, left - 3);
        }
        choice reply = choose_attack(team, &child, left - 1);
        bool counted = (reply.move & MATE_FUTILE) == 0;
        bool shortened = was_shortened(team, &child);
        int rank = 4 * reply.plies + 2 * counted + shortened;
        best.lasting = shortened && reply.plies >= best.lasting ? reply.plies + 1 : best.lasting;
        if (rank > best_rank) {
            best_rank = rank;
            best = (choice){moves[i] & ~MATE_FOLLOWS, reply.plies + 1, best.lasting};
        }
        if (shortest && counted && best.plies == left) {
            break;
        }
    }
    return best;
}

int mate_line_write(mate_team *team, const mate_node *node, int left, bool shortest,
                    board_move *line)
{
    mate_node at = *node;
    int plies = 0;
    while (plies < MATE_DEEPEST) {
        choice next = at.attacking ? choose_attack(team, &at, left)
                                   : choose_defence(team, &at, left, shortest);
        if (next.move == MOVE_NONE || team->status != BITSOLVE_OK) {
            break;
        }
        left = next.plies - mate_cost(next.move);
        /* No other defence lasts as long as this futile one. In the line its piece is kept. */
        shortest = shortest && (next.move & MATE_FUTILE) == 0;
        line[plies] = next.move & ~MATE_FUTILE;
        mate_node parent = at;
        mate_team_child(team, &parent, line[plies++], &at);
    }
    return plies;
}

/* A side line need only come down to `enough`, where another defence lasts as long. */
static int shorten(mate_team *team, const mate_node *node, int left, int enough, uint64_t budget,
                   int depth)
{
    if (enough > 0 && node->attacking &&
        mate_team_run(team, proof_search, node, enough, budget).pn == 0) {
        return enough;
    }
    for (board_move done = MOVE_NONE; team->status == BITSOLVE_OK && depth < MATE_DEEPEST;) {
        choice next = node->attacking ? choose_attack(team, node, left)
                                      : choose_defence(team, node, left, false);
        /* This puts the new length in the table. */
        if (proof_settle(team, node, next.plies).pn != 0) {
            break;
        }
        left = next.plies;
        if (left <= enough) {
            return left;
        }
        mate_node child;
        if (next.move != MOVE_NONE && next.move != done) {
            mate_team_child(team, node, done = next.move, &child);
            if (!was_shortened(team, &child)) {
                int cost = mate_cost(next.move);
                int goal = next.lasting > enough && next.lasting < left ? next.lasting : enough;
                shorten(team, &child, left - cost, goal - cost, budget, depth + 1);
                continue;
            }
        }
        if (!node->attacking || mate_team_run(team, proof_search, node, left - 2, budget).pn != 0) {
            break;
        }
    }
    note_shortened(team, node);
    return left;
}

int mate_line_shorten(mate_team *team, const mate_node *node, int left, uint64_t budget)
{
    team->shortenings++;
    return shorten(team, node, left, -MATE_ANY, budget, 0);
}
