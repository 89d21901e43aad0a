/*
 * The last two plies of a chess perft, mostly without playing the first. bitboard_moves.h includes
 * this.
 *
 * The replies are counted once as if the mover had passed. They are of two kinds: those of the king
 * and of pinned pieces, and the free ones of all other pieces. So a move is one of three things:
 *
 *   bold     It may change a check, a pin, or an attack on a square that their king could use, or
 *            it is castling, a promotion or to do with en passant. It is played.
 *   felt     Else, if it captures, or leaves or enters a square that a free slider or pawn of
 *            theirs bears on, only the free replies are counted again.
 *   unfelt   Any other has just the replies that the pass has. A knight or a king may go to a
 *            square whether it is empty or has an enemy on it.
 */

/* Squares that a move is bold to leave or enter. */
typedef struct {
    chess_set any;                                       /* for every piece */
    chess_set pawns, knights, diagonal, straight, kings; /* for one that moves in this way */
} bold_squares;

typedef struct {
    form_position passed;
    bold_squares bold;
    chess_set felt;     /* the squares that a move is felt to leave or enter */
    chess_set unpinned; /* of the side that replies */
    int bound, free;    /* the replies of the two kinds, after the pass */
} pass_replies;

/* The squares that the side to move has still to find empty and safe, on wings where it may. */
static inline chess_set castling_gaps(const chess_tables *t, const chess_position *p)
{
    chess_set gaps = 0;
    for (int wing = CHESS_KINGSIDE; wing <= CHESS_QUEENSIDE; wing++) {
        int rook = chess_rook_home(p->side, wing);
        chess_set gap = t->between[p->my_king][rook];
        if ((p->castling & chess_right(p->side, wing)) != 0 && (gap & p->mine) == 0) {
            gaps |= gap;
        }
    }
    return gaps;
}

/*
 * The squares between these sliders and the zone, on lines that one move could open or close, and
 * the whole of their lines to the king. `lines` are their attacks on an empty board.
 */
static inline chess_set lanes_to(const chess_tables *t, const chess_position *p, chess_set zone,
                                 chess_set sliders, const chess_set *lines)
{
    chess_set lanes = 0;
    for (; sliders != 0; sliders &= sliders - 1) {
        int slider = bits_lowest(sliders);
        lanes |= chess_has(lines[slider], p->my_king) ? t->between[slider][p->my_king] : 0;
        for (chess_set left = lines[slider] & zone; left != 0; left &= left - 1) {
            chess_set lane = t->between[slider][bits_lowest(left)];
            chess_set blockers = lane & (p->mine | p->theirs);
            lanes |= (blockers & (blockers - 1)) == 0 ? lane : 0;
        }
    }
    return lanes;
}

/*
 * The zone is the squares that the replying king could use. A piece attacks it only from where the
 * zone would attack a piece of that kind. Taking a piece beside the king adds to the zone, and
 * taking one on its rank may end a right to castle, or clear the way for it.
 */
static inline bold_squares find_bold_squares(const form_tables *t, const form_position *passed)
{
    const chess_tables *common = &t->common;
    const chess_position *p = &passed->common;
    int king = p->my_king;
    chess_set gaps = castling_gaps(common, p);
    chess_set zone = (common->king[king] & ~p->mine) | gaps;
    chess_set ahead = chess_advance(zone | chess_bit(king), p->side);
    bool may_castle = (p->castling & (chess_right(p->side, CHESS_KINGSIDE) |
                                      chess_right(p->side, CHESS_QUEENSIDE))) != 0;
    chess_set home_rank = may_castle ? CHESS_RANK_8 << (king & -CHESS_SIZE) : 0;
    bold_squares bold = {
        .any = gaps | ((common->king[king] | home_rank) & p->mine) |
               lanes_to(common, p, zone, p->theirs & p->diagonal, common->diagonal) |
               lanes_to(common, p, zone, p->theirs & p->straight, common->straight),
        .pawns = chess_west(ahead) | chess_east(ahead) | LAST_RANKS,
        .knights = common->knight[king],
        .diagonal = common->diagonal[king],
        .straight = common->straight[king],
    };
    for (; zone != 0; zone &= zone - 1) {
        int square = bits_lowest(zone);
        bold.knights |= common->knight[square];
        bold.kings |= common->king[square];
        bold.diagonal |= form_diagonal(t, passed, square);
        bold.straight |= form_straight(t, passed, square);
    }
    return bold;
}

static inline chess_set find_felt_squares(const form_tables *t, const form_position *passed,
                                          chess_set unpinned)
{
    const chess_position *p = &passed->common;
    chess_set ahead = chess_advance(unpinned & p->pawns, p->side);
    chess_set felt = p->mine | ahead | chess_west(ahead) | chess_east(ahead) |
                     chess_advance(ahead & third_rank(p->side), p->side);
    for (chess_set left = unpinned & p->diagonal; left != 0; left &= left - 1) {
        felt |= form_diagonal(t, passed, bits_lowest(left));
    }
    for (chess_set left = unpinned & p->straight; left != 0; left &= left - 1) {
        felt |= form_straight(t, passed, bits_lowest(left));
    }
    return felt;
}

static inline void count_after_pass(const form_tables *t, const form_position *position,
                                    pass_replies *r)
{
    r->passed = *position;
    chess_position *p = &r->passed.common;
    chess_hand_over(p, CHESS_NO_SQUARE);
    chess_threats threats = chess_find_threats(&t->common, p);
    r->unpinned = p->mine & ~threats.pinned;
    r->bound = count_bound_moves(t, &r->passed, &threats);
    r->free = count_free_moves(t, &r->passed, r->unpinned, ~p->mine);
    r->felt = find_felt_squares(t, &r->passed, r->unpinned);
    r->bold = find_bold_squares(t, &r->passed);
}

