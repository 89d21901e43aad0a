#include "solver/platform/sized.h"

#include <string.h>

#include "solver/platform/error.h"

/* Anything larger is a field that was never set, and reading that far could crash. */
enum { LARGEST_STRUCT = 4096 };

bitsolve_status sized_copy(void *ours, size_t our_size, const void *theirs, bitsolve_error *error)
{
    memset(ours, 0, our_size);
    if (theirs == NULL) {
        return BITSOLVE_OK;
    }
    size_t size = *(const size_t *)theirs;
    if (size < sizeof size || size > LARGEST_STRUCT) {
        return error_set(error, BITSOLVE_BAD_OPTION, "a struct's size must be set to its sizeof");
    }
    for (size_t i = our_size; i < size; i++) {
        if (((const char *)theirs)[i] != 0) {
            return error_set(error, BITSOLVE_BAD_OPTION,
                             "a struct sets a field that bitsolve %s does not have",
                             BITSOLVE_VERSION);
        }
    }
    memcpy(ours, theirs, size < our_size ? size : our_size);
    return BITSOLVE_OK;
}
