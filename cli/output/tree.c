#include "cli/output/tree.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "cli/output/row.h"
#include "cli/output/text.h"

/* No game that is traced is longer. */
enum { MOST_LEVELS = 256, TREE_WORDS = 160 };

/* What is said of a node. */
typedef struct {
    char move[TEXT_MOVE_ROOM];
    char value[TREE_WORDS]; /* "O to move: at least +2" */
    char window[TREE_WORDS];
    char ending[TREE_WORDS]; /* "" if there is nothing to add */
} node_words;

static const char *bound_text(int bound, char text[TEXT_NUMBER])
{
    if (abs(bound) == BITSOLVE_UNBOUNDED) {
        return bound > 0 ? "+inf" : "-inf";
    }
    snprintf(text, TEXT_NUMBER, "%s%d", bound > 0 ? "+" : "", bound);
    return text;
}

static void describe_ending(const bitsolve_node *node, bool hides_nodes, char text[TREE_WORDS])
{
    static const char *const endings[] = {"", "game over", "cut-off", "table hit", "stopped"};
    char count[TEXT_NUMBER];
    int used = snprintf(text, TREE_WORDS, "%s", endings[node->ending]);
    if (node->ending == BITSOLVE_NODE_CUT_OFF) {
        used += snprintf(text + used, TREE_WORDS - used, " after %d of %d moves", node->tried,
                         node->moves);
    }
    if (hides_nodes) {
        snprintf(text + used, TREE_WORDS - used, "%s%s more below", used > 0 ? ", " : "",
                 text_grouped(node->nodes - 1, count));
    }
}

static node_words describe(bitsolve_tree *tree, size_t index)
{
    static const char *const bounds[] = {"at most ", "", "at least "};
    const bitsolve_node *node = bitsolve_tree_node(tree, index);
    const bitsolve_position *position = bitsolve_tree_position(tree, index);
    node_words words;
    char one[TEXT_NUMBER], other[TEXT_NUMBER];
    bitsolve_move_text(position, node->move, words.move, sizeof words.move);
    snprintf(words.value, TREE_WORDS, "%s to move: %s%s", bitsolve_position_to_move(position),
             bounds[node->bound + 1],
             node->value == BITSOLVE_NO_SCORE ? "?" : bound_text(node->value, one));
    snprintf(words.window, TREE_WORDS, "(%s, %s)", bound_text(node->alpha, one),
             bound_text(node->beta, other));
    describe_ending(node, node->nodes > 1 && node->end == index + 1, words.ending);
    return words;
}

void tree_write_text(cli_output *out, bitsolve_tree *tree)
{
    const bitsolve_node *node;
    bool has_next[MOST_LEVELS];
    for (size_t i = 0; (node = bitsolve_tree_node(tree, i)) != NULL; i++) {
        has_next[node->depth] = node->end < bitsolve_tree_node(tree, node->parent)->end;
        for (int depth = 1; depth <= node->depth; depth++) {
            static const char *const twigs[2][2] = {{"   ", "|  "}, {"`- ", "|- "}};
            output_styled(out, STYLE_FAINT, "%s", twigs[depth == node->depth][has_next[depth]]);
        }
        node_words words = describe(tree, i);
        output_styled(out, STYLE_BOLD, "%s", i > 0 ? words.move : "root");
        output_print(out, "  %s", words.value);
        output_styled(out, STYLE_FAINT, "  window %s", words.window);
        output_print(out, "%s%s\n", words.ending[0] != '\0' ? "  " : "", words.ending);
    }
}

static const char *colour_of(const bitsolve_node *node)
{
    static const char *const colours[] = {"#ffffff", "#e8e8e8", "#ffe0c2", "#d5e6ff", "#ffd6d6"};
    return colours[node->ending];
}

static void write_dot_board(cli_output *out, const bitsolve_position *position)
{
    const bitsolve_diagram *diagram;
    if (bitsolve_diagram_new(position, &diagram, NULL) != BITSOLVE_OK) {
        output_fail(out, ENOMEM);
        return;
    }
    for (int cell = 0; cell < diagram->width * diagram->height; cell++) {
        output_print(out, "%s%s", diagram->cells[cell][0] != '\0' ? diagram->cells[cell] : ".",
                     (cell + 1) % diagram->width == 0 ? "\\n" : " ");
    }
    bitsolve_diagram_free(diagram);
}

