#include "board/shogi/kanji.h"

#include <string.h>

#include "board/shogi/formats.h"

/* The index of the first of these words that the text starts with, or -1. */
static int read_word(const char **cursor, const char *const *words, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (words[i] != NULL && reading_accept(cursor, words[i])) {
            return (int)i;
        }
    }
    return -1;
}

void kanji_skip_space(const char **cursor)
{
    do {
        *cursor = reading_skip_space(*cursor);
    } while (reading_accept(cursor, "　"));
}

int kanji_read_digit(const char **cursor)
{
    static const char *const digits[] = {"一", "二", "三", "四", "五", "六", "七", "八", "九",
                                         "１", "２", "３", "４", "５", "６", "７", "８", "９",
                                         "1",  "2",  "3",  "4",  "5",  "6",  "7",  "8",  "9"};
    return read_word(cursor, digits, sizeof digits / sizeof *digits) % SHOGI_SIZE + 1;
}

int kanji_read_count(const char **cursor)
{
    int count;
    if (!reading_number(cursor, &count)) {
        count = reading_accept(cursor, "十") ? 10 : 0;
        count += kanji_read_digit(cursor);
        count += count == 0;
    }
    return count;
}

int kanji_read_kind(const char **cursor)
{
    /* Each kind's name, and after those the second names that some have. */
    static const char *const names[SHOGI_PIECES] = {[SHOGI_PAWN] = "歩",
                                                    "香",
                                                    "桂",
                                                    "銀",
                                                    "角",
                                                    "飛",
                                                    "金",
                                                    "玉",
                                                    "と",
                                                    "杏",
                                                    "圭",
                                                    "全",
                                                    "馬",
                                                    "龍",
                                                    [SHOGI_WHITE + SHOGI_KING] = "王",
                                                    NULL,
                                                    "成香",
                                                    "成桂",
                                                    "成銀",
                                                    NULL,
                                                    "竜"};
    int index = read_word(cursor, names, SHOGI_PIECES);
    return index < 0 ? SHOGI_EMPTY : index % SHOGI_WHITE;
}

int kanji_read_side(const char **cursor)
{
    static const char *const names[] = {"先手",   "後手",   "下手", "上手", "攻方", "玉方",
                                        "攻め方", "受け方", "詰方", "受方", "☗",    "☖"};
    int index = read_word(cursor, names, sizeof names / sizeof *names);
    return index < 0 ? -1 : index % 2;
}

bool kanji_apply_handicap(const char *name, shogi_setup *setup)
{
    static const struct {
        const char *name, *squares;
    } handicaps[] = {
        {"平手", ""},
        {"香落ち", "11"},
        {"右香落ち", "91"},
        {"角落ち", "22"},
        {"飛車落ち", "82"},
        {"飛香落ち", "8211"},
        {"二枚落ち", "8222"},
        {"三枚落ち", "822211"},
        {"四枚落ち", "82221191"},
        {"五枚落ち", "8222119181"},
        {"左五枚落ち", "8222119121"},
        {"六枚落ち", "822211918121"},
        {"八枚落ち", "8222119181217131"},
        {"十枚落ち", "82221191812171316141"},
    };
    for (size_t i = 0; i < sizeof handicaps / sizeof *handicaps; i++) {
        if (reading_accept(&name, handicaps[i].name)) {
            for (const char *square = handicaps[i].squares; *square != '\0'; square += 2) {
                setup->cells[shogi_square(square[0] - '0', square[1] - '0')] = SHOGI_EMPTY;
                setup->side = SIDE_SECOND;
            }
            return true;
        }
    }
    return false;
}
