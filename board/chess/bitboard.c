#include "board/chess/bitboard.h"

#include "board/pieces/geometry.h"

static void prepare_steps(chess_tables *t, int square)
{
    for (int dy = -2; dy <= 2; dy++) {
        for (int dx = -2; dx <= 2; dx++) {
            chess_set target = (chess_set)geometry_step(CHESS_SIZE, square, dx, dy);
            int squared = dx * dx + dy * dy;
            t->king[square] |= squared == 1 || squared == 2 ? target : 0;
            t->knight[square] |= squared == 5 ? target : 0;
            t->pawn[dy < 0 ? SIDE_FIRST : SIDE_SECOND][square] |= squared == 2 ? target : 0;
        }
    }
}

static void prepare_near_king(chess_tables *t, int king)
{
    chess_set usable = t->king[king] | chess_bit(king);
    if (king == chess_king_home(SIDE_FIRST) || king == chess_king_home(SIDE_SECOND)) {
        usable |= chess_bit(king - 2) | chess_bit(king + 2);
    }
    for (; usable != 0; usable &= usable - 1) {
        t->near_king[king].knights |= t->knight[bits_lowest(usable)];
        t->near_king[king].diagonal |= t->diagonal[bits_lowest(usable)];
        t->near_king[king].straight |= t->straight[bits_lowest(usable)];
    }
}

void chess_prepare(chess_tables *t)
{
    for (int square = 0; square < CHESS_SQUARES; square++) {
        prepare_steps(t, square);
        for (line_kind line = 0; line < LINE_KINDS; line++) {
            chess_set *reach = line <= LINE_FILE ? t->straight : t->diagonal;
            reach[square] |= (chess_set)geometry_slide(CHESS_SIZE, square, line, 0);
        }
        for (int other = 0; other < CHESS_SQUARES; other++) {
            t->between[square][other] = (chess_set)geometry_between(CHESS_SIZE, square, other);
            t->through[square][other] = (chess_set)geometry_through(CHESS_SIZE, square, other);
        }
        for (int side = SIDE_FIRST; side <= SIDE_SECOND; side++) {
            for (int wing = CHESS_KINGSIDE; wing <= CHESS_QUEENSIDE; wing++) {
                if (square != chess_king_home(side) && square != chess_rook_home(side, wing)) {
                    t->rights_kept[square] |= chess_right(side, wing);
                }
            }
        }
    }
    for (int king = 0; king < CHESS_SQUARES; king++) {
        prepare_near_king(t, king);
    }
}

void chess_load(chess_position *p, const chess_setup *setup)
{
    *p = (chess_position){
        .side = setup->side,
        .castling = setup->castling,
        .en_passant = setup->en_passant,
        .halfmove_clock = setup->halfmove_clock,
        .move_number = setup->move_number,
    };
    for (int square = 0; square < CHESS_SQUARES; square++) {
        int kind = setup->cells[square] % CHESS_BLACK;
        bool is_mine = setup->cells[square] / CHESS_BLACK == setup->side;
        if (kind != CHESS_EMPTY) {
            *(is_mine ? &p->mine : &p->theirs) |= chess_bit(square);
            chess_add_kind(p, chess_bit(square), kind);
        }
        if (kind == CHESS_KING) {
            *(is_mine ? &p->my_king : &p->their_king) = (uint8_t)square;
        }
    }
}

static chess_kind kind_on(const chess_position *p, int square)
{
    if (chess_has(p->diagonal, square)) {
        return chess_has(p->straight, square) ? CHESS_QUEEN : CHESS_BISHOP;
    }
    return chess_has(p->straight, square)  ? CHESS_ROOK
           : chess_has(p->knights, square) ? CHESS_KNIGHT
           : chess_has(p->pawns, square)   ? CHESS_PAWN
                                           : CHESS_KING;
}

void chess_store(const chess_position *p, chess_setup *setup)
{
    *setup =
        (chess_setup){{0}, p->side, p->castling, p->en_passant, p->halfmove_clock, p->move_number};
    for (chess_set left = p->mine | p->theirs; left != 0; left &= left - 1) {
        int square = bits_lowest(left);
        setup->cells[square] =
            chess_piece(p->side ^ chess_has(p->theirs, square), kind_on(p, square));
    }
}