void tree_write_dot(cli_output *out, bitsolve_tree *tree, const char *caption)
{
    output_print(out,
                 "digraph tree {\nlabel=\"%s\";\nlabelloc=t;\nordering=out;\n"
                 "node [shape=box, style=filled, fontname=monospace, fontsize=10];\n",
                 caption);
    const bitsolve_node *node;
    for (size_t i = 0; (node = bitsolve_tree_node(tree, i)) != NULL; i++) {
        node_words words = describe(tree, i);
        output_print(out, "n%zu [fillcolor=\"%s\", label=\"", i, colour_of(node));
        write_dot_board(out, bitsolve_tree_position(tree, i));
        output_print(out, "%s\\n%s\\n%s\"];\n", words.value, words.window, words.ending);
        if (i > 0) {
            output_print(out, "n%zu -> n%zu [label=\"%s\"];\n", node->parent, i, words.move);
        }
    }
    output_text(out, "}\n");
}

/* The picture grows to the right. A node lies level with its first child, so each leaf is a row. */

enum { DOT = 12, GAP = 8, EDGE = 52, TEXT_WIDTH = 148, LINE = 14, TEXT_LINES = 4, LETTER = 7 };

typedef struct {
    int width, height; /* of a node's box */
    int top;           /* of the first row */
} svg_layout;

static void write_svg_board(cli_output *out, const bitsolve_position *position)
{
    const bitsolve_diagram *diagram;
    if (bitsolve_diagram_new(position, &diagram, NULL) != BITSOLVE_OK) {
        output_fail(out, ENOMEM);
        return;
    }
    for (int cell = 0; cell < diagram->width * diagram->height; cell++) {
        int x = GAP + cell % diagram->width * DOT, y = GAP + cell / diagram->width * DOT;
        output_print(out, "<rect x='%d' y='%d' width='%d' height='%d' fill='none' stroke='#bbb'/>",
                     x, y, DOT, DOT);
        if (diagram->cells[cell][0] != '\0') {
            output_print(out, "<text x='%d' y='%d' text-anchor='middle' fill='%s'>%s</text>",
                         x + DOT / 2, y + DOT - 2, diagram->light[cell] ? "#b45300" : "#1f4e9c",
                         diagram->cells[cell]);
        }
    }
    bitsolve_diagram_free(diagram);
}

static void write_svg_node(cli_output *out, bitsolve_tree *tree, size_t index, svg_layout box,
                           int y, int parent_y)
{
    const bitsolve_node *node = bitsolve_tree_node(tree, index);
    node_words words = describe(tree, index);
    output_print(out, "<g transform='translate(%d %d)'>", GAP + node->depth * (box.width + EDGE),
                 y);
    if (index > 0) {
        output_print(out,
                     "<path d='M%d %dh%dV%dH0' fill='none' stroke='#888'/>"
                     "<text x='-5' y='%d' text-anchor='end' font-weight='bold'>%s</text>",
                     -EDGE, parent_y - y + box.height / 2, 2 * GAP, box.height / 2,
                     box.height / 2 - 4, words.move);
    }
    output_print(out, "<rect width='%d' height='%d' rx='5' fill='%s' stroke='#888'/>", box.width,
                 box.height, colour_of(node));
    write_svg_board(out, bitsolve_tree_position(tree, index));
    char *more = strstr(words.ending, ", ");
    if (more != NULL) {
        *more = '\0';
    }
    const char *lines[TEXT_LINES] = {words.value, words.window, words.ending,
                                     more != NULL ? more + strlen(", ") : ""};
    for (int i = 0; i < TEXT_LINES; i++) {
        output_print(out, "<text x='%d' y='%d'>%s</text>", box.width - TEXT_WIDTH,
                     (i + 1) * LINE + 2, lines[i]);
    }
    output_text(out, "</g>\n");
}

