/* The text and the drawing of a user's game, with defaults for what its rules leave out. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#include "solver/games/rules/rules.h"

static const char SEPARATORS[] = ", \t\r\n";

void rules_write_state(const game_rules *r, const void *state, char text[BOARD_TEXT])
{
    text[0] = '\0';
    if (r->user.write_state != NULL) {
        r->user.write_state(r->user.context, state, text, BOARD_TEXT);
        text[BOARD_TEXT - 1] = '\0';
        return;
    }
    char *end = stpcpy(text, "0x");
    for (size_t i = 0; i < r->user.state_size; i++) {
        end += snprintf(end, 3, "%02x", ((const uint8_t *)state)[i]);
    }
}

static bool read_bytes(const game_rules *r, const char *text, uint8_t *bytes)
{
    if (r->user.write_state != NULL || strlen(text) != 2 + 2 * r->user.state_size) {
        return false;
    }
    for (size_t i = 0; i < r->user.state_size; i++) {
        char digits[] = {text[2 + 2 * i], text[3 + 2 * i], '\0'};
        bytes[i] = (uint8_t)strtoul(digits, NULL, 16);
    }
    return true;
}

/* A reader made of sscanf overlooks what follows a state, so the state is written out again. */
bool rules_read_state(const game_rules *r, const char *text, rules_state *state)
{
    *state = (rules_state){{0}};
    if (r->user.read_state != NULL ? !r->user.read_state(r->user.context, state->words, text)
                                   : !read_bytes(r, text, (uint8_t *)state->words)) {
        return false;
    }
    char again[BOARD_TEXT];
    rules_write_state(r, state->words, again);
    return strcasecmp(again, text) == 0;
}

bool rules_write_move(const game_rules *r, bitsolve_move move, char text[BOARD_MOVE_TEXT])
{
    char whole[4 * BOARD_MOVE_TEXT] = "";
    if (r->user.write_move != NULL) {
        r->user.write_move(r->user.context, move, whole, sizeof whole - 1);
    } else {
        snprintf(whole, sizeof whole, "%d", (int)move);
    }
    snprintf(text, BOARD_MOVE_TEXT, "%.*s", BOARD_MOVE_TEXT - 1, whole);
    return whole[0] != '\0' && whole[strcspn(text, SEPARATORS)] == '\0';
}

static void write_move(const board *b, board_move move, char text[BOARD_MOVE_TEXT])
{
    rules_write_move(rules_of_board(b), move, text);
}

static bool is_sound(const game_rules *r, const void *state, board_reading *reading)
{
    bitsolve_error error;
    rules_examine_briefly(r, state);
    return rules_status(r, &error) == BITSOLVE_OK || reading_fail(reading, "%s", error.message);
}

/* The one legal move that this word names; failing that, the one that it names but for case. */
static bool read_move(const board *b, const void *position, const char **cursor, board_move *move,
                      board_reading *reading)
{
    const game_rules *r = rules_of_board(b);
    const char *word = *cursor;
    size_t length = strcspn(word, SEPARATORS);
    bitsolve_moves legal;
    char known[READING_MESSAGE / 2] = "";
    int exact = 0, alike = 0;
    for (int i = 0, count = rules_moves(r, position, &legal); i < count; i++) {
        char text[BOARD_MOVE_TEXT];
        rules_write_move(r, legal.moves[i], text);
        if (strlen(text) == length && strncasecmp(text, word, length) == 0) {
            bool same = strncmp(text, word, length) == 0;
            *move = same || exact == 0 ? legal.moves[i] : *move;
            exact += same;
            alike++;
        }
        size_t used = strlen(known);
        if (strstr(known, " ...") == NULL) {
            snprintf(known + used, sizeof known - used, " %s",
                     used + 2 * sizeof text < sizeof known ? text : "...");
        }
    }
    if (exact != 1 && alike != 1) {
        return reading_fail(reading, "%s; the legal moves are%s",
                            alike == 0 ? "it is not legal" : "it names several moves", known);
    }
    *cursor += length;
    rules_state child = state_load(r, position);
    r->user.play(r->user.context, child.words, *move);
    return is_sound(r, child.words, reading);
}

static bool accept_word(const char **cursor, const char *word)
{
    const char *after = *cursor;
    bool found = reading_accept(&after, word) && (*after == '\0' || isspace((uint8_t)*after));
    *cursor = found ? reading_skip_space(after) : *cursor;
    return found;
}

