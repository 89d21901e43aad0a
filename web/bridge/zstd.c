/* The part of zstd that reads the opening book. Debian has none for WebAssembly, so fzstd does it.
 */
#include <zstd.h>

#include "web/bridge/bridge.h"

HOST(unpack) size_t host_unpack(void *to, size_t room, const void *from, size_t size);

ZSTD_DCtx *ZSTD_createDCtx(void)
{
    static max_align_t nothing;
    return (ZSTD_DCtx *)&nothing;
}

size_t ZSTD_freeDCtx(ZSTD_DCtx *dctx)
{
    (void)dctx;
    return 0;
}

size_t ZSTD_decompressDCtx(ZSTD_DCtx *dctx, void *dst, size_t dstCapacity, const void *src,
                           size_t srcSize)
{
    (void)dctx;
    return host_unpack(dst, dstCapacity, src, srcSize);
}
