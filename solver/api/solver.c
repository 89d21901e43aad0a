/* A solver's life: its options, its engine and its tables. */
#include "solver/api/solver.h"

#include <math.h>
#include <stdlib.h>

#include "solver/platform/error.h"

enum { USUAL_MEMORY = 256 << 20, REFERENCE_KEY_BITS = 18 };

static void drop_engine(bitsolve_solver *solver)
{
    reference_free(solver->reference);
    fast_free(solver->fast);
    if (solver->owns_transpositions) {
        tt_free(solver->transpositions);
    }
    if (solver->owns_kept) {
        solver->game->adapter->engine->close(solver->kept);
    }
    solver->kept = NULL;
    solver->owns_kept = false;
    solver->reference = NULL;
    solver->fast = NULL;
    solver->transpositions = NULL;
    solver->owns_transpositions = false;
}

static bitsolve_status open_book(bitsolve_solver *solver, bitsolve_error *error)
{
    const bitsolve_game *game = solver->game;
    size_t size = 0;
    const void *bytes = game->adapter->book ? game->adapter->book(&game->board.shape, &size) : NULL;
    solver->owns_book = bytes != NULL;
    return bytes ? table_open_bytes(game, bytes, size, &solver->book, error) : BITSOLVE_OK;
}

static bitsolve_status refuse_to_solve(const bitsolve_game *game, bitsolve_error *error)
{
    return error_set(error, BITSOLVE_UNSUPPORTED, "solving %s is not offered", game->name);
}

bitsolve_status bitsolve_solver_new(const bitsolve_game *game, bitsolve_solver **solver,
                                    bitsolve_error *error)
{
    *solver = NULL;
    if (game->adapter->scoring == NULL && game->adapter->mate == NULL) {
        return refuse_to_solve(game, error);
    }
    if ((game->info.abilities & (BITSOLVE_CAN_SOLVE | BITSOLVE_CAN_MATE)) == 0) {
        return error_set(error, BITSOLVE_UNSUPPORTED, "%s is solved only on its default board",
                         game->name);
    }
    bitsolve_solver *made = calloc(1, sizeof *made);
    if (made == NULL) {
        return error_no_memory(error);
    }
    made->game = game;
    made->options = (solver_options){.book = true, .parts = {true, true, true}};
    limits_init(&made->limits);
    bitsolve_status status = open_book(made, error);
    if (status != BITSOLVE_OK) {
        free(made);
        return status;
    }
    *solver = made;
    return BITSOLVE_OK;
}

void bitsolve_solver_free(bitsolve_solver *solver)
{
    if (solver == NULL) {
        return;
    }
    drop_engine(solver);
    if (solver->owns_table) {
        table_close(solver->table);
    }
    if (solver->owns_book) {
        table_close(solver->book);
    }
    free(solver);
}

/* The options that are either 0 or 1; NULL for any other. */
static bool *find_switch(solver_options *options, bitsolve_option option)
{
    switch (option) {
    case BITSOLVE_WEAK:
        return &options->weak;
    case BITSOLVE_LINE:
        return &options->line;
    case BITSOLVE_FRESH:
        return &options->fresh;
    case BITSOLVE_BOOK:
        return &options->book;
    case BITSOLVE_PRUNING:
        return &options->parts.pruning;
    case BITSOLVE_TRANSPOSITIONS:
        return &options->parts.transpositions;
    case BITSOLVE_SYMMETRY:
        return &options->parts.symmetry;
    default:
        return NULL;
    }
}

static bool is_whole_within(double value, double least, double most)
{
    return value >= least && value <= most && value == floor(value);
}

/* NULL when it is set; otherwise what the value must be. */
static const char *set_option(solver_options *options, bitsolve_option option, double value)
{
    bool *on = find_switch(options, option);
    if (on != NULL) {
        if (!is_whole_within(value, 0, 1)) {
            return "this option must be 0 or 1";
        }
        *on = value != 0;
    } else if (option == BITSOLVE_ENGINE) {
        if (!is_whole_within(value, BITSOLVE_ENGINE_DEFAULT, BITSOLVE_ENGINE_RETROGRADE)) {
            return "the engine must be a bitsolve_engine";
        }
        options->engine = (bitsolve_engine)value;
    } else {
        return "there is no such option";
    }
    return NULL;
}

static bool same_engine(const solver_options *a, const solver_options *b)
{
    return a->engine == b->engine && a->parts.pruning == b->parts.pruning &&
           a->parts.transpositions == b->parts.transpositions &&
           a->parts.symmetry == b->parts.symmetry;
}

bitsolve_status bitsolve_solver_set(bitsolve_solver *solver, bitsolve_option option, double value,
                                    bitsolve_error *error)
{
    if (option == BITSOLVE_THREADS || option == BITSOLVE_MEMORY || option == BITSOLVE_SECONDS) {
        return bitsolve_limits_set(&solver->limits, option, value, error);
    }
    solver_options before = solver->options;
    const char *fault = set_option(&solver->options, option, value);
    if (fault != NULL) {
        return error_set(error, BITSOLVE_BAD_OPTION, "%s", fault);
    }
    /* A worker can't empty a table that others are using. */
    if (!same_engine(&before, &solver->options) ||
        (solver->options.fresh && solver->transpositions != NULL && !solver->owns_transpositions)) {
        drop_engine(solver);
    }
    return BITSOLVE_OK;
}

