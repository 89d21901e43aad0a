#include "tests/board/pieces.h"

#define START "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR"
#define CORNERS "r3k2r/8/8/8/8/8/8/R3K2R"

Test(chess, published_counts_hold_on_every_board)
{
    static const perft_case cases[] = {
        {"start", 4, 197281},
        {"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -", 3, 97862},
        {"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 4, 43238},
        {"n1n5/PPPk4/8/8/8/8/4Kppp/5N1N b - -", 4, 182838},
        {"rnbqkb1r/pp1p1ppp/2p5/4P3/2B5/8/PPP1NnPP/RNBQK2R w KQkq - 0 6", 3, 53392},
        /* En passant that would expose the king, and en passant that answers a check. */
        {"8/8/8/r2Pp2K/8/8/4k3/8 w - e6", 3, 761},
        {"8/p2p1N2/8/4p2k/1p2P1Pp/1P1b3K/P6P/n7 b - g3", 3, 370},
        {"R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - -", 1, 218},
        {0},
    };
    pieces_assert_counts("chess", cases);
}

/* The bitboard plays few of the moves before a perft's last ply. Here every one is played. */
Test(chess, replies_that_are_counted_together_are_right)
{
    static const char *const starts[] = {
        "start",
        "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -",
        "rn2k1nr/1P4P1/1b6/2p2p2/2P2P2/1B4N1/1p4p1/RN2K1QR b KQkq -",
        "4k3/pppppppp/8/8/r6q/R6B/PPPPPPPP/4K3 w - -",
    };
    const bitsolve_game *game = test_game("chess");
    const board *b = &game->board;
    void *position = board_new_positions(b, 2);
    void *child = board_position_at(b, position, 1);
    random_state random = {1};
    for (int line = 0; line < 600; line++) {
        board_reading reading = {0};
        cr_assert(board_read(b, position, starts[line % 4], &reading), "%s", reading.error);
        board_move moves[BOARD_MAX_MOVES];
        for (int ply = 0, count; ply < 60 && (count = b->ops->moves(b, position, moves)); ply++) {
            uint64_t replies = 0;
            for (int i = 0; i < count; i++) {
                board_child(b, child, position, moves[i]);
                replies += board_perft(b, child, 1, NULL);
            }
            if (board_perft(b, position, 2, child) != replies) {
                cr_assert_fail("%s", pieces_text(&(bitsolve_position){game, position}));
            }
            b->ops->play(b, position, moves[random_below(&random, count)]);
        }
    }
    free(position);
}

Test(chess, reported_positions_hold)
{
    pieces_assert_reported("chess");
}

Test(chess, outside_suites_hold_at_shallow_depths)
{
    static const char *const files[] = {"standard", "edge-cases", "double-checks"};
    for (size_t i = 0; i < sizeof files / sizeof *files; i++) {
        const char *path = test_shared(test_format("chess/perft-%s.epd", files[i]));
        test_output run = test_run("bitsolve perft chess 4 --file '%s' --check", path);
        cr_assert_eq(run.status, 0, "%s", run.err);
    }
}

Test(chess, positions_are_read_as_they_are_saved)
{
    static const text_case cases[] = {
        {"startpos", START " w KQkq - 0 1"},
        {START " w KQkq -", START " w KQkq - 0 1"},
        {" " START "  B\tqkQK  -  3  17 ", START " b KQkq - 3 17"},
        {START "/ w K--q - 0 0", START " w Kq - 0 1"},
        {START " w - - bm e4; id \"one\";", START " w - - 0 1"},
        {"e2e4", "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1"},
        {"position startpos moves G1F3,b8c6",
         "r1bqkbnr/pppppppp/2n5/8/8/5N2/PPPPPPPP/RNBQKB1R w KQkq - 2 2"},
        {"e2e4b7b6e4e5d7d5e5d6", "rnbqkbnr/p1p1pppp/1p1P4/8/8/8/PPPP1PPP/RNBQKBNR b KQkq - 0 3"},
        {"position fen " CORNERS " w KQkq - 0 1 moves e1g1 e8c8",
         "2kr3r/8/8/8/8/8/8/R4RK1 w - - 2 2"},
        {CORNERS " w KQkq - 5 9 a1a8", "R3k2r/8/8/8/8/8/8/4K2R b Kk - 0 9"},
        {"8/P6k/8/8/8/8/p6K/8 w - - a7a8n a2a1=B", "N7/7k/8/8/8/8/7K/b7 w - - 0 2"},
        {0},
    };
    pieces_assert_read("chess", cases);
}

Test(chess, rights_that_cannot_be_true_are_dropped_with_a_warning)
{
    static const struct {
        const char *ranks, *given, *kept, *warning;
    } cases[] = {
        {"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/Q3K2N", "w KQkq -", "w kq -", "rights KQ:"},
        {"r3k2r/8/8/8/8/8/8/R2K3R", "w KQkq -", "w kq -", "rights KQ:"},
        {"r4rk1/8/8/8/8/8/8/R4RK1", "w KQkq -", "w - -", "rights KQkq:"},
        {START, "w KQkq e6", "w KQkq -", "square e6"},
        {"4k3/8/8/3pP3/8/8/8/4K3", "b - d6", "b - -", "square d6"},
        {"4k3/3n4/8/3pP3/8/8/8/4K3", "w K d6", "w - -", "; dropped the en passant"},
        /* Before the pawn moved, White would have been in check with Black to move. */
        {"8/5bk1/8/2Pp4/8/1K6/8/8", "w - d6", "w - -", "square d6"},
    };
    const bitsolve_game *game = test_game("chess");
    bitsolve_position *position = test_position(game, "start");
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        board_reading reading = {0};
        const char *text = test_format("%s %s", cases[i].ranks, cases[i].given);
        cr_assert(board_read(&game->board, position->state, text, &reading), "%s", reading.error);
        assert_contains(reading.warning, cases[i].warning);
        cr_assert_str_eq(pieces_text(position),
                         test_format("%s %s 0 1", cases[i].ranks, cases[i].kept));
    }
}

