#include "cli/input/heading.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "cli/output/text.h"

enum { LONGEST_HEADING = 64 };

static bool is_ignored(char c)
{
    return c != '\0' && (unsigned char)c < 0x80 && !isalnum((unsigned char)c);
}

bool heading_equals(const char *one, const char *other)
{
    for (;; one++, other++) {
        while (is_ignored(*one)) {
            one++;
        }
        while (is_ignored(*other)) {
            other++;
        }
        if (tolower((unsigned char)*one) != tolower((unsigned char)*other) || *one == '\0') {
            return *one == *other;
        }
    }
}

static bool is_among(const char *heading, const char *names)
{
    for (size_t length; (length = strcspn(names, " ")) > 0; names += strspn(names, " ")) {
        char name[LONGEST_HEADING];
        snprintf(name, sizeof name, "%.*s", (int)length, names);
        if (heading_equals(heading, name)) {
            return true;
        }
        names += length;
    }
    return false;
}

column_role heading_role(const char *heading)
{
    static const char *const names[] = {
        [COLUMN_NUMBERING] = "# id index no number row line unnamed0",
        [COLUMN_SCORE] = "score expected expectedscore value eval",
        [COLUMN_RESULT] = "result outcome",
        [COLUMN_SIDE] = "tomove side sidetomove turn",
        [COLUMN_MOVE] = "move action played",
        [COLUMN_INPUT] = "input state",
        [COLUMN_MOVES] = "moves movelist movesequence sequence transcript 手順 棋譜",
        [COLUMN_BOARD] = "board boards fen sfen epd obf 盤面",
        [COLUMN_POSITION] = "position positions pos 局面",
    };
    column_role role = COLUMN_POSITION;
    while (role != COLUMN_OTHER && !is_among(heading, names[role])) {
        role--;
    }
    return role;
}

/* Accented Latin, Greek, Cyrillic, kana and ideographs; but not the signs that serve as marks. */
static bool is_foreign_letter(int32_t c)
{
    return (c >= 0xc0 && c < 0x2000 && c != 0xd7) || (c >= 0x3041 && c < 0xd7a4 && c != 0x30fb);
}

bool heading_is_wordy(const char *text)
{
    if (strchr(text, '/') != NULL && strpbrk(text, "12345678.") != NULL) {
        return false;
    }
    /* Marks and squares make no run of two letters with one that is no mark. */
    int run = 0;
    bool telling = false;
    while (*text != '\0' && !(run >= 2 && telling)) {
        int32_t c = text_decode(&text);
        bool ascii = c > 0 && c < 0x80;
        bool letter = ascii ? isalpha(c) : c < 0 || is_foreign_letter(c);
        run = letter ? run + 1 : 0;
        telling = letter && (telling || !ascii || strchr("xobwXOBW", c) == NULL);
    }
    return run >= 2 && telling;
}

/* Whether names such as a1 go up by letter, or else by number. */
static bool ascends(char *const *names, int count)
{
    bool by_letter = true, by_number = true;
    for (int i = 1; i < count; i++) {
        const char *last = names[i - 1], *next = names[i];
        by_letter &= strverscmp(last, next) < 0;
        by_number &= *last != '\0' && *next != '\0' && strverscmp(last + 1, next + 1) <= 0;
    }
    return by_letter || by_number;
}

bool heading_is_header(char *const *fields, int count, int cells)
{
    int wordy = 0, short_names = 0;
    for (int i = 0; i < count; i++) {
        const char *field = fields[i];
        if (heading_is_wordy(field)) {
            wordy++;
        } else if (isalpha((unsigned char)field[0]) && isdigit((unsigned char)field[1])) {
            short_names++;
        } else if (heading_role(field) != COLUMN_NUMBERING) {
            return false;
        }
    }
    /* Names such as a1 and V1 head a column for each cell; fewer of them are moves. */
    if (wordy == 0) {
        return short_names >= cells && count > 1 &&
               ascends(fields + count - short_names, short_names);
    }
    return count > 1 && (short_names == 0 || wordy + short_names >= cells);
}

bool heading_is_title(const char *line)
{
    static const char *const subjects[] = {"positions", "boards", "games", "puzzles"};
    line += strspn(line, " \t,;\"=*[");
    char first[LONGEST_HEADING];
    snprintf(first, sizeof first, "%.*s", (int)strcspn(line, " \t,;:"), line);
    bool like_a_move = strlen(first) <= strlen("Nbxd2+") && strpbrk(first, "12345678") != NULL;
    if (heading_is_wordy(first) && !like_a_move && !is_among(first, "start pass") &&
        (!islower((unsigned char)*first) || heading_role(first) >= COLUMN_MOVES)) {
        /* "position 4453" was meant as one. */
        return heading_role(first) < COLUMN_MOVES || strpbrk(line, "0123456789/") == NULL;
    }
    for (size_t i = 0; i < sizeof subjects / sizeof subjects[0]; i++) {
        if (strcasestr(line, subjects[i]) != NULL) {
            return true;
        }
    }
    return false;
}
