#include "cli/input/values.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cli/input/heading.h"
#include "cli/output/answer.h"

enum { EXACT_DIGITS = 15, LARGEST_SCORE = 1000000, MOST_CELLS = 19 * 19 };

static const char digits[] = "0123456789";

static const bitsolve_position *parse(const cli_source *source, const char *text)
{
    const bitsolve_position *position;
    bitsolve_parser_read(source->parser, text, &position, NULL);
    return position;
}

value_kind value_probe(const cli_source *source, const char *text)
{
    bool reads = *text != '\0' && parse(source, text) != NULL;
    int moves = *text != '\0' ? bitsolve_parser_plies(source->parser) : 0;
    if (reads) {
        return moves == 0                        ? VALUE_BOARD
               : moves == 1 || strlen(text) <= 2 ? VALUE_SLIGHT
                                                 : VALUE_MOVES;
    }
    /* Dates and fractions start with digits too. */
    bool is_drawn = strspn(text, "XOxo.-_/") > strlen("...") && strpbrk(text, "XOxo") != NULL;
    return is_drawn || (moves >= 2 && strpbrk(text, "-./:") == NULL) ? VALUE_FLAWED : VALUE_OTHER;
}

int value_empties(const bitsolve_position *position)
{
    int8_t cells[MOST_CELLS];
    size_t size = bitsolve_position_cells(position, cells, MOST_CELLS);
    int count = 0;
    for (size_t i = 0; i < size && i < MOST_CELLS; i++) {
        count += cells[i] == 0;
    }
    return count;
}

bool value_read_score(const cli_source *source, const char *text, int *score)
{
    char plain[TEXT_NUMBER], *end;
    snprintf(plain, sizeof plain, "%s", text);
    plain[strcspn(plain, ",")] = strchr(plain, ',') != NULL ? '.' : '\0';
    double number = strtod(plain, &end);
    if (end == plain || text[end - plain] != '\0' || !(fabs(number) < LARGEST_SCORE) ||
        number != floor(number)) {
        return false;
    }
    /* Where a game's notation takes a score, it knows their range. */
    snprintf(plain, sizeof plain, "start %d", *score = (int)number);
    return parse(source, plain) != NULL || parse(source, "start 0") == NULL;
}

void value_undo_number(cli_source *source, char *text, source_item *item)
{
    size_t whole = strspn(text, digits);
    if (whole == 0 || (text[whole] != '.' && text[whole] != ',')) {
        return;
    }
    size_t places = strspn(text + whole + 1, digits);
    const char *power = text + whole + 1 + places;
    if (whole <= EXACT_DIGITS && strcmp(text + whole, ".0") == 0) {
        text[whole] = '\0';
    } else if (whole == 1 && (text_accept(&power, "e+") || text_accept(&power, "e")) &&
               isdigit((unsigned char)*power)) {
        size_t moved = (size_t)text_take_number(&power);
        if (*power == '\0' && moved <= places && moved < EXACT_DIGITS &&
            strspn(text + 2 + moved, "0") == places - moved) {
            memmove(text + 1, text + 2, moved);
            text[1 + moved] = '\0';
        } else if (moved > 0) { /* Otherwise it is the first of a board's cells. */
            source_fault(source, item,
                         "a spreadsheet has rounded these moves as a number: format the column as "
                         "text, and enter them again");
        }
    }
}

void value_join_digits(char *text)
{
    size_t length = 0;
    while (isdigit((unsigned char)text[length]) && text[length + 1] == ' ') {
        length += 2;
    }
    bool spaced = isdigit((unsigned char)text[length]) && text[length + 1] == '\0';
    for (size_t i = 1; spaced && i < length; i += 2) {
        text[i] = ',';
    }
}

/* 0 for the side that begins the game, 1 for the other, or -1. */
static int read_side(const bitsolve_position *start, const char *text)
{
    char *end;
    double number = strtod(text, &end);
    if (*end == '\0') {
        return number == 1 ? 0 : number == 2 || number == -1 ? 1 : -1;
    }
    bool has_stones = bitsolve_position_cells(start, NULL, 0) > 0;
    for (int side = 0; side < 2; side++) {
        const char *name = bitsolve_position_side_name(start, side);
        if (heading_equals(text, name) || heading_equals(text, (char[]){*name, '\0'}) ||
            heading_equals(text, side == 0 ? "first" : "second") ||
            (has_stones &&
             heading_is_among(text, side == 0 ? "x × ✕ ● black b" : "o ○ 〇 ◯ white w"))) {
            return side;
        }
    }
    return -1;
}

