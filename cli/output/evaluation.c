#include "cli/output/evaluation.h"

#include <math.h>

draw_mark evaluation_mark(const bitsolve_evaluation *evaluation, bool weak)
{
    bitsolve_result result = evaluation->result;
    draw_mark mark = {.text = {"LDW?"[result - BITSOLVE_LOSS]},
                      .style = result == BITSOLVE_WIN    ? STYLE_GOOD
                               : result == BITSOLVE_LOSS ? STYLE_BAD
                                                         : STYLE_PLAIN};
    if (!weak && (evaluation->estimated || evaluation_is_exact(evaluation))) {
        int8_t score = (int8_t)lround(evaluation->value);
        snprintf(mark.text, sizeof mark.text, "%s%s%d", evaluation->estimated ? "~" : "",
                 score > 0 ? "+" : "", score);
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

int ply_number(const bitsolve_record *record, int ply)
{
    int number = 1;
    for (int i = 0; i < ply; i++) {
        number += ply_cell(record, i) >= 0;
    }
    return number;
}
