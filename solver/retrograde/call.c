#include "solver/retrograde/call.h"

#include "solver/api/solver.h"
#include "solver/platform/error.h"
#include "solver/platform/sized.h"

bitsolve_limits *call_begin(bitsolve_solver *solver, bitsolve_limits *given, bitsolve_limits *spare)
{
    bitsolve_limits *limits =
        solver != NULL ? bitsolve_solver_limits(solver) : limits_or_default(given, spare);
    limits_begin(limits);
    return limits;
}

bitsolve_status call_end(bitsolve_limits *limits, bitsolve_status status, bitsolve_error *error)
{
    if (status == BITSOLVE_CANCELLED) {
        error_write(error, "interrupted");
    } else if (status == BITSOLVE_TIME_LIMIT) {
        error_write(error, "stopped at the time limit");
    }
    return limits_end(limits, status);
}

bitsolve_status call_engine(const bitsolve_game *game, bitsolve_solver *solver,
                            const bitsolve_table *table, void **kept, bitsolve_error *error)
{
    *kept = NULL;
    bitsolve_status status = table != NULL ? table_check_game(table, game, error) : BITSOLVE_OK;
    if (status != BITSOLVE_OK || solver == NULL) {
        return status;
    }
    if (solver->game != game) {
        return error_set(error, BITSOLVE_BAD_OPTION, "the solver is for another game");
    }
    status = solver_prepare(solver, error);
    *kept = solver->kept;
    return status;
}

bitsolve_status team_copy(bitsolve_team *team, const bitsolve_team *given, bitsolve_error *error)
{
    bitsolve_status status = sized_copy(team, sizeof *team, given, error);
    team->ranks = team->ranks == 0 ? 1 : team->ranks;
    if (status == BITSOLVE_OK &&
        (team->rank < 0 || team->rank >= team->ranks || (team->ranks > 1 && team->agree == NULL))) {
        return error_set(error, BITSOLVE_BAD_OPTION,
                         "a team needs a rank below its number of ranks, and a way to agree");
    }
    return status;
}

bool team_leads(const bitsolve_team *team)
{
    return team->rank == 0;
}

bitsolve_status team_agree(const bitsolve_team *team, bitsolve_status status, bitsolve_error *error)
{
    return team->ranks == 1 ? status : team->agree(team->context, status, error);
}
