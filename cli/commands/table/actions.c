#include "cli/commands/table/actions.h"

#include <string.h>

#include "cli/arguments/options.h"
#include "cli/commands/table/work.h"
#include "cli/output/text.h"
#include "solver/database/verify.h"

const cli_option option_ply = {"ply", OPTION_INTEGER, "N", .most = 1e6,
                               .help = "export only the positions of this ply"};
const cli_option option_sample = {
    "sample",
    OPTION_INTEGER,
    "N",
    .least = 1,
    .most = 0x1p53,
    .help = "export this many positions, or solve this many of a book's last ply again"};

exit_status action_run(table_action *action, const cli_arguments *arguments, const char *path)
{
    bitsolve_error error;
    table_file file;
    exit_status status = report_library(table_file_open(&file, path, &error), &error);
    if (status != STATUS_DONE) {
        return status;
    }
    bitsolve_game *game;
    bitsolve_status opened = bitsolve_game_open(file.header.game, &game, &error);
    if (opened != BITSOLVE_OK) {
        table_file_close(&file);
        return opened == BITSOLVE_BAD_GAME
                   ? report(STATUS_FAILED, "%s: it is for %s, which this bitsolve does not know",
                            path, file.header.game)
                   : report_library(opened, &error);
    }
    bitsolve_table *t;
    status = report_library(table_adopt(game, &file, &t, &error), &error);
    if (status == STATUS_DONE) {
        status = action(arguments, path, t);
    }
    table_close(t);
    bitsolve_game_close(game);
    return status;
}

static const char *kind_name(const bitsolve_table *t)
{
    return table_is_book(t) ? "book" : "table";
}

/* After a build, -o is the table itself. */
static exit_status open_report(cli_output *out, const cli_arguments *arguments, const char *columns)
{
    if (strcmp(arguments->operands[0], "build") != 0) {
        return output_open(out, arguments, columns);
    }
    output_open_standard(out, output_chosen_format(arguments), columns);
    return STATUS_DONE;
}

exit_status action_info(const cli_arguments *arguments, const char *path, bitsolve_table *t)
{
    const format_header *header = &t->file.header;
    uint64_t entries = 0;
    uint64_t blocks = 0;
    for (int layer = 0; layer < header->layer_count; layer++) {
        entries += header->layers[layer].entries;
        blocks += format_blocks(header, layer);
    }
    int depth = header->layer_count - 1;
    cli_output out;
    exit_status opened =
        open_report(&out, arguments, "file,game,kind,version,depth,entries,blocks,bytes");
    if (opened != STATUS_DONE) {
        return opened;
    }
    if (output_has_rows(&out)) {
        output_row(&out, json_pack("{so ss ss si si sI sI sI}", "file", json_echo(path), "game",
                                   header->game, "kind", kind_name(t), "version", FORMAT_VERSION,
                                   "depth", depth, "entries", (json_int_t)entries, "blocks",
                                   (json_int_t)blocks, "bytes", (json_int_t)header->file_size));
    } else {
        char a[TEXT_NUMBER];
        char b[TEXT_NUMBER];
        char c[TEXT_NUMBER];
        output_echo(&out, path);
        output_print(&out, ": a %s of %s, plies 0 to %d, in format version %d\n", kind_name(t),
                     header->game, depth, FORMAT_VERSION);
        output_print(&out, "%s entr%s in %s block%s; %s bytes, or %.2f bits an entry\n",
                     text_grouped(entries, a), entries == 1 ? "y" : "ies", text_grouped(blocks, b),
                     text_plural(blocks), text_grouped(header->file_size, c),
                     8 * (double)header->file_size / (double)entries);
    }
    return output_close(&out, STATUS_DONE);
}

static void print_findings(cli_output *out, const char *path, const bitsolve_table *t,
                           const verify_report *found)
{
    char a[TEXT_NUMBER];
    char b[TEXT_NUMBER];
    output_echo(out, path);
    output_print(out, ": this %s of %s is sound\n", kind_name(t), t->game->name);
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
    verify_sample sample = {NULL, (uint64_t)option_number(arguments, &option_sample, 0),
                            (uint64_t)option_number(arguments, &option_seed, 0)};
    if (sample.count > 0 && !table_is_book(t)) {
        return report(STATUS_USAGE, "--sample is for a book; a table is checked in full");
    }
    cli_work work;
    work_begin(&work, arguments);
    exit_status status =
        sample.count > 0 ? options_new_solver(arguments, t->game, &sample.solver) : STATUS_DONE;
    bitsolve_error error;
    verify_report found;
    if (status == STATUS_DONE) {
        status = report_library(table_verify(t, sample, &work.job, &found, &error), &error);
    }
    bitsolve_solver_free(sample.solver);
    cli_output out;
    if (status == STATUS_DONE) {
        status =
            output_open(&out, arguments, "file,game,kind,blocks,positions,searched,solved_again");
    }
    if (status != STATUS_DONE) {
        return status;
    }
    if (output_has_rows(&out)) {
        output_row(&out,
                   json_pack("{so ss ss sI sI sI sI}", "file", json_echo(path), "game",
                             t->game->name, "kind", kind_name(t), "blocks",
                             (json_int_t)found.blocks, "positions", (json_int_t)found.positions,
                             "searched", (json_int_t)found.searched, "solved_again",
                             (json_int_t)found.solved_again));
    } else {
        print_findings(&out, path, t, &found);
    }
    return output_close(&out, STATUS_DONE);
}
