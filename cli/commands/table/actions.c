#include "cli/commands/table/actions.h"

#include <string.h>

#include "cli/output/row.h"
#include "cli/output/text.h"

const cli_option option_ply = {"ply", OPTION_INTEGER, "N", .most = 1e6,
                               .help = "export only the positions of this ply"};
const cli_option option_sample = {
    "sample",
    OPTION_INTEGER,
    "N",
    .least = 1,
    .most = 0x1p53,
    .help = "export this many positions, or solve this many of a book's last ply again"};

exit_status action_run(table_action *action, const cli_arguments *arguments, const char *path,
                       const char *game_name)
{
    bitsolve_error error;
    bitsolve_table *t = NULL;
    bitsolve_game *game = NULL;
    exit_status status =
        game_name != NULL ? options_open_game(arguments, game_name, &game) : STATUS_DONE;
    if (status == STATUS_DONE) {
        status = report_library(game != NULL ? bitsolve_table_open_for(game, path, &t, &error)
                                             : bitsolve_table_open(path, &t, &error),
                                &error);
    }
    status = status == STATUS_DONE ? action(arguments, path, t) : status;
    bitsolve_table_close(t);
    bitsolve_game_close(game);
    return status;
}

static const char *kind_name(const bitsolve_table_info *info)
{
    return info->book ? "book" : "table";
}

static void begin_row(cli_row *row, cli_output *out, const char *path,
                      const bitsolve_table_info *info)
{
    row_begin(row, out);
    row_text(row, "file", path);
    row_text(row, "game", bitsolve_game_name(info->game));
    row_text(row, "kind", kind_name(info));
}

/* After a build, -o is the table itself. */
static exit_status open_report(cli_output *out, const cli_arguments *arguments, const char *columns)
{
    if (strcmp(arguments->operands[0], "build") != 0) {
        return options_open_output(arguments, columns, out);
    }
    output_open_standard(out, arguments->output.format, columns);
    return STATUS_DONE;
}

exit_status action_info(const cli_arguments *arguments, const char *path, bitsolve_table *t)
{
    const bitsolve_table_info *info = bitsolve_table_describe(t);
    bool has_plies = bitsolve_game_layers(info->game) > 1;
    cli_output out;
    exit_status opened =
        open_report(&out, arguments, "file,game,kind,version,depth,entries,blocks,bytes");
    if (opened != STATUS_DONE) {
        return opened;
    }
    if (output_has_rows(&out)) {
        cli_row row;
        begin_row(&row, &out, path, info);
        row_integer(&row, "version", info->version);
        row_integer_if(&row, "depth", has_plies, info->layers - 1);
        row_integer(&row, "entries", (int64_t)info->entries);
        row_integer(&row, "blocks", (int64_t)info->blocks);
        row_integer(&row, "bytes", (int64_t)info->bytes);
        row_end(&row);
    } else {
        char a[TEXT_NUMBER];
        char b[TEXT_NUMBER];
        char c[TEXT_NUMBER];
        output_echo(&out, path);
        output_print(&out, ": a %s of %s", kind_name(info), bitsolve_game_name(info->game));
        if (has_plies) {
            output_print(&out, ", plies 0 to %d", info->layers - 1);
        }
        output_print(&out, ", in format version %d\n", info->version);
        output_print(&out, "%s entr%s in %s block%s; %s bytes, or %.2f bits an entry\n",
                     text_grouped(info->entries, a), info->entries == 1 ? "y" : "ies",
                     text_grouped(info->blocks, b), text_plural(info->blocks),
                     text_grouped(info->bytes, c), 8 * (double)info->bytes / (double)info->entries);
    }
    return output_close(&out, STATUS_DONE);
}

static void print_findings(cli_output *out, const char *path, const bitsolve_table_info *info,
                           const bitsolve_verification *found)
{
    char a[TEXT_NUMBER];
    char b[TEXT_NUMBER];
    output_echo(out, path);
    output_print(out, ": this %s of %s is sound\n", kind_name(info),
                 bitsolve_game_name(info->game));
    output_print(out,
                 "checksums hold in %s block%s; scores follow from the rules in %s position%s\n",
                 text_grouped(found->blocks, a), text_plural(found->blocks),
                 text_grouped(found->positions, b), text_plural(found->positions));
    if (found->searched > 0) {
        output_print(out, "the last ply rests on search: %s of its %s position%s solved again%s\n",
                     text_grouped(found->solved_again, a), text_grouped(found->searched, b),
                     text_plural(found->searched),
                     found->solved_again == 0 ? " (see --sample)" : "");
    }
}

exit_status action_verify(const cli_arguments *arguments, const char *path, bitsolve_table *t)
{
    const bitsolve_table_info *info = bitsolve_table_describe(t);
    bitsolve_verify_options options = {sizeof options,
                                       (uint64_t)option_number(arguments, &option_sample, 0),
                                       (uint64_t)option_number(arguments, &option_seed, 0)};
    if (options.sample > 0 && !info->book) {
        return report(STATUS_USAGE, "--sample is for a book; a table is checked in full");
    }
    bitsolve_error error;
    bitsolve_limits *limits;
    const bitsolve_verification *found = NULL;
    exit_status status = options_new_limits(arguments, &limits);
    if (status == STATUS_DONE) {
        status = report_library(bitsolve_table_verify(t, &options, limits, &found, &error), &error);
    }
    options_free_limits(limits);
    cli_output out;
    if (status == STATUS_DONE) {
        status =
            open_report(&out, arguments, "file,game,kind,blocks,positions,searched,solved_again");
    }
    if (status != STATUS_DONE) {
        return status;
    }
    if (output_has_rows(&out)) {
        cli_row row;
        begin_row(&row, &out, path, info);
        row_integer(&row, "blocks", (int64_t)found->blocks);
        row_integer(&row, "positions", (int64_t)found->positions);
        row_integer(&row, "searched", (int64_t)found->searched);
        row_integer(&row, "solved_again", (int64_t)found->solved_again);
        row_end(&row);
    } else {
        print_findings(&out, path, info, found);
    }
    return output_close(&out, STATUS_DONE);
}