Test(chess, impossible_positions_are_refused_by_name)
{
    static const text_case cases[] = {
        {"4k3/8/8/8/8/8/4R3/4K3 w - -", "Black is in check but is not to move"},
        {"8/8/8/8/8/8/4k3/4K3 b - -", "White is in check but is not to move"},
        {"4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - -", "White has 9 pawns"},
        {"P3k3/8/8/8/8/8/8/4K3 w - -", "a pawn is on a8"},
        {"4k3/8/8/8/8/8/8/4K2p w - -", "a pawn is on h1"},
        {"8/8/8/8/8/8/8/4K3 w - -", "Black has 0 kings"},
        {"4k3/8/8/8/8/8/8/K3K3 w - -", "White has 2 kings"},
        {"4k3/8/8/8/8/8/PPPPPPPP/QQ2K3 w - -", "more promoted pieces"},
        {"4k3/4r3/8/b7/8/5n2/8/4K3 w - -", "from 3 pieces"},
        {"bqnbnrkr/pppppppp/8/8/8/8/PPPPPPPP/BQNBNRKR w HFhf - 0 1", "Chess960"},
        {"bqnbnrkr/pppppppp/8/8/8/8/PPPPPPPP/BQNBNRKR w KQkq - 0 1", "Chess960"},
        {"nrbbkqrn/pppppppp/8/8/8/8/PPPPPPPP/NRBBKQRN w KQkq - 0 1", "Chess960"},
        {CORNERS " w KQkq - e1h1", "Chess960"},
        {0},
    };
    pieces_assert_refused("chess", cases);
}

Test(chess, bad_text_is_refused_with_its_place)
{
    static const text_case cases[] = {
        {"8/8/8 w - -", "3 ranks, not 8"},
        {"4k3/8/8/8/8/8/8/4K4 w - -", "rank 1 has more than 8"},
        {"4k3/8/7/8/8/8/8/4K3 w - -", "rank 6 has 7 of"},
        {"4k3/8/8/3x4/8/8/8/4K3 w - -", "rank 5: no piece at 'x4'"},
        {START, "the side to move"},
        {START " w", "the castling rights"},
        {START " w 0 1", "the castling rights"},
        {START " w KQkq e9", "the en passant square"},
        {"e2e4 Zf6", "move 2 (Zf6): a move is written in SAN"},
        {"e2e5", "move 1 (e2e5): it is not a legal move"},
        {"e7e5", "White has no piece on e7"},
        {"e2e4q", "cannot promote"},
        {"8/P6k/8/8/8/8/7K/8 w - - a7a8", "must promote"},
        {"f2f3 e7e5 g2g4 d8h4 a2a3", "already over"},
        {0},
    };
    pieces_assert_refused("chess", cases);
}
