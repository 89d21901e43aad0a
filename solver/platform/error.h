#ifndef SOLVER_PLATFORM_ERROR_H
#define SOLVER_PLATFORM_ERROR_H

#include "solver/bitsolve_base.h"

/* Writes the message unless `error` is NULL. The arguments may include error->message itself. */
__attribute__((format(printf, 2, 3))) void error_write(bitsolve_error *error, const char *format,
                                                       ...);

/* Writes the message and gives `status`. As a macro it shows static analysis what is returned. */
#define error_set(error, status, ...) (error_write((error), __VA_ARGS__), (status))

static inline bitsolve_status error_no_memory(bitsolve_error *error)
{
    return error_set(error, BITSOLVE_NO_MEMORY, "out of memory");
}

#endif
