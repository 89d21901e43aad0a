#include "solver/retrograde/kernel.h"

#include <stdlib.h>
#include <string.h>

void *kernel_new_workspace(const retrograde_kernel *kernel, const dense_index *index)
{
    size_t lines = (kernel->workspace_size + BOARD_ALIGNMENT - 1) / BOARD_ALIGNMENT;
    void *workspace = aligned_alloc(BOARD_ALIGNMENT, lines * BOARD_ALIGNMENT);
    if (workspace != NULL) {
        memset(workspace, 0, kernel->workspace_size);
        kernel->prepare(workspace, index->tables);
    }
    return workspace;
}
