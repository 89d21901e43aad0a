#include "cli/output/evaluation.h"

#include <math.h>

draw_mark evaluation_mark(const bitsolve_evaluation *evaluation, bool weak)
{
    bitsolve_result result = evaluation->result;
    draw_mark mark = {.text = {"LDW?"[result - BITSOLVE_LOSS]},
                      .style = result == BITSOLVE_WIN    ? STYLE_GOOD
                               : result == BITSOLVE_LOSS ? STYLE_BAD
                                                         : STYLE_PLAIN};
    if (!weak && evaluation->by_plies && evaluation->plies > 0) {
        snprintf(mark.text + 1, sizeof mark.text - 1, "%d", (uint16_t)evaluation->plies);
    } else if (!weak && !evaluation->by_plies &&
               (evaluation->estimated || evaluation_is_exact(evaluation))) {
        int score = (int)lround(evaluation->value);
        snprintf(mark.text, sizeof mark.text, "%s%s%d", evaluation->estimated ? "~" : "",
                 score > 0 ? "+" : "", (int16_t)score);
    }
    return mark;
}

const char *evaluation_legend(bool estimated)
{
    return estimated ? "~ marks an estimate" : "W is a win, L a loss, ? unknown";
}

const char *ply_move(const bitsolve_record *record, int ply, char text[TEXT_MOVE_ROOM])
{
    bitsolve_move_text(bitsolve_record_position(record, ply), bitsolve_record_move(record, ply),
                       text, TEXT_MOVE_ROOM);
    return text;
}

const char *ply_side(const bitsolve_record *record, int ply)
{
    return bitsolve_position_to_move(bitsolve_record_position(record, ply));
}

int ply_cell(const bitsolve_record *record, int ply)
{
    return bitsolve_move_cell(bitsolve_record_position(record, ply),
                              bitsolve_record_move(record, ply));
}

/* Only a game whose moves are counted has passes. In another, a move may just have no cell. */
bool ply_is_pass(const bitsolve_record *record, int ply)
{
    const bitsolve_game *game = bitsolve_position_game(bitsolve_record_position(record, ply));
    return bitsolve_game_describe(game)->moves > 0 && ply_cell(record, ply) < 0;
}

int ply_number(const bitsolve_record *record, int ply)
{
    int number = 1;
    for (int i = 0; i < ply; i++) {
        number += !ply_is_pass(record, i);
    }
    return number;
}
