/* The moves of a game, and what is known of their scores, for people to read. */
#ifndef CLI_OUTPUT_EVALUATION_H
#define CLI_OUTPUT_EVALUATION_H

#include "cli/output/draw.h"
#include "cli/output/text.h"

static inline bool evaluation_is_exact(const bitsolve_evaluation *evaluation)
{
    return evaluation->lower == evaluation->upper;
}

/*
 * A score such as "+4", a win or loss with its plies such as "W9", or an estimate such as "~+4";
 * else, or if `weak`, W, D, L or "?".
 */
draw_mark evaluation_mark(const bitsolve_evaluation *evaluation, bool weak);
/* Explains the marks of the scores that are not exact. */
const char *evaluation_legend(bool estimated);

/* Of the move that was made at this ply: its text, its side's name, and its cell or -1. */
const char *ply_move(const bitsolve_record *record, int ply, char text[TEXT_MOVE_ROOM]);
const char *ply_side(const bitsolve_record *record, int ply);
int ply_cell(const bitsolve_record *record, int ply);
bool ply_is_pass(const bitsolve_record *record, int ply);
/* The number that players give it: from 1, and passes have none. */
int ply_number(const bitsolve_record *record, int ply);

#endif
