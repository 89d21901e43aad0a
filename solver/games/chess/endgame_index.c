#include "solver/games/chess/endgame_index.h"

#include <stdlib.h>

#include "board/chess/array.h"

enum { MOST_OTHERS = MATERIAL_MOST_MEN - 2, HALF = CHESS_SIZE / 2, LAST = CHESS_SIZE - 1 };

static int pawns_in(chess_material material)
{
    return material_count(material, chess_piece(SIDE_FIRST, CHESS_PAWN)) +
           material_count(material, chess_piece(SIDE_SECOND, CHESS_PAWN));
}

int endgame_find_layer(const endgame_family *family, chess_material material)
{
    for (int layer = 0; layer < family->count; layer++) {
        if (family->materials[layer] == material) {
            return layer;
        }
    }
    return -1;
}

static void add_layer(endgame_family *family, chess_material material)
{
    material = material_for_white(material);
    if (endgame_find_layer(family, material) < 0) {
        family->materials[family->count++] = material;
    }
}

/* More men come first, then more pawns, then the greater number. */
static int compare_layers(const void *one, const void *other)
{
    chess_material a = *(const chess_material *)one;
    chess_material b = *(const chess_material *)other;
    int order = material_men(b) - material_men(a);
    order = order != 0 ? order : pawns_in(b) - pawns_in(a);
    return order != 0 ? order : (b > a) - (b < a);
}

void endgame_list_family(chess_material material, endgame_family *family)
{
    family->count = 0;
    add_layer(family, material);
    for (int layer = 0; layer < family->count; layer++) {
        uint8_t pieces[MATERIAL_MOST_MEN];
        for (int i = material_list(family->materials[layer], pieces) - 1; i >= 0; i--) {
            chess_material rest = family->materials[layer] - material_of_piece(pieces[i]);
            add_layer(family, rest);
            for (int kind = CHESS_KNIGHT;
                 pieces[i] % CHESS_BLACK == CHESS_PAWN && kind <= CHESS_QUEEN; kind++) {
                add_layer(family,
                          rest + material_of_piece(chess_piece(pieces[i] / CHESS_BLACK, kind)));
            }
        }
    }
    qsort(family->materials, (size_t)family->count, sizeof *family->materials, compare_layers);
}

static int mirror(unsigned square, unsigned symmetry)
{
    unsigned row = square / CHESS_SIZE;
    unsigned column = square % CHESS_SIZE;
    column = (symmetry & MIRROR_FILES) != 0 ? LAST - column : column;
    row = (symmetry & MIRROR_RANKS) != 0 ? LAST - row : row;
    return (int)((symmetry & MIRROR_DIAGONAL) != 0 ? column * CHESS_SIZE + row
                                                   : row * CHESS_SIZE + column);
}

/* Negative above the diagonal from a8 to h1, and 0 on it. */
static int below_diagonal(int square)
{
    return square / CHESS_SIZE - square % CHESS_SIZE;
}

/* The symmetry that takes the kings to a placing that is stored. */
static int normal_symmetry(int white, int black, bool pawns)
{
    int symmetry = white % CHESS_SIZE >= HALF ? MIRROR_FILES : 0;
    if (pawns) {
        return symmetry;
    }
    symmetry |= white / CHESS_SIZE >= HALF ? MIRROR_RANKS : 0;
    int below = below_diagonal(mirror(white, symmetry));
    below = below != 0 ? below : below_diagonal(mirror(black, symmetry));
    return symmetry | (below > 0 ? MIRROR_DIAGONAL : 0);
}

void endgame_prepare_index(endgame_index *index, const bitsolve_game *game)
{
    index->board = &game->board;
    if (material_is_named(&game->board.shape)) {
        endgame_list_family(material_of_shape(&game->board.shape), &index->layers);
    }
    for (int pawns = 0; pawns < 2; pawns++) {
        for (int both = 0; both < CHESS_SQUARES * CHESS_SQUARES; both++) {
            int white = both / CHESS_SQUARES;
            int black = both % CHESS_SQUARES;
            bool apart = abs(white / CHESS_SIZE - black / CHESS_SIZE) > 1 ||
                         abs(white % CHESS_SIZE - black % CHESS_SIZE) > 1;
            if (apart && normal_symmetry(white, black, pawns) == 0) {
                int number = index->kings[pawns].count++;
                index->kings[pawns].number[white][black] = (int16_t)number;
                index->kings[pawns].squares[number][SIDE_FIRST] = (uint8_t)white;
                index->kings[pawns].squares[number][SIDE_SECOND] = (uint8_t)black;
            }
        }
    }
}

/* The entries that share the kings' squares. */
static uint64_t pair_entries(chess_material material)
{
    return (uint64_t)2 << 6 * (material_men(material) - 2);
}

uint64_t endgame_entries(const endgame_index *index, chess_material material)
{
    return (uint64_t)index->kings[pawns_in(material) > 0].count * pair_entries(material);
}

typedef struct {
    int kind, side, square;
} endgame_man;

static bool comes_before(endgame_man a, endgame_man b)
{
    return a.kind != b.kind   ? a.kind < b.kind
           : a.side != b.side ? a.side < b.side
                              : a.square < b.square;
}

/* A pawn that may be taken en passant is listed on its own first rank. */
static endgame_man man_on(const chess_position *p, int square)
{
    endgame_man man = {CHESS_PAWN, chess_has(p->mine, square) ? p->side : !p->side, square};
    if (!chess_has(p->pawns, square)) {
        man.kind = chess_has(p->knights, square)     ? CHESS_KNIGHT
                   : !chess_has(p->straight, square) ? CHESS_BISHOP
                   : !chess_has(p->diagonal, square) ? CHESS_ROOK
                                                     : CHESS_QUEEN;
    } else if (p->en_passant != CHESS_NO_SQUARE &&
               square == p->en_passant - chess_forward(p->side) &&
               ((chess_west(chess_bit(square)) | chess_east(chess_bit(square))) & p->mine &
                p->pawns) != 0) {
        man.square -= 3 * chess_forward(man.side);
    }
    return man;
}

