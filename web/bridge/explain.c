/* The reference search's tree, and the bitboards, for the Learn view. */
#include <math.h>

#include "web/bridge/bridge.h"

enum { KEY_WORDS = 4, TREE_MEMORY = 96 << 20 };

/* Its solver is not the session's, whose table would be lost by a change of parts. */
bool bridge_trace(bool pruning, bool table, bool symmetry, int most, int levels)
{
    bitsolve_tree_options options = {sizeof options, (uint64_t)most, .most_levels = (size_t)levels};
    bitsolve_solver *solver;
    bitsolve_tree_free(session.tree);
    session.tree = NULL;
    if (!succeeded(bitsolve_solver_new(session.game, &solver, &session.error))) {
        return false;
    }
    bitsolve_solver_set(solver, BITSOLVE_MEMORY, TREE_MEMORY, NULL);
    bitsolve_solver_set(solver, BITSOLVE_PRUNING, pruning, NULL);
    bitsolve_solver_set(solver, BITSOLVE_TRANSPOSITIONS, table, NULL);
    bitsolve_solver_set(solver, BITSOLVE_SYMMETRY, symmetry, NULL);
    bitsolve_status status =
        bitsolve_tree_new(solver, session_position(), &options, &session.tree, &session.error);
    bitsolve_solver_free(solver);
    if (session.tree == NULL) {
        return succeeded(status);
    }
    const bitsolve_tree_info *info = bitsolve_tree_describe(session.tree);
    reply_number("nodes", (double)info->nodes);
    reply_number("cutOffs", (double)info->cut_offs);
    reply_number("tableHits", (double)info->table_hits);
    reply_flag("stopped", info->nodes > 0 &&
                              bitsolve_tree_node(session.tree, 0)->ending == BITSOLVE_NODE_STOPPED);
    return true;
}

static void reply_search(size_t index)
{
    const bitsolve_node *node = bitsolve_tree_node(session.tree, index);
    reply_object("node");
    reply_number("index", (double)index);
    reply_number("end", (double)node->end);
    reply_number("alpha", node->alpha > -BITSOLVE_UNBOUNDED ? node->alpha : -(double)INFINITY);
    reply_number("beta", node->beta < BITSOLVE_UNBOUNDED ? node->beta : (double)INFINITY);
    reply_number("value", node->value);
    reply_number("bound", node->bound);
    reply_number("ending", node->ending);
    reply_close();
}

/* Each legal move's position, and its node if the search tried it. */
static bool reply_children(size_t index)
{
    const bitsolve_position *position = bitsolve_tree_position(session.tree, index);
    bitsolve_move moves[MOST_MOVES];
    size_t count = bitsolve_move_list(position, moves, MOST_MOVES), child = index + 1;
    bool good = true;
    reply_list(NULL);
    for (size_t i = 0; good && i < count; i++) {
        bitsolve_position *after = position_after(position, moves[i]);
        reply_object(NULL);
        good = after != NULL && reply_board(after);
        reply_move("move", position, moves[i]);
        if (child < bitsolve_tree_node(session.tree, index)->end) {
            reply_search(child);
            child = bitsolve_tree_node(session.tree, child)->end;
        }
        reply_close();
        bitsolve_position_free(after);
    }
    reply_close();
    return good;
}

static bool reply_levels(size_t index)
{
    if (index > 0) {
        return reply_levels(bitsolve_tree_node(session.tree, index)->parent) &&
               reply_children(index);
    }
    reply_list(NULL);
    reply_object(NULL);
    bool good = reply_board(bitsolve_tree_position(session.tree, 0));
    reply_search(0);
    reply_close();
    reply_close();
    return good && reply_children(0);
}

/* The root, and then the children of each node on the way to this one, and its own. */
bool bridge_branch(size_t index)
{
    reply_list("levels");
    bool good = session.tree == NULL || bitsolve_tree_node(session.tree, index) == NULL ||
                reply_levels(index);
    reply_close();
    return good;
}

/* The next node that the search leaves with this ending, once it has entered or left `after`. */
bool bridge_find(size_t after, bool leaving, bitsolve_node_ending ending)
{
    size_t kept = session.tree != NULL ? bitsolve_tree_describe(session.tree)->kept : 0;
    for (size_t i = after; i < kept;) {
        const bitsolve_node *node = bitsolve_tree_node(session.tree, i);
        if (!leaving) {
            leaving = node->end == i + 1;
            i += !leaving;
        } else if (i > 0) {
            leaving = node->end == bitsolve_tree_node(session.tree, node->parent)->end;
            i = leaving ? node->parent : node->end;
        } else {
            break;
        }
        if (leaving && bitsolve_tree_node(session.tree, i)->ending == ending) {
            reply_number("index", (double)i);
            break;
        }
    }
    return true;
}

static void reply_sets(const char *name, const bitsolve_bits *sets, size_t count)
{
    reply_list(name);
    for (size_t i = 0; i < count; i++) {
        reply_words(NULL, &sets[i], 2);
    }
    reply_close();
}

static void reply_side(const bitsolve_bitboards *bits, int side)
{
    reply_object(NULL);
    reply_text("name", bitsolve_position_side_name(session_position(), side));
    reply_words("stones", &bits->sides[side], 2);
    reply_list("held");
    for (size_t i = 0; i < bits->mask_count; i++) {
        reply_flag(NULL, bitsolve_bitboards_holds(bits, side, i));
    }
    reply_close();
    const bitsolve_shift *shift;
    reply_list("shifts");
    for (int i = 0; (shift = bitsolve_bitboards_shift(bits, side, i)) != NULL; i++) {
        reply_object(NULL);
        reply_text("direction", shift->direction);
        reply_number("step", shift->step);
        reply_sets("runs", shift->runs, (size_t)bits->line_length);
        reply_words("starts", &shift->starts, 2);
        reply_words("found", &shift->found, 2);
        reply_close();
    }
    reply_close();
    reply_close();
}

static bool reply_images(void)
{
    const bitsolve_game_info *info = bitsolve_game_describe(session.game);
    reply_number("keyBits", info->key_bits);
    reply_number("canonical", bitsolve_position_canonical_symmetry(session_position()));
    bool good = true;
    reply_list("images");
    for (int i = 0; good && i < info->symmetries; i++) {
        uint64_t key[KEY_WORDS] = {0};
        bitsolve_position *image = bitsolve_position_copy(session_position());
        reply_object(NULL);
        good = image != NULL && succeeded(bitsolve_position_transform(image, i, &session.error)) &&
               reply_board(image) && bitsolve_position_key(image, key, KEY_WORDS) > 0;
        reply_words("key", key, KEY_WORDS);
        reply_close();
        bitsolve_position_free(image);
    }
    reply_close();
    return good;
}

bool bridge_bits(void)
{
    const bitsolve_game_info *info = bitsolve_game_describe(session.game);
    const bitsolve_bitboards *bits;
    if (!succeeded(bitsolve_bitboards_new(session_position(), &bits, &session.error))) {
        return false;
    }
    reply_number("width", bits->width);
    reply_list("cellBits");
    for (int cell = 0; cell < info->width * info->height; cell++) {
        reply_number(NULL, bits->cell_bits[cell]);
    }
    reply_close();
    reply_sets("masks", bits->masks, bits->mask_count);
    reply_list("sides");
    reply_side(bits, 0);
    reply_side(bits, 1);
    reply_close();
    bitsolve_bitboards_free(bits);
    return reply_images();
}
