/* A mate search's findings, as fields and as words. `any` says that no length was asked for. */
#ifndef CLI_OUTPUT_MATE_H
#define CLI_OUTPUT_MATE_H

#include "cli/output/row.h"

enum { MATE_WORDS = 128 };

typedef struct {
    bool any, tsume;
} mate_style;

/* Whether there is a mate, if perhaps not the shortest. */
bool mate_is_found(const bitsolve_mate *mate);
/* As EPD's bm #N counts: in the winner's moves, and negative for the loser. */
int mate_signed_moves(const bitsolve_mate *mate);

/* The line in the game's notation, or as books print it. To be freed; NULL without memory. */
char *mate_line_text(const bitsolve_mate *mate, bool printed);

void mate_add_fields(cli_row *row, const bitsolve_mate *mate, mate_style style);
/* Of an analysis: `moves` and `best_moves`. */
void mate_add_moves(cli_row *row, const bitsolve_mate *mate, mate_style style);

/* Such as "White to move mates in 2 (3 plies)". After a limit they start with "unknown". */
void mate_describe(const bitsolve_mate *mate, mate_style style, char words[MATE_WORDS]);
/* Such as " Ra6 (in 2), Rb1 (unknown)", for the first moves of an analysis. */
void mate_print_moves(cli_output *out, const bitsolve_mate *mate, mate_style style);

#endif
