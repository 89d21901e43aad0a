/*
 * The moves as an engine lists them: all the pawns' at once, and the drops of several kinds from
 * one list. That is quicker than board order, and is what the benchmarks time. Only
 * bitboard_moves.h includes this.
 */

/* Adds `base` plus `scale` times each square. */
static inline board_move *add_squares(board_move *end, board_move base, int scale,
                                      shogi_set squares)
{
    for (int word = 0; word < 2; word++) {
        for (uint64_t left = (uint64_t)(squares >> 64 * word); left != 0; left &= left - 1) {
            *end++ = base + scale * (64 * word + bits_lowest64(left));
        }
    }
    return end;
}

static inline board_move *add_arrivals(board_move *end, board_move base, int scale,
                                       const shogi_reach *reach, shogi_set targets)
{
    for (shogi_set left = targets & reach->standing; left != 0; left &= left - 1) {
        *end++ = base + scale * bits_lowest(left);
    }
    for (shogi_set left = targets & reach->promotions; left != 0; left &= left - 1) {
        *end++ = base + scale * bits_lowest(left) + shogi_move(0, 0, true);
    }
    return end;
}

static inline board_move *add_drops(const form_tables *t, const form_position *position,
                                    const shogi_threats *threats, board_move *end)
{
    const shogi_setup *setup = &position->common.setup;
    const board_move *anywhere = NULL; /* from the silver on, every kind has the same squares */
    ptrdiff_t count = 0;
    for (int kind = SHOGI_PAWN; kind < SHOGI_KING; kind++) {
        if (setup->hands[setup->side][kind] > 0 && anywhere != NULL) {
            for (ptrdiff_t i = 0; i < count; i++) {
                end[i] = shogi_drop(kind, shogi_to(anywhere[i]));
            }
            end += count;
        } else if (setup->hands[setup->side][kind] > 0) {
            board_move *first = end;
            end = add_squares(end, shogi_drop(kind, 0), shogi_move(0, 1, false),
                              drop_targets(t, position, threats, kind));
            anywhere = kind >= SHOGI_SILVER ? first : NULL;
            count = end - first;
        }
    }
    return end;
}

static inline int list_unsorted(const form_tables *t, const form_position *position,
                                board_move *restrict moves)
{
    const shogi_position *p = &position->common;
    int side = p->setup.side, behind = side == SIDE_FIRST ? SHOGI_SIZE : -SHOGI_SIZE;
    shogi_threats threats = shogi_find_threats(&t->common, p);
    shogi_set pawns = p->mine & p->pawns & ~threats.pinned;
    shogi_set ahead = side == SIDE_FIRST ? pawns >> SHOGI_SIZE : pawns << SHOGI_SIZE;
    board_move *end =
        add_arrivals(moves, behind * shogi_move(1, 0, false), shogi_move(1, 1, false),
                     &t->common.reach[shogi_piece(side, SHOGI_PAWN)][SHOGI_SQUARES / 2],
                     ahead & threats.targets);
    for (shogi_set pieces = p->mine ^ pawns; pieces != 0; pieces &= pieces - 1) {
        int from = bits_lowest(pieces);
        end = add_arrivals(end, shogi_move(from, 0, false), shogi_move(0, 1, false),
                           shogi_reach_from(&t->common, p, from),
                           from == p->kings[side] ? king_targets(t, position, &threats, from)
                                                  : piece_targets(t, position, &threats, from));
    }
    return (int)(add_drops(t, position, &threats, end) - moves);
}