/* The moves that have still to be dealt with one by one, and the leaves below the others. */
typedef struct {
    board_move bold[BOARD_MAX_MOVES], felt[BOARD_MAX_MOVES];
    int bold_count, felt_count, unfelt_count;
} sorted_moves;

static inline void sort_piece_moves(const pass_replies *r, int from, chess_set targets,
                                    chess_set bold, sorted_moves *sorted)
{
    bold |= r->bold.any;
    bold = chess_has(bold, from) ? targets : targets & bold;
    targets ^= bold;
    chess_set felt = chess_has(r->felt, from) ? targets : targets & r->felt;
    sorted->unfelt_count += bits_count(targets ^ felt);
    for (; bold != 0; bold &= bold - 1) {
        sorted->bold[sorted->bold_count++] = chess_move(from, bits_lowest(bold), CHESS_EMPTY);
    }
    for (; felt != 0; felt &= felt - 1) {
        sorted->felt[sorted->felt_count++] = chess_move(from, bits_lowest(felt), CHESS_EMPTY);
    }
}

/* Counts the pushes of the pawns that have only unfelt moves, and gives the other pawns. */
static inline chess_set sort_idle_pawns(const chess_position *p, const pass_replies *r,
                                        const chess_threats *threats, chess_set bold,
                                        sorted_moves *sorted)
{
    chess_set pawns = p->mine & p->pawns;
    chess_set noticed = r->felt | r->bold.any | bold;
    chess_set one_back = chess_advance(pawn_pushes(p, pawns) & noticed, !p->side);
    chess_set victims = chess_advance(p->theirs, !p->side);
    chess_set busy = pawns & (noticed | threats->pinned | chess_west(victims) |
                              chess_east(victims) | one_back | chess_advance(one_back, !p->side));
    sorted->unfelt_count += bits_count(pawn_pushes(p, pawns ^ busy) & threats->targets);
    return busy;
}

static inline void sort_moves(const form_tables *t, const form_position *position,
                              const pass_replies *r, sorted_moves *sorted)
{
    const chess_position *p = &position->common;
    chess_threats threats = chess_find_threats(&t->common, p);
    chess_set rivals = p->theirs & p->pawns & chess_advance(third_rank(p->side), p->side);
    chess_set bold_pawns = r->bold.pawns | chess_west(rivals) | chess_east(rivals);
    chess_set pawns = sort_idle_pawns(p, r, &threats, bold_pawns, sorted);
    for (; pawns != 0; pawns &= pawns - 1) {
        int from = bits_lowest(pawns);
        chess_set targets = piece_targets(t, position, &threats, from);
        for (; (targets & LAST_RANKS) != 0; targets &= targets - 1) {
            for (int kind = CHESS_KNIGHT; kind <= CHESS_QUEEN; kind++) {
                sorted->bold[sorted->bold_count++] = chess_move(from, bits_lowest(targets), kind);
            }
        }
        sort_piece_moves(r, from, targets, bold_pawns, sorted);
    }
    for (chess_set left = chess_en_passant_takers(&t->common, p); left != 0; left &= left - 1) {
        sorted->bold[sorted->bold_count++] =
            chess_move(bits_lowest(left), p->en_passant, CHESS_EMPTY);
    }
    for (chess_set left = p->mine & (p->knights | p->diagonal | p->straight); left != 0;
         left &= left - 1) {
        int from = bits_lowest(left);
        chess_set bold = (chess_has(p->knights, from) ? r->bold.knights : 0) |
                         (chess_has(p->diagonal, from) ? r->bold.diagonal : 0) |
                         (chess_has(p->straight, from) ? r->bold.straight : 0);
        sort_piece_moves(r, from, piece_targets(t, position, &threats, from), bold, sorted);
    }
    chess_set castles = ~(t->common.king[p->my_king] | chess_bit(p->my_king));
    sort_piece_moves(r, p->my_king, king_targets(t, position, &threats), r->bold.kings | castles,
                     sorted);
}

/* Free replies ask only where the opponent's pieces are, and not what they are. */
static inline int count_free_replies(const form_tables *t, const pass_replies *r, board_move move)
{
    form_position after = r->passed;
    chess_position *p = &after.common;
    chess_set to = chess_bit(chess_to(move));
    chess_set path = chess_bit(chess_from(move)) | to;
    flip_squares(t, &after, path & ~p->mine);
    p->theirs ^= path;
    p->mine &= ~to;
    return count_free_moves(t, &after, r->unpinned & ~to, ~p->mine);
}

__attribute__((flatten, noinline)) static uint64_t count_two_plies(const form_tables *t,
                                                                   const form_position *position)
{
    pass_replies r;
    count_after_pass(t, position, &r);
    sorted_moves sorted;
    sorted.bold_count = sorted.felt_count = sorted.unfelt_count = 0;
    sort_moves(t, position, &r, &sorted);
    int leaves = sorted.unfelt_count * (r.bound + r.free) + sorted.felt_count * r.bound;
    for (int i = 0; i < sorted.felt_count; i++) {
        leaves += count_free_replies(t, &r, sorted.felt[i]);
    }
    for (int i = 0; i < sorted.bold_count; i++) {
        form_position child = *position;
        make_move(t, &child, sorted.bold[i]);
        leaves += count_moves(t, &child);
    }
    return leaves;
}
