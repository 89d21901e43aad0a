/* mk/mpi.mk compiles this file a second time, with BITSOLVE_MPI. It is all the MPI that there is.
 */
#include "cli/commands/table/team.h"

#include <stdlib.h>

/*
 * Under the wrong launcher each process would believe itself to be the whole job. SLURM_NTASKS
 * would not do, since a batch script has it too. PMIx gives no size, but any rank after the first
 * shows that there are several.
 */
static exit_status check_launcher(const bitsolve_team *team, const char *advice)
{
    static const struct {
        const char *name;
        long alone;
    } signs[] = {{"PMI_SIZE", 1},
                 {"OMPI_COMM_WORLD_SIZE", 1},
                 {"SLURM_STEP_NUM_TASKS", 1},
                 {"PMIX_RANK", 0}};
    for (size_t i = 0; team->ranks == 1 && i < sizeof signs / sizeof signs[0]; i++) {
        const char *value = getenv(signs[i].name);
        if (value != NULL && strtol(value, NULL, 10) > signs[i].alone) {
            return report(STATUS_USAGE,
                          "%s=%.9s says that this is one of several processes, but %s",
                          signs[i].name, value, advice);
        }
    }
    return STATUS_DONE;
}

#ifdef BITSOLVE_MPI

#include <mpi.h>
#include <time.h>

static bitsolve_status agree(void *context, bitsolve_status status, bitsolve_error *error)
{
    (void)context;
    struct {
        int succeeded, rank;
    } own = {status == BITSOLVE_OK, 0}, first;
    MPI_Request request;
    MPI_Comm_rank(MPI_COMM_WORLD, &own.rank);
    MPI_Iallreduce(&own, &first, 1, MPI_2INT, MPI_MINLOC, MPI_COMM_WORLD, &request);
    /* A blocking call would spin, and take the core from a rank that still has work. */
    for (int done = 0; MPI_Test(&request, &done, MPI_STATUS_IGNORE) == MPI_SUCCESS && !done;) {
        nanosleep(&(struct timespec){.tv_nsec = 200000}, NULL);
    }
    if (first.succeeded) {
        return BITSOLVE_OK;
    }
    int shared = (int)status;
    MPI_Bcast(&shared, 1, MPI_INT, first.rank, MPI_COMM_WORLD);
    MPI_Bcast(error->message, sizeof error->message, MPI_CHAR, first.rank, MPI_COMM_WORLD);
    return (bitsolve_status)shared;
}

exit_status team_join(bitsolve_team *team)
{
    int provided;
    *team = (bitsolve_team){sizeof *team, .agree = agree};
    MPI_Init_thread(NULL, NULL, MPI_THREAD_FUNNELED, &provided);
    MPI_Comm_rank(MPI_COMM_WORLD, &team->rank);
    MPI_Comm_size(MPI_COMM_WORLD, &team->ranks);
    return check_launcher(team, "MPI sees no other; use the mpiexec of the MPI that built it");
}

void team_leave(void)
{
    MPI_Finalize();
}

#else

exit_status team_join(bitsolve_team *team)
{
    *team = (bitsolve_team){sizeof *team, .ranks = 1};
    return check_launcher(team, "it has no MPI; 'make mpi' builds bitsolve-mpi");
}

void team_leave(void)
{
}

#endif
