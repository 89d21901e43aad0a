#include "cli/input/empties.h"

#include "cli/arguments/options.h"
#include "cli/records/history.h"

int empties_count(const board *b, const void *position)
{
    board_diagram diagram = {0};
    b->game->draw(b, position, &diagram);
    int count = 0;
    for (int cell = 0; cell < diagram.width * diagram.height; cell++) {
        count += diagram.cells[cell].text[0] == '\0';
    }
    return count;
}

static void pick(cli_source *source, source_item *item, const game_history *history, int wanted)
{
    const board *b = history->board;
    int first = empties_count(b, history_at(history, 0));
    int ply = 0, empties = first;
    while (empties > wanted && ply < history->plies) {
        empties = empties_count(b, history_at(history, ++ply));
    }
    if (first < wanted || (empties > wanted && !history_is_over(history))) {
        snprintf(source->picked, sizeof source->picked,
                 "the game %s with %d empty cells, so it has no position for --empties %d",
                 first < wanted ? "starts" : "breaks off", empties, wanted);
        item->fault = source->picked;
    } else if (ply < history->plies) {
        /* Any answers in the file are for the last position, and so they are dropped. */
        b->game->write(b, history_at(history, ply), source->picked);
        *item = (source_item){.line = item->line, .input = item->input, .text = source->picked};
    }
}

void empties_pick(cli_source *source, source_item *item)
{
    if (!option_given(source->arguments, &option_empties) || item->fault != NULL) {
        return;
    }
    game_history history;
    board_reading reading = {.in_file = item->line > 0,
                             .layout = options_layout(source->arguments)};
    if (source->game->adapter->scoring == NULL) {
        item->fault = "--empties is for the games that can be solved";
        return;
    }
    if (!history_open(&history, &source->game->board)) {
        item->fault = "out of memory";
    } else if (history_read(&history, item->text, &reading)) {
        pick(source, item, &history, option_integer(source->arguments, &option_empties, 0));
    } else {
        snprintf(source->picked, sizeof source->picked, "%s", reading.error);
        item->fault = source->picked;
    }
    history_close(&history);
}
