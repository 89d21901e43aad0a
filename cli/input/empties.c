#include "cli/input/empties.h"

#include "cli/input/values.h"

static void pick(cli_source *source, source_item *item, const bitsolve_record *record)
{
    int wanted = source->options.empties, plies = bitsolve_record_plies(record);
    const bitsolve_position *position = bitsolve_record_position(record, 0);
    int first = value_empties(position), ply = 0, empties = first;
    while (empties > wanted && ply < plies) {
        position = bitsolve_record_position(record, ++ply);
        empties = value_empties(position);
    }
    if (first < wanted ||
        (empties > wanted && bitsolve_position_result(position) == BITSOLVE_UNKNOWN)) {
        source_fault(source, item,
                     "the game %s with %d empty cells, so it has no position for --empties %d",
                     first < wanted ? "starts" : "breaks off", empties, wanted);
    } else if (ply < plies) {
        /* Any answers in the file are for the last position, and so they are dropped. */
        bitsolve_position_board(position, source->picked, sizeof source->picked);
        *item = (source_item){.line = item->line, .input = item->input, .text = source->picked};
    }
}

void empties_pick(cli_source *source, source_item *item)
{
    if (source->options.empties < 0 || item->fault != NULL) {
        return;
    }
    if ((bitsolve_game_describe(source->game)->family->abilities & BITSOLVE_CAN_SOLVE) == 0) {
        item->fault = "--empties is for the games that can be solved";
        return;
    }
    bitsolve_parser_options options = {sizeof options, source->options.layout, item->line > 0};
    bitsolve_record *record;
    bitsolve_error error;
    if (bitsolve_record_parse(source->game, item->text, &options, &record, &error) == BITSOLVE_OK) {
        pick(source, item, record);
    } else {
        source_fault(source, item, "%s", error.message);
    }
    bitsolve_record_free(record);
}
