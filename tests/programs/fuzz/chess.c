/* FEN, EPD and UCI moves. */
#include "board/chess/chess.h"
#include "tests/programs/fuzz/pieces.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_pieces(&chess_game, data, size);
    return 0;
}
