#include "solver/platform/error.h"

#include <stdarg.h>
#include <stdio.h>

void error_write(bitsolve_error *error, const char *format, ...)
{
    if (error == NULL) {
        return;
    }
    bitsolve_error written = {{0}};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(written.message, sizeof written.message, format, arguments);
    va_end(arguments);
    *error = written;
}