uint64_t endgame_locate(const endgame_index *index, const chess_position *p,
                        chess_material *material)
{
    endgame_man men[MOST_OTHERS];
    int count = 0;
    *material = 0;
    for (chess_set left = p->pawns | p->knights | p->diagonal | p->straight;
         left != 0 && count < MOST_OTHERS; left &= left - 1, count++) {
        men[count] = man_on(p, bits_lowest(left));
        *material += material_of_piece(chess_piece(men[count].side, men[count].kind));
    }
    bool swap = material_favours_black(*material);
    *material = swap ? material_swap_sides(*material) : *material;
    int turn = swap ? MIRROR_RANKS : 0;
    int side = p->side ^ swap;
    int white = mirror(side == SIDE_FIRST ? p->my_king : p->their_king, turn);
    int black = mirror(side == SIDE_FIRST ? p->their_king : p->my_king, turn);
    int symmetry = normal_symmetry(white, black, p->pawns != 0);
    for (int i = 0; i < count; i++) {
        endgame_man man = {men[i].kind, men[i].side ^ swap, mirror(men[i].square, symmetry ^ turn)};
        int place = i;
        for (; place > 0 && comes_before(man, men[place - 1]); place--) {
            men[place] = men[place - 1];
        }
        men[place] = man;
    }
    int pair = index->kings[p->pawns != 0].number[mirror(white, symmetry)][mirror(black, symmetry)];
    uint64_t entry = 2 * (uint64_t)pair + (uint64_t)side;
    for (int i = 0; i < count; i++) {
        entry = entry * CHESS_SQUARES + (uint64_t)men[i].square;
    }
    return entry;
}

/* Whether a pawn can just have made its two steps, beside one of the other side. */
static bool may_take_en_passant(const chess_setup *setup)
{
    int from = setup->en_passant + chess_forward(setup->side);
    int to = setup->en_passant - chess_forward(setup->side);
    int taker = chess_piece(setup->side, CHESS_PAWN);
    if (setup->cells[from] != CHESS_EMPTY || setup->cells[setup->en_passant] != CHESS_EMPTY ||
        !((to % CHESS_SIZE > 0 && setup->cells[to - 1] == taker) ||
          (to % CHESS_SIZE < LAST && setup->cells[to + 1] == taker))) {
        return false;
    }
    chess_setup before = *setup;
    before.cells[from] = before.cells[to];
    before.cells[to] = CHESS_EMPTY;
    return chess_array_checkers(&before, setup->side) == 0;
}

static bool put_man(chess_setup *setup, int piece, int square)
{
    int side = piece / CHESS_BLACK;
    int rank = side == SIDE_FIRST ? LAST - square / CHESS_SIZE : square / CHESS_SIZE;
    if (piece % CHESS_BLACK == CHESS_PAWN && (rank == 0 || rank == LAST)) {
        if (rank == LAST || side == setup->side || setup->en_passant != CHESS_NO_SQUARE) {
            return false;
        }
        setup->en_passant = (uint8_t)(square + 2 * chess_forward(side));
        square += 3 * chess_forward(side);
    }
    bool empty = setup->cells[square] == CHESS_EMPTY;
    setup->cells[square] = (uint8_t)piece;
    return empty;
}

bool endgame_unrank(const endgame_index *index, chess_material material, uint64_t entry,
                    chess_setup *setup)
{
    uint8_t pieces[MATERIAL_MOST_MEN];
    int squares[MATERIAL_MOST_MEN];
    int count = material_list(material, pieces);
    for (int i = count - 1; i >= 0; i--, entry /= CHESS_SQUARES) {
        squares[i] = (int)(entry % CHESS_SQUARES);
    }
    *setup = (chess_setup){.side = entry % 2, .en_passant = CHESS_NO_SQUARE, .move_number = 1};
    for (int side = SIDE_FIRST; side <= SIDE_SECOND; side++) {
        put_man(setup, chess_piece(side, CHESS_KING),
                index->kings[pawns_in(material) > 0].squares[entry / 2][side]);
    }
    for (int i = 0; i < count; i++) {
        bool in_order = i == 0 || pieces[i - 1] != pieces[i] || squares[i - 1] < squares[i];
        if (!in_order || !put_man(setup, pieces[i], squares[i])) {
            return false;
        }
    }
    return chess_array_checkers(setup, !setup->side) == 0 &&
           (setup->en_passant == CHESS_NO_SQUARE || may_take_en_passant(setup));
}

int endgame_images(const endgame_index *index, chess_material material, uint64_t entry)
{
    if (pawns_in(material) > 0) {
        return 2;
    }
    const uint8_t *kings = index->kings[0].squares[entry / pair_entries(material)];
    return below_diagonal(kings[SIDE_FIRST]) == 0 && below_diagonal(kings[SIDE_SECOND]) == 0 ? 4
                                                                                             : 8;
}

chess_setup endgame_image(const chess_setup *setup, int symmetry, bool swap_sides)
{
    chess_setup image = *setup;
    image.side ^= swap_sides;
    for (int square = 0; square < CHESS_SQUARES; square++) {
        int piece = setup->cells[square];
        image.cells[mirror(mirror(square, symmetry), swap_sides ? MIRROR_RANKS : 0)] =
            (uint8_t)(swap_sides && piece != CHESS_EMPTY ? piece ^ CHESS_BLACK : piece);
    }
    return image;
}
