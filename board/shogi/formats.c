#include "board/shogi/formats.h"

#include <ctype.h>
#include <string.h>

#include "board/shogi/array.h"
#include "board/shogi/notation.h"

enum { MOST_OF_A_KIND = 18 };

bool shogi_lists_boards(const unsigned char *bytes, size_t size)
{
    char start[TRANSCRIPT_OUTLINE];
    archive_outline(bytes, size, start, sizeof start);
    bool in_remark = false;
    int ranks = 1;
    for (const char *c = start; *c != '\0' && ranks < SHOGI_SIZE; c++) {
        in_remark = *c == '\n' ? strchr("#*'", c[1]) != NULL : in_remark;
        bool in_board = !in_remark && (isalnum((unsigned char)*c) || *c == '+' || *c == '/');
        ranks = in_board ? ranks + (*c == '/') : 1;
    }
    return ranks == SHOGI_SIZE && strstr(start, SHOGI_DIAGRAM_EDGE) == NULL;
}

shogi_setup shogi_record_now(const piece_transcript *t)
{
    shogi_setup setup;
    t->file->board->ops->store(t->file->board, t->position, &setup);
    return setup;
}

/* By way of its text, so that it passes all that a typed board must. */
void shogi_record_set_board(piece_transcript *t, const shogi_setup *setup)
{
    char text[BOARD_TEXT];
    shogi_write(&(board){.ops = &shogi_array, .game = t->file->board->game}, setup, text);
    transcript_set_board(t, text);
}

void shogi_record_give(piece_transcript *t, shogi_setup *setup, int side, int kind, int count)
{
    if (kind == SHOGI_EMPTY || kind >= SHOGI_KING) {
        transcript_fail(t, "line %ld: this is no piece that can be in hand", t->line.number);
    } else if ((count += setup->hands[side][kind]) > MOST_OF_A_KIND) {
        transcript_fail(t, "line %ld: too many %ss are in hand", t->line.number,
                        shogi_kind_name(kind));
    } else {
        setup->hands[side][kind] = (uint8_t)count;
    }
}

void shogi_record_play(piece_transcript *t, int from, int to, int kind, const char *written)
{
    bool drops = from == SHOGI_NO_SQUARE;
    int before = drops ? kind : shogi_record_now(t).cells[from] % SHOGI_WHITE;
    bool promotes = before != SHOGI_EMPTY && kind == before + SHOGI_PROMOTED;
    if (drops && kind >= SHOGI_KING) {
        transcript_refuse_move(t, written, "this piece cannot be dropped");
    } else if (before != kind && !promotes) {
        transcript_refuse_move(t, written, "that piece is not on the square that it leaves");
    } else {
        char text[BOARD_MOVE_TEXT];
        shogi_write_move(NULL, drops ? shogi_drop(kind, to) : shogi_move(from, to, promotes), text);
        transcript_play(t, text, written);
    }
}
