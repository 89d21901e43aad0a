/*
 * The folder OUTPUT.partial, in which a build keeps its work. The output itself is not touched
 * until the finished file is renamed over it, and what a stopped build leaves there lets it resume.
 */
#ifndef SOLVER_DATABASE_DRAFT_H
#define SOLVER_DATABASE_DRAFT_H

#include "solver/platform/files.h"
#include "solver/search/game.h"

enum { DRAFT_NAME = BOARD_NAME_TEXT + 32, DRAFT_PATH = PATH_TEXT + DRAFT_NAME };

typedef struct {
    char output[PATH_TEXT]; /* with any links followed */
    char folder[PATH_TEXT];
    char game[BOARD_NAME_TEXT]; /* begins each file's name, so another game's work is left alone */
    file_handle lock;           /* or FILE_NONE */
} table_draft;

/* Works out the paths, and refuses an output that is a folder or a device. It changes nothing. */
bitsolve_status draft_name(table_draft *draft, const bitsolve_game *game, const char *output,
                           bitsolve_error *error);
/* Makes the folder, and fails if another build is using it. One process of a team does this. */
bitsolve_status draft_lock(table_draft *draft, bitsolve_error *error);
/* Releases any lock, and then removes the folder unless it holds work. */
void draft_close(table_draft *draft);

/* The path of a work file: draft_path(draft, "journal", path). */
void draft_path(const table_draft *draft, const char *name, char path[DRAFT_PATH]);
/* Removes the work files whose names begin so. */
void draft_remove(const table_draft *draft, const char *prefix);

/* Makes this work file the output, in one step. */
bitsolve_status draft_commit(const table_draft *draft, const char *path, bitsolve_error *error);

#endif
