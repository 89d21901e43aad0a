/* Writing a layer of distances, for the build that owns the file. */
#ifndef SOLVER_DATABASE_DISTANCES_SINK_H
#define SOLVER_DATABASE_DISTANCES_SINK_H

#include "solver/database/distances.h"
#include "solver/database/draft.h"
#include "solver/database/writer.h"

struct distance_sink {
    table_writer *writer;
    int layer;
    bitsolve_limits *limits;
    const table_draft *draft; /* where a game may keep its work on the layer */
};

#endif
