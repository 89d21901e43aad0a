#include "cli/input/heading.h"

#include <ctype.h>
#include <string.h>
#include <utf8proc.h>

#include "cli/output/text.h"

enum { LONGEST_HEADING = 64 };

static const char *skip_punctuation(const char *text)
{
    while (ispunct((unsigned char)*text) || isspace((unsigned char)*text)) {
        text++;
    }
    return text;
}

bool heading_equals(const char *one, const char *other)
{
    for (;; one++, other++) {
        one = skip_punctuation(one);
        other = skip_punctuation(other);
        if (tolower((unsigned char)*one) != tolower((unsigned char)*other) || *one == '\0') {
            return *one == *other;
        }
    }
}

bool heading_is_among(const char *heading, const char *names)
{
    for (size_t length; (length = strcspn(names, " ")) > 0; names += strspn(names, " ")) {
        char name[LONGEST_HEADING] = "";
        memcpy(name, names, length);
        if (heading_equals(heading, name)) {
            return true;
        }
        names += length;
    }
    return false;
}

column_role heading_role(const char *heading, int *rank)
{
    static const struct {
        column_role role;
        const char *names;
    } known[] = {
        {COLUMN_POSITION, "position positions pos 局面"},
        {COLUMN_POSITION, "fen sfen epd obf"},
        {COLUMN_POSITION, "board boards 盤面"},
        {COLUMN_POSITION, "moves movelist movesequence sequence transcript 手順 棋譜"},
        {COLUMN_POSITION, "input state"},
        {COLUMN_SIDE, "tomove sidetomove playertomove toplay nextplayer currentplayer"},
        {COLUMN_SIDE, "side mark"},
        {COLUMN_SIDE, "turn"},
        {COLUMN_SCORE, "expected expectedscore"},
        {COLUMN_SCORE, "score"},
        {COLUMN_SCORE, "value eval"},
        {COLUMN_RESULT, "result"},
        {COLUMN_RESULT, "outcome"},
        {COLUMN_PLIES, "plies"},
        {COLUMN_MOVE, "move played"},
        {COLUMN_MOVE, "action"},
        {COLUMN_NUMBERING, "# id index no number row line ply step unnamed0"},
        {COLUMN_NUMBERING, "gameid gamenumber episode round count depth level rating winner"},
    };
    for (int i = 0; i < (int)(sizeof known / sizeof known[0]); i++) {
        if (heading_is_among(heading, known[i].names)) {
            *(rank != NULL ? rank : &(int){0}) = i;
            return known[i].role;
        }
    }
    bool is_id = text_ends_with(heading, "_id") || text_ends_with(heading, " id");
    return is_id ? COLUMN_NUMBERING : COLUMN_OTHER;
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
        bool letter = c < 0 || *utf8proc_category_string(c) == 'L';
        run = letter ? run + 1 : 0;
        telling = letter && (telling || c < 0 || c > 'z' || strchr("xobwXOBW", c) == NULL);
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

static bool is_letter(const char *text)
{
    return isalpha((unsigned char)*text) && text[1] == '\0' && strchr("xobwXOBW", *text) == NULL;
}

bool heading_is_header(const field_list *fields, int cells)
{
    int wordy = 0, short_names = 0, numbers = 0, next = 0;
    for (int i = 0; i < fields->count; i++) {
        const char *field = fields->at[i], *end = field;
        int number = text_take_number(&end);
        if (end != field && *end == '\0' && (number == next || (numbers == 0 && number == 1))) {
            numbers++;
            next = number + 1;
        } else if (heading_is_wordy(field) && strcmp(field, "start") != 0) {
            wordy++;
        } else if (isalpha((unsigned char)field[0]) && isdigit((unsigned char)field[1])) {
            short_names++;
        } else if (*field != '\0' && strcmp(field, "#") != 0 && !is_letter(field)) {
            return false;
        }
    }
    if (numbers > 0) { /* pandas numbers the columns of an array */
        return numbers >= cells && cells > 2;
    }
    /* Names such as a1 and V1 head a column for each cell; fewer of them are moves. */
    return fields->count > 1 &&
           (wordy > 0 ? short_names == 0 || wordy + short_names >= cells
                      : short_names >= cells &&
                            ascends(fields->at + fields->count - short_names, short_names));
}

bool heading_is_title(const char *line)
{
    line += strspn(line, " \t,;\"=*[");
    char first[LONGEST_HEADING];
    snprintf(first, sizeof first, "%.*s", (int)strcspn(line, " \t,;:"), line);
    if (*first == '#') {
        return false;
    }
    if (heading_role(first, NULL) == COLUMN_POSITION) {
        return strpbrk(line, "0123456789/") == NULL; /* "position 4453" was meant as one */
    }
    bool like_a_move = strlen(first) <= strlen("Nbxd2+") && strpbrk(first, "12345678") != NULL;
    return (heading_is_wordy(first) && !islower((unsigned char)*first) && !like_a_move &&
            !heading_is_among(first, "start pass")) ||
           strcasestr(line, "positions") != NULL || strcasestr(line, "boards") != NULL ||
           strcasestr(line, "games") != NULL || strcasestr(line, "puzzles") != NULL;
}