static svg_layout begin_svg(cli_output *out, bitsolve_tree *tree, const char *caption)
{
    const bitsolve_node *node;
    int rows = 0, lines = 0, width = 0;
    for (size_t i = 0; (node = bitsolve_tree_node(tree, i)) != NULL; i++) {
        rows += node->end == i + 1;
    }
    for (const char *line = caption; *line != '\0'; line = strchr(line, '\n') + 1, lines++) {
        int needed = (int)strcspn(line, "\n") * LETTER + 2 * GAP;
        width = needed > width ? needed : width;
    }
    svg_layout box = {.height = TEXT_LINES * LINE + GAP, .top = (lines + 1) * LINE + GAP};
    if (rows > 0) {
        const bitsolve_game_info *game =
            bitsolve_game_describe(bitsolve_position_game(bitsolve_tree_position(tree, 0)));
        int height = game->height * DOT + 2 * GAP;
        box.width = game->width * DOT + 2 * GAP + TEXT_WIDTH;
        box.height = height > box.height ? height : box.height;
    }
    int needed = bitsolve_tree_describe(tree)->levels * (box.width + EDGE) - EDGE + 2 * GAP;
    output_print(out,
                 "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' role='img' "
                 "font-family='sans-serif' font-size='11'>\n<title>%s</title>\n"
                 "<rect width='100%%' height='100%%' fill='#fff'/>\n",
                 needed > width ? needed : width, box.top + rows * (box.height + GAP), caption);
    lines = 0;
    for (const char *line = caption; *line != '\0'; line = strchr(line, '\n') + 1) {
        output_print(out, "<text x='%d' y='%d' font-size='12'>%.*s</text>\n", GAP,
                     ++lines * LINE + 4, (int)strcspn(line, "\n"), line);
    }
    return box;
}

void tree_write_svg(cli_output *out, bitsolve_tree *tree, const char *caption)
{
    svg_layout box = begin_svg(out, tree, caption);
    const bitsolve_node *node;
    int tops[MOST_LEVELS], y = box.top;
    for (size_t i = 0; (node = bitsolve_tree_node(tree, i)) != NULL; i++) {
        tops[node->depth] = y;
        write_svg_node(out, tree, i, box, y, tops[node->depth > 0 ? node->depth - 1 : 0]);
        y += node->end == i + 1 ? box.height + GAP : 0;
    }
    output_text(out, "</svg>\n");
}

static void add_move(cli_row *row, const char *name, const bitsolve_position *position,
                     bitsolve_move move)
{
    char text[TEXT_MOVE_ROOM];
    row_text(row, name, bitsolve_move_text(position, move, text, sizeof text) > 0 ? text : NULL);
}

static bool write_row(cli_output *out, bitsolve_tree *tree, size_t index)
{
    static const char *const bounds[] = {"upper", "exact", "lower"};
    static const char *const endings[] = {"searched", "finished", "cut_off", "table_hit",
                                          "stopped"};
    const bitsolve_node *node = bitsolve_tree_node(tree, index);
    const bitsolve_position *position = bitsolve_tree_position(tree, index);
    bool valued = node->value != BITSOLVE_NO_SCORE;
    char board[TEXT_BOARD_ROOM];
    bitsolve_position_board(position, board, sizeof board);
    cli_row row;
    row_begin(&row, out);
    row_integer(&row, "node", (int64_t)node->number);
    row_integer_if(&row, "parent", index > 0,
                   (int64_t)bitsolve_tree_node(tree, node->parent)->number);
    row_integer(&row, "depth", node->depth);
    add_move(&row, "move", position, node->move);
    row_text(&row, "board", board);
    row_text(&row, "to_move", bitsolve_position_to_move(position));
    row_integer_if(&row, "alpha", node->alpha > -BITSOLVE_UNBOUNDED, node->alpha);
    row_integer_if(&row, "beta", node->beta < BITSOLVE_UNBOUNDED, node->beta);
    row_integer_if(&row, "value", valued, node->value);
    row_text(&row, "bound", valued ? bounds[node->bound + 1] : NULL);
    row_text(&row, "ending", endings[node->ending]);
    add_move(&row, "best", position, node->best);
    row_integer(&row, "moves", node->moves);
    row_integer(&row, "tried", node->tried);
    row_integer(&row, "nodes", (int64_t)node->nodes);
    return row_end(&row);
}

void tree_write_rows(cli_output *out, bitsolve_tree *tree)
{
    bool good = output_header(out);
    for (size_t i = 0; good && i < bitsolve_tree_describe(tree)->kept; i++) {
        good = write_row(out, tree, i);
    }
}
