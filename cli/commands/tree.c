/* bitsolve tree: the tree that the reference search walks. */
#include "cli/output/tree.h"

#include "cli/arguments/options.h"
#include "cli/commands/commands.h"
#include "cli/output/draw.h"
#include "cli/output/interrupt.h"
#include "cli/output/text.h"

enum { USUAL_DRAWN = 200, USUAL_SEARCHED = 2000000, CAPTION = 512 };

static const cli_option option_tree_format = {
    "format", OPTION_CHOICE, "text|json|csv|svg|dot",
    .help = "text is an outline; json and csv have a row for each node; dot is for Graphviz"};
static const cli_option option_depth = {"depth", OPTION_INTEGER, "N", .most = 1000,
                                        .help = "show only the nodes within N plies of the root"};
static const cli_option option_limit = {
    "limit", OPTION_INTEGER, "N", .most = 1e9,
    .help = "show as many whole levels as fit in N nodes; 200 in a drawing, and 0 is no limit"};
static const cli_option option_nodes = {
    "nodes", OPTION_INTEGER, "N", .most = 0x1p53,
    .help = "stop the search after N nodes; 2000000 by default, 0 is no limit"};

/* Says what the search cost, and what is left out. Each line ends with \n. */
static void write_caption(const bitsolve_tree *tree, const bitsolve_tree_options *options,
                          char text[CAPTION])
{
    const bitsolve_tree_info *info = bitsolve_tree_describe(tree);
    char nodes[TEXT_NUMBER], cut_offs[TEXT_NUMBER], hits[TEXT_NUMBER];
    int used =
        snprintf(text, CAPTION, "%s node%s searched, with %s cut-off%s and %s table hit%s%s\n",
                 text_grouped(info->nodes, nodes), text_plural(info->nodes),
                 text_grouped(info->cut_offs, cut_offs), text_plural(info->cut_offs),
                 text_grouped(info->table_hits, hits), text_plural(info->table_hits),
                 info->nodes == 0 ? ": the game is over." : ".");
    if (info->nodes > 0 && bitsolve_tree_node(tree, 0)->ending == BITSOLVE_NODE_STOPPED) {
        used += snprintf(text + used, CAPTION - used, "The search was stopped before its end.\n");
    }
    if (info->kept == info->nodes) {
        return;
    }
    used += snprintf(text + used, CAPTION - used, "The tree is cut below depth %d, and shows %s",
                     info->levels - 1, text_grouped(info->kept, nodes));
    if ((size_t)info->levels == options->most_levels) {
        snprintf(text + used, CAPTION - used, " of them.\n");
    } else if (options->most_kept > 0) {
        snprintf(text + used, CAPTION - used, ": the limit is %s nodes (--limit).\n",
                 text_grouped(options->most_kept, nodes));
    } else {
        snprintf(text + used, CAPTION - used, ": no more fit in --memory.\n");
    }
}

static void write_tree(cli_output *out, bitsolve_tree *tree, const bitsolve_position *root,
                       const char *caption)
{
    if (output_has_rows(out)) {
        tree_write_rows(out, tree);
    } else if (out->format == FORMAT_SVG) {
        tree_write_svg(out, tree, caption);
    } else if (out->format != FORMAT_TEXT) {
        tree_write_dot(out, tree, caption);
    } else {
        draw_text(out, root, NULL, 0);
        tree_write_text(out, tree);
        output_styled(out, STYLE_BOLD, "%s", caption);
    }
}

/* Rows have no caption, so what they lack is said on standard error. */
static exit_status report_gaps(const cli_output *out, const bitsolve_tree *tree,
                               const bitsolve_tree_options *options)
{
    const bitsolve_tree_info *info = bitsolve_tree_describe(tree);
    char count[TEXT_NUMBER];
    exit_status status = STATUS_DONE;
    if (output_has_rows(out) && info->kept < info->nodes &&
        (size_t)info->levels != options->most_levels) {
        status = report(options->most_kept > 0 ? STATUS_DONE : STATUS_LIMIT,
                        "the tree is cut below depth %d, to fit %s", info->levels - 1,
                        options->most_kept > 0 ? "--limit" : "--memory");
    }
    if (info->nodes > 0 && info->nodes == options->most_searched &&
        bitsolve_tree_node(tree, 0)->ending == BITSOLVE_NODE_STOPPED) {
        status = report(STATUS_LIMIT, "the search was stopped after %s nodes; --nodes allows more",
                        text_grouped(info->nodes, count));
    }
    return status;
}

