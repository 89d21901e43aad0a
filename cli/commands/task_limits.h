/* The limits of a search that a command runs itself, without a solver: perft and --mate. */
#ifndef CLI_COMMANDS_TASK_LIMITS_H
#define CLI_COMMANDS_TASK_LIMITS_H

#include "cli/batch/batch.h"
#include "solver/platform/system.h"
#include "solver/search/search_limits.h"

/* They start now, and follow Ctrl-C. Progress is shown for a single position, and has no score. */
static inline search_limits task_limits(const batch_task *task, double seconds,
                                        bitsolve_progress *progress, void *context)
{
    static const score_range no_score = {0, 0};
    return (search_limits){
        .started = system_seconds(),
        .seconds = seconds,
        .cancelled = interrupt_flag(),
        .progress = task->single ? progress : NULL,
        .context = context,
        .proven = &no_score,
    };
}

#endif