/* Reads a state, and leaves *cursor at any moves that follow it after the word "moves". */
static bool read_state(const game_rules *r, const char **cursor, rules_state *state)
{
    const char *moves = strstr(*cursor, " moves ");
    size_t length = moves != NULL ? (size_t)(moves - *cursor) : strlen(*cursor);
    while (length > 0 && isspace((uint8_t)(*cursor)[length - 1])) {
        length--;
    }
    char text[BOARD_TEXT];
    snprintf(text, sizeof text, "%.*s", (int)(length < sizeof text ? length : 0), *cursor);
    if (text[0] == '\0' || !rules_read_state(r, text, state)) {
        return false;
    }
    *cursor = moves != NULL ? moves + strlen(" moves ") : *cursor + length;
    return true;
}

static bool refuse_state(const game_rules *r, const char *cause, board_reading *reading)
{
    char example[BOARD_TEXT];
    rules_write_state(r, r->start.words, example);
    return r->user.write_state != NULL && r->user.read_state == NULL
               ? reading_fail(reading, "%s is given only by moves: it has no read_state",
                              r->game.name)
               : reading_fail(reading, "%s; a state is written like '%.80s'", cause, example);
}

/* "[start] MOVES" or "[state] STATE [moves MOVES]". `position` is the start. */
static bool read_position(const board *b, void *position, const char *text, board_reading *reading)
{
    const game_rules *r = rules_of_board(b);
    if (accept_word(&text, "start")) {
        accept_word(&text, "moves");
        return board_read_moves(b, position, text, reading);
    }
    bool stated = accept_word(&text, "state");
    const char *moves = text;
    rules_state state, played = r->start;
    if (!read_state(r, &moves, &state)) {
        if (stated) {
            return refuse_state(r, "it is no state", reading);
        }
        return board_read_moves(b, position, text, reading) ||
               (r->user.read_state != NULL && strncmp(reading->error, "move 1 ", 7) == 0 &&
                refuse_state(r, reading->error, reading));
    }
    if (!stated && board_read_moves(b, played.words, text, &(board_reading){0})) {
        return reading_fail(reading, "it is both a state and a list of moves: put the word 'state' "
                                     "or 'start' before it");
    }
    board_copy(b, position, state.words);
    return is_sound(r, position, reading) && board_read_moves(b, position, moves, reading);
}

static void write_position(const board *b, const void *position, char text[BOARD_TEXT])
{
    rules_write_state(rules_of_board(b), position, text);
}

static void start(const board *b, void *position)
{
    board_copy(b, position, rules_of_board(b)->start.words);
}

static const char *side_name(const board *b, const void *position, board_side side)
{
    (void)position;
    return rules_of_board(b)->sides[side];
}

/* Whether anything is on the cell. */
static bool write_cell(const game_rules *r, const void *position, int cell, char text[4])
{
    text[0] = '\0';
    r->user.write_cell(r->user.context, position, cell, text, 4);
    text[strcmp(text, ".") == 0 ? 0 : 3] = '\0';
    return text[0] != '\0';
}

static void draw(const board *b, const void *position, board_diagram *diagram)
{
    const game_rules *r = rules_of_board(b);
    diagram->width = b->shape.width;
    diagram->height = b->shape.height;
    for (int cell = 0; cell < diagram->width * diagram->height; cell++) {
        write_cell(r, position, cell, diagram->cells[cell].text);
    }
    if (diagram->width == 0 || r->user.write_state != NULL) {
        rules_write_state(r, position, diagram->note);
    }
}

static bool fills(const game_rules *r, const void *position, bitsolve_move move, int cell)
{
    char text[4];
    rules_state child = state_load(r, position);
    r->user.play(r->user.context, child.words, move);
    return write_cell(r, child.words, cell, text);
}

/* The rules don't say where a move lands, so this is an empty cell that no other move fills. */
static int move_cell(const board *b, const void *position, board_move move)
{
    const game_rules *r = rules_of_board(b);
    bitsolve_moves legal;
    int count = rules_moves(r, position, &legal);
    for (int cell = 0; cell < b->shape.width * b->shape.height; cell++) {
        char text[4];
        bool own = !write_cell(r, position, cell, text) && fills(r, position, move, cell);
        for (int i = 0; own && i < count; i++) {
            own = legal.moves[i] == move || !fills(r, position, legal.moves[i], cell);
        }
        if (own) {
            return cell;
        }
    }
    return -1;
}

static int symmetries(const board_shape *shape)
{
    return shape->variant;
}

const board_game rules_notation = {
    .name = "rules",
    .start = start,
    .read = read_position,
    .write = write_position,
    .read_move = read_move,
    .write_move = write_move,
    .side_name = side_name,
    .draw = draw,
    .move_cell = move_cell,
    .symmetries = symmetries,
};