bool value_counts_turns(cli_source *source, const char *text, const char *turn, source_item *item)
{
    const bitsolve_position *position = parse(source, "start");
    int start = position != NULL ? value_empties(position) : 0, number = text_take_number(&turn);
    if ((*turn != '\0' && strcmp(turn, ".0") != 0) || (position = parse(source, text)) == NULL) {
        return false;
    }
    int listed = bitsolve_parser_plies(source->parser);
    int plies = listed > 0 ? listed : start - value_empties(position);
    if (number == 2 && plies == 2 && listed == 0) {
        source_fault(source, item,
                     "turn 2 may be a side or a count of moves: head the column to_move or ply");
    }
    return number == plies || number == plies + 1;
}

void value_take_side(cli_source *source, char *text, const char *side, source_item *item)
{
    char quoted[TEXT_QUOTE], name[TEXT_QUOTE];
    const bitsolve_position *position = parse(source, "start");
    int wanted = position != NULL ? read_side(position, side) : -1;
    text_quote(quoted, side);
    if (wanted < 0) {
        source_fault(source, item, "'%s' is not a side to move: write its name, or 1 or 2", quoted);
        return;
    }
    snprintf(name, sizeof name, "%s", bitsolve_position_side_name(position, wanted));
    /* A board may need it: as it is written, or else as a mark. */
    const char *forms[] = {(*side & 0x80) != 0 || isalpha((unsigned char)*side) ? quoted : NULL,
                           wanted == 0 ? "X" : "O"};
    size_t length = strlen(text);
    for (int i = 0; i < 2; i++) {
        if (forms[i] != NULL && sprintf(text + length, " %s", forms[i]) > 0 &&
            (position = parse(source, text)) != NULL &&
            bitsolve_parser_plies(source->parser) == 0 &&
            strcmp(bitsolve_position_to_move(position), name) == 0) {
            return;
        }
    }
    text[length] = '\0';
    position = parse(source, text);
    if (position != NULL && strcmp(bitsolve_position_to_move(position), name) != 0) {
        source_fault(source, item,
                     "the side to move is given as '%s', but in this position it is %s", quoted,
                     bitsolve_position_to_move(position));
    }
}

void value_take_score(cli_source *source, const char *score, source_item *item)
{
    char quoted[TEXT_QUOTE];
    item->expected.has_score = value_read_score(source, score, &item->expected.score);
    if (!item->expected.has_score) {
        source_fault(source, item, "'%s' is not a score in this game", text_quote(quoted, score));
    }
}

void value_take_result(cli_source *source, const char *result, source_item *item)
{
    for (int known = BITSOLVE_LOSS; known <= BITSOLVE_UNKNOWN; known++) {
        if (strcasecmp(result, answer_result_name(known)) == 0) {
            item->expected.has_result = known != BITSOLVE_UNKNOWN;
            item->expected.result = known;
            return;
        }
    }
    /* This holds only up to the length that was asked for, so it claims nothing. */
    if (strcasecmp(result, "no_mate") == 0 &&
        (bitsolve_game_describe(source->game)->abilities & BITSOLVE_CAN_MATE) != 0) {
        return;
    }
    char quoted[TEXT_QUOTE];
    source_fault(source, item,
                 "'%s' is not a result: write win, draw or loss, for the side to move",
                 text_quote(quoted, result));
}

void value_take_plies(cli_source *source, const char *plies, source_item *item)
{
    char quoted[TEXT_QUOTE], *end;
    double number = strtod(plies, &end);
    if (*end != '\0' || number != floor(number) || fabs(number) > LARGEST_SCORE) {
        source_fault(source, item, "'%s' is not a number of plies", text_quote(quoted, plies));
        return;
    }
    item->expected.has_plies = true;
    item->expected.plies = (int)number;
}
