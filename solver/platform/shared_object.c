#include "solver/platform/shared_object.h"

#include <string.h>

#include "solver/platform/error.h"

#ifdef BITSOLVE_PORTABLE

bitsolve_status shared_object_open(const char *path, const char *name, void **object,
                                   const void **symbol, bitsolve_error *error)
{
    (void)name;
    *symbol = *object = NULL;
    return error_set(error, BITSOLVE_UNSUPPORTED, "%s: this build can't load shared objects", path);
}

void shared_object_close(void *object)
{
    (void)object;
}

#else

#include <dlfcn.h>
#include <errno.h>

#include "solver/platform/files.h"

bitsolve_status shared_object_open(const char *path, const char *name, void **object,
                                   const void **symbol, bitsolve_error *error)
{
    *symbol = *object = NULL;
    const char *extension = strrchr(path, '.');
    if (path_examine(path) != PATH_REGULAR) {
        return error_set(error, BITSOLVE_BAD_GAME, "%s: there is no such file", path);
    }
    if (extension != NULL && strcmp(extension, ".c") == 0) {
        return error_set(error, BITSOLVE_BAD_GAME,
                         "%s is source: compile it first, with cc -O2 -shared -fPIC", path);
    }
    errno = 0;
    *object = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (*object == NULL) {
        return errno == ENOMEM ? error_no_memory(error)
                               : error_set(error, BITSOLVE_BAD_GAME, "%s", dlerror());
    }
    *symbol = dlsym(*object, name);
    if (*symbol == NULL) {
        dlclose(*object);
        *object = NULL;
        return error_set(error, BITSOLVE_BAD_GAME, "%s does not define %s", path, name);
    }
    return BITSOLVE_OK;
}

void shared_object_close(void *object)
{
    if (object != NULL) {
        dlclose(object);
    }
}

#endif
