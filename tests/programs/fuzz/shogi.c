/* SFEN and USI moves. */
#include "board/shogi/shogi.h"
#include "tests/programs/fuzz/pieces.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_pieces(&shogi_game, data, size);
    return 0;
}
