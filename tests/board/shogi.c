#include "tests/board/pieces.h"

#define START "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL"
#define KINGS "4k4/9/9/9/9/9/9/9/4K4"

Test(shogi, published_counts_hold_on_every_board)
{
    static const perft_case cases[] = {
        {"start", 4, 719731},
        {"l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w GR5pnsg 1", 2, 28684},
        {"R8/2K1S1SSk/4B4/9/9/9/9/9/1L1L1L3 b RBGSNLP3g3n17p 1", 1, 593},
        {"R8/2K1S1SSk/4B4/9/9/9/9/9/1L1L1L3 b RBGSNLP3g3n17p 1", 2, 105677},
        /* Pawn-drop mate, with one king. */
        {"8k/9/7+R1/9/9/9/9/9/9 b P 1", 3, 3090},
        {0},
    };
    pieces_assert_counts("shogi", cases);
}

Test(shogi, reported_positions_hold)
{
    pieces_assert_reported("shogi");
}

Test(shogi, outside_suites_hold)
{
    static const char *const files[] = {"edge-cases", "gentest", "user-reports"};
    for (size_t i = 0; i < sizeof files / sizeof *files; i++) {
        const char *path = test_shared(test_format("shogi/perft-%s.sfen", files[i]));
        test_output run = test_run("bitsolve perft shogi 3 --file '%s' --check", path);
        cr_assert_eq(run.status, 0, "%s", run.err);
    }
}

Test(shogi, positions_are_read_as_they_are_saved)
{
    static const text_case cases[] = {
        {"startpos", START " b - 1"},
        {"sfen  " START "  w  - ", START " w - 1"},
        {KINGS " b pP2bSpP10pR 42", KINGS " b RS2P2b12p 42"},
        {KINGS " w 18p", KINGS " w 18p 1"},
        {KINGS " b - 5i5h", "4k4/9/9/9/9/9/9/4K4/9 w - 2"},
        {"position startpos moves 7g7f 3c3d 8h2b+ 3a2b B*4e",
         "lnsgkg1nl/1r5s1/pppppp1pp/6p2/5B3/2P6/PP1PPPPPP/7R1/LNSGKGSNL w b 6"},
        /* A pawn may be dropped on a promoted pawn's file, and may give check. */
        {"4k4/9/9/9/4+P4/9/9/9/9 b P 1 p*5B", "4k4/4P4/9/9/4+P4/9/9/9/9 w - 2"},
        /* It may even leave the other side without a move, if it gives no check. */
        {"8k/6G2/9/9/9/9/9/9/9 b P 1 P*1c", "8k/6G2/8P/9/9/9/9/9/9 w - 2"},
        {0},
    };
    pieces_assert_read("shogi", cases);
}

Test(shogi, impossible_positions_are_refused_by_name)
{
    static const text_case cases[] = {
        {"4k4/9/9/9/4L4/9/9/9/4K4 b -", "White is in check but is not to move"},
        {"4k4/9/9/P8/P8/9/9/9/4K4 b -", "Black has two pawns on file 9"},
        {"P3k4/9/9/9/9/9/9/9/4K4 b -", "Black's pawn on 9a could never move"},
        {"4k4/9/9/9/9/9/9/8n/4K4 b -", "White's knight on 1h could never move"},
        {"4k4/9/9/9/9/9/9/9/K3K4 b -", "Black has 2 kings"},
        {"9/9/9/9/9/9/9/9/9 b G", "no king"},
        {"4k4/9/9/9/9/9/9/+R8/4K4 b Rr", "3 rooks"},
        {KINGS " b 10P9p", "19 pawns"},
        {KINGS " b 257P", "hundreds of pawns"},
        {"4k4/9/3N1N3/9/4L4/9/9/9/9 w -", "from 3 pieces"},
        {0},
    };
    pieces_assert_refused("shogi", cases);
}

Test(shogi, bad_text_is_refused_with_its_place)
{
    static const text_case cases[] = {
        {"4k4/9/9/9/+G8/9/9/9/4K4 b -", "rank e: no piece at '+G8'"},
        {"4k4/9/9/9/9/9/9/4K4 b -", "8 ranks, not 9"},
        {KINGS " b", "the pieces in hand"},
        {KINGS " b 1", "the pieces in hand"},
        {KINGS " b K", "a king cannot be in hand"},
        {KINGS " b +P", "a promoted piece cannot be in hand"},
        {"7g7f P-34", "move 2 (P-34): a move is written as in USI"},
        {"7g7e", "not a legal move"},
        {"7g7f+", "cannot promote"},
        {"3c3d", "Black has no piece on 3c"},
        {"P*5e", "Black has no pawn in hand"},
        {"4k4/P8/9/9/9/9/9/9/4K4 b - 9b9a", "must promote"},
        {KINGS " b N N*1b", "could never move"},
        {KINGS " b S S*1b+", "a drop cannot promote"},
        {KINGS " b S S*5a", "occupied"},
        {"4k4/9/9/9/4r4/9/9/9/4K4 b G G*1b", "leaves the king in check"},
        {"4k4/9/9/9/P8/9/9/9/4K4 b P P*9c", "two pawns"},
        {"8k/9/7+R1/9/9/9/9/9/9 b P 1 P*1b", "dropped to give mate"},
        {0},
    };
    pieces_assert_refused("shogi", cases);
}