static exit_status show_tree(const cli_arguments *arguments, bitsolve_solver *solver,
                             const bitsolve_position *root)
{
    output_format format = arguments->output.format;
    bool drawn = format != FORMAT_JSON && format != FORMAT_CSV;
    bitsolve_tree_options options = {
        .size = sizeof options,
        .most_searched = (uint64_t)option_number(arguments, &option_nodes, USUAL_SEARCHED),
        .most_kept = (size_t)option_integer(arguments, &option_limit, drawn ? USUAL_DRAWN : 0),
        .most_levels = (size_t)option_integer(arguments, &option_depth, -1) + 1};
    bitsolve_tree *tree;
    bitsolve_error error;
    interrupt_watch(bitsolve_solver_limits(solver));
    bitsolve_status searched = bitsolve_tree_new(solver, root, &options, &tree, &error);
    interrupt_forget();
    cli_output out;
    exit_status status = STATUS_DONE;
    if (tree != NULL &&
        (status = options_open_output(arguments, TREE_COLUMNS, &out)) == STATUS_DONE) {
        char caption[CAPTION];
        write_caption(tree, &options, caption);
        write_tree(&out, tree, root, caption);
        output_flush(&out);
        status = output_close(&out, report_gaps(&out, tree, &options));
    }
    bitsolve_tree_free(tree);
    return status_worse(status, report_library(searched, &error));
}

static exit_status show_item(const cli_arguments *arguments, const bitsolve_game *game,
                             bitsolve_solver *solver, const source_item *item)
{
    if (item->fault != NULL) {
        return report(STATUS_FAILED, "%s", item->fault);
    }
    bitsolve_parser_options options = {.size = sizeof options, .layout = arguments->layout};
    bitsolve_record *record;
    bitsolve_error error;
    exit_status status =
        report_library(bitsolve_record_parse(game, item->text, &options, &record, &error), &error);
    if (status == STATUS_DONE) {
        status = show_tree(arguments, solver,
                           bitsolve_record_position(record, bitsolve_record_plies(record)));
    }
    bitsolve_record_free(record);
    return status;
}

static exit_status read_and_show(const cli_arguments *arguments, const bitsolve_game *game,
                                 bitsolve_solver *solver)
{
    cli_source source;
    source_item item;
    exit_status status = options_open_source(arguments, game, 1, &source);
    if (status == STATUS_DONE && source_next(&source, &item)) {
        status = show_item(arguments, game, solver, &item);
    }
    if (status == STATUS_DONE && source_next(&source, &item)) {
        report_note("that is the tree of the file's first game only");
    }
    return status_worse(status, source_close(&source));
}

static exit_status run(const cli_arguments *arguments)
{
    bitsolve_game *game;
    bitsolve_solver *solver = NULL;
    exit_status status = options_open_game(arguments, arguments->operands[0], &game);
    if (status == STATUS_DONE &&
        (status = options_new_solver(arguments, game, &solver)) == STATUS_DONE) {
        status = read_and_show(arguments, game, solver);
    }
    bitsolve_solver_free(solver);
    bitsolve_game_close(game);
    return status;
}

const cli_command tree_command = {
    .name = "tree",
    .summary = "the tree that the reference search walks",
    .usage = "GAME [POSITION]",
    .description =
        "Runs the reference search, and shows each node with its window, its value and how it "
        "ended: by a cut-off, a table hit or the end of the game. Values and windows are from the "
        "view of the side to move at that node.\n"
        "A drawing shows as many whole levels as fit in 200 nodes, and says where it was cut. JSON "
        "and CSV have a row for each node that 'solve --engine reference --no-book' counts.",
    .examples = "bitsolve tree tictactoe a1 b2 c3 b1 b3\n"
                "bitsolve tree tictactoe --depth 1 --no-pruning --no-transpositions\n"
                "bitsolve tree tictactoe b2 a1 c3 c1 -o tree.svg",
    .options =
        (const cli_option *const[]){&option_tree_format, &option_output, &option_layout,
                                    &option_depth, &option_limit, &option_nodes, &option_no_pruning,
                                    &option_no_transpositions, &option_no_symmetry, &option_memory,
                                    &option_job_time_limit, NULL},
    .least_operands = 1,
    .most_operands = ANY_OPERANDS,
    .run = run,
};
