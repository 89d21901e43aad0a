/* Code that a user names, loaded at run time. A portable build loads none. */
#ifndef SOLVER_PLATFORM_SHARED_OBJECT_H
#define SOLVER_PLATFORM_SHARED_OBJECT_H

#include "solver/bitsolve_base.h"

/* Loads a file and finds one symbol in it. After a failure there is nothing to close. */
bitsolve_status shared_object_open(const char *path, const char *name, void **object,
                                   const void **symbol, bitsolve_error *error);
/* Accepts NULL. */
void shared_object_close(void *object);

#endif