void solver_tune(bitsolve_solver *solver, fast_tuning tuning)
{
    solver->options.tuning = tuning;
    drop_engine(solver);
}

void bitsolve_solver_on_progress(bitsolve_solver *solver, bitsolve_progress *progress,
                                 void *context)
{
    solver->limits.progress = progress;
    solver->limits.progress_context = context;
}

bitsolve_status bitsolve_solver_open_table(bitsolve_solver *solver, const char *path,
                                           bitsolve_error *error)
{
    bitsolve_table *opened = NULL;
    bitsolve_status status = table_open(solver->game, path, &opened, error);
    if (status == BITSOLVE_OK) {
        if (solver->owns_table) {
            table_close(solver->table);
        }
        solver->table = opened;
        solver->owns_table = true;
    }
    return status;
}

void bitsolve_solver_cancel(bitsolve_solver *solver)
{
    bitsolve_limits_cancel(&solver->limits);
}

bitsolve_limits *bitsolve_solver_limits(bitsolve_solver *solver)
{
    return &solver->limits;
}

size_t solver_memory(const bitsolve_solver *solver)
{
    return solver->limits.memory > 0 ? solver->limits.memory : USUAL_MEMORY;
}

static bool has_all_parts(const bitsolve_solver *solver)
{
    reference_parts parts = solver->options.parts;
    return parts.pruning && parts.transpositions && parts.symmetry;
}

static bitsolve_status choose_engine(const bitsolve_solver *solver, bool *fast,
                                     bitsolve_error *error)
{
    const bitsolve_game *game = solver->game;
    if (solver->options.engine == BITSOLVE_ENGINE_RETROGRADE) {
        return error_set(error, BITSOLVE_UNSUPPORTED,
                         "the retrograde engine solves %s only as a whole, for a table",
                         game->name);
    }
    bool whole = has_all_parts(solver);
    bool offered = game->adapter->fast != NULL;
    *fast = solver->options.engine == BITSOLVE_ENGINE_DEFAULT
                ? whole && offered && game->info.key_bits > REFERENCE_KEY_BITS
                : solver->options.engine == BITSOLVE_ENGINE_FAST;
    if (*fast && !offered) {
        return error_set(error, BITSOLVE_UNSUPPORTED, "%s has only the reference engine",
                         game->name);
    }
    if (*fast && !whole) {
        return error_set(error, BITSOLVE_BAD_OPTION,
                         "pruning, transpositions and symmetry can be switched off only in the "
                         "reference engine");
    }
    return BITSOLVE_OK;
}

static bitsolve_status make_engine(bitsolve_solver *solver, bitsolve_error *error)
{
    const solver_options *options = &solver->options;
    bool fast = false;
    bitsolve_status status = choose_engine(solver, &fast, error);
    if (status != BITSOLVE_OK) {
        return status;
    }
    if (!fast) {
        solver->reference = reference_new(solver->game, options->parts, solver->engine_memory);
        return solver->reference != NULL ? BITSOLVE_OK : error_no_memory(error);
    }
    if (solver->transpositions == NULL) {
        solver->transpositions = fast_new_table(solver->game, solver->engine_memory);
        solver->owns_transpositions = true;
    }
    if (solver->transpositions != NULL) {
        solver->fast = fast_new(solver->game, solver->transpositions, options->tuning);
    }
    return solver->fast != NULL ? BITSOLVE_OK : error_no_memory(error);
}

static bitsolve_status prepare_own_engine(bitsolve_solver *solver, bitsolve_error *error)
{
    const bitsolve_game *game = solver->game;
    if (solver->options.engine == BITSOLVE_ENGINE_REFERENCE || !has_all_parts(solver)) {
        return error_set(error, BITSOLVE_UNSUPPORTED, "%s has no reference engine", game->name);
    }
    if (solver->options.fresh) {
        drop_engine(solver);
    }
    if (solver->kept != NULL) {
        return BITSOLVE_OK;
    }
    bitsolve_status status =
        game->adapter->engine->open(game, solver->engine_memory, &solver->kept, error);
    solver->owns_kept = status == BITSOLVE_OK;
    return status;
}

bitsolve_status solver_prepare(bitsolve_solver *solver, bitsolve_error *error)
{
    if (solver->game->adapter->scoring == NULL) {
        return refuse_to_solve(solver->game, error);
    }
    if (solver->engine_memory != solver_memory(solver)) {
        drop_engine(solver);
        solver->engine_memory = solver_memory(solver);
    }
    if (solver->game->adapter->engine != NULL) {
        return prepare_own_engine(solver, error);
    }
    if (solver->reference == NULL && solver->fast == NULL) {
        return make_engine(solver, error);
    }
    if (solver->options.fresh && solver->fast != NULL) {
        tt_forget(solver->transpositions);
        fast_forget(solver->fast);
    } else if (solver->options.fresh) {
        reference_forget(solver->reference);
    }
    return BITSOLVE_OK;
}
