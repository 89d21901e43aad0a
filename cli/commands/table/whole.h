/* What count, solve --all and table export share: the sources of scores, and rows of labels. */
#ifndef CLI_COMMANDS_TABLE_WHOLE_H
#define CLI_COMMANDS_TABLE_WHOLE_H

#include "cli/arguments/options.h"
#include "cli/output/row.h"
#include "cli/output/text.h"

extern const cli_option option_by_ply;

/* These follow --table, the solver's options and the limits'. */
typedef struct {
    bitsolve_table *table;
    bitsolve_solver *solver;
    bitsolve_limits *limits; /* the solver's, if there is one */
    bool by_search;
} score_sources;

/* There is a solver only if it `solves`. Close them even after a failure. */
exit_status sources_open(score_sources *sources, const cli_arguments *arguments,
                         const bitsolve_game *game, bool solves);
void sources_close(score_sources *sources);

/* More than any game whose moves are counted has. */
enum { LABELS_MOST_MOVES = 256 };

typedef struct {
    const char *columns;
    bool weak;
    bool has_plies; /* the game's layers are its plies */
    /* The moves that are ever legal, and by number their text; none where they are not counted. */
    size_t move_count;
    bitsolve_move moves[LABELS_MOST_MOVES];
    char names[LABELS_MOST_MOVES][TEXT_MOVE_ROOM];
    /* It is opened only once the work is accepted, so that a refusal spares the -o file. */
    const cli_arguments *arguments;
    cli_output out;
    bool opened, only_rows; /* text then means CSV */
    bool has_header;        /* from an earlier run */
    exit_status status;
    char export_columns[LABELS_MOST_MOVES * (sizeof ",move_" + TEXT_MOVE_ROOM)];
} label_writer;

exit_status labels_name_moves(label_writer *w, const bitsolve_game *game);
/* Opens the output if that is still due. False if it can't be. */
bool labels_open(label_writer *w);
/* Closes the output, and reports `status` unless the output failed. */
exit_status labels_close(label_writer *w, bitsolve_status status, const bitsolve_error *error);

/* The text of a label's move, which may be made in `room`. */
const char *labels_move(const label_writer *w, const bitsolve_label *label, size_t index,
                        char room[TEXT_MOVE_ROOM]);
/* Where moves are not counted, the labels must have their moves' plies. */
bool labels_is_best(const label_writer *w, const bitsolve_label *label, size_t index);
/* Begins a row with the fields board and to_move. */
void labels_begin_row(label_writer *w, cli_row *row, const bitsolve_label *label);
/* The fields result, score and plies. */
void labels_outcome(const label_writer *w, cli_row *row, int score, int plies);
/* Those, and best_moves. */
void labels_answer(const label_writer *w, cli_row *row, const bitsolve_label *label);

/* export.c: the rows of table export and of sample. The visitor's context is the writer. */
exit_status labels_plan_export(label_writer *w, const bitsolve_game *game);
bitsolve_label_visitor labels_export;

#endif
