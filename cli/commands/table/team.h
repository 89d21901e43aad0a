/* The processes that share a build: those of an MPI job in bitsolve-mpi, and otherwise just this.
 */
#ifndef CLI_COMMANDS_TABLE_TEAM_H
#define CLI_COMMANDS_TABLE_TEAM_H

#include "cli/output/report.h"

/* Each of the processes must call both. */
exit_status team_join(bitsolve_team *team);
void team_leave(void);

#endif
