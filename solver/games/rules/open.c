/* Opening a user's rules as a game: checking the struct, and giving it a board and an adapter. */
#include <stdio.h>
#include <stdlib.h>

#include "solver/api/position.h"
#include "solver/games/rules/engine.h"
#include "solver/platform/error.h"
#include "solver/platform/shared_object.h"
#include "solver/platform/sized.h"

static board_side to_move(const board *b, const void *position)
{
    return (board_side)rules_side(rules_of_board(b), position);
}

/* Its callers count on a move, so after a fault the game is over. */
static int sound_score(const game_rules *r, const void *position)
{
    bitsolve_moves legal;
    int score = rules_score(r, position);
    return score == BITSOLVE_PLAYING && rules_moves(r, position, &legal) == 0 ? 0 : score;
}

static board_verdict judge(const board *b, const void *position)
{
    int score = sound_score(rules_of_board(b), position);
    return score == BITSOLVE_PLAYING ? VERDICT_PLAYING : (board_verdict)score_result(score);
}

static int list_moves(const board *b, const void *position, board_move *moves)
{
    const game_rules *r = rules_of_board(b);
    bitsolve_moves legal;
    int count = rules_score(r, position) == BITSOLVE_PLAYING ? rules_moves(r, position, &legal) : 0;
    memcpy(moves, legal.moves, (size_t)count * sizeof *moves);
    return count;
}

static void play(const board *b, void *position, board_move move)
{
    const bitsolve_rules *user = &rules_of_board(b)->user;
    user->play(user->context, position, move);
}

static board_key key(const board *b, const void *position)
{
    board_key bytes = {{0}};
    memcpy(&bytes, position, b->ops->position_size);
    return bytes;
}

static void transform(const board *b, void *position, int symmetry)
{
    const bitsolve_rules *user = &rules_of_board(b)->user;
    if (symmetry != 0) {
        user->transform(user->context, position, symmetry);
    }
}

static score_range range(const board *b, const void *position)
{
    const game_rules *r = rules_of_board(b);
    int score = sound_score(r, position);
    int most = r->scoring.by_distance ? distance_make(1, 1) : r->user.max_score;
    return score == BITSOLVE_PLAYING ? (score_range){-most, most} : (score_range){score, score};
}

static int plies(const board *b, const void *position, int score)
{
    const game_rules *r = rules_of_board(b);
    if (rules_score(r, position) != BITSOLVE_PLAYING) {
        return r->scoring.by_distance || score == 0 ? 0 : -1;
    }
    return r->scoring.by_distance ? distance_plies(score) : -1;
}

static bitsolve_status fault(const bitsolve_game *game, const void *position, bitsolve_error *error)
{
    if (position != NULL) {
        rules_examine_briefly(rules_of(game), position);
    }
    return rules_status(rules_of(game), error);
}

static void release(bitsolve_game *game)
{
    shared_object_close(rules_of(game)->library);
}

static const bitsolve_family family = {
    .name = "rules",
    .sizes = "./NAME.so",
    .summary = "a game of your own",
    .abilities = BITSOLVE_CAN_SOLVE | BITSOLVE_CAN_COUNT | BITSOLVE_CAN_STORE,
    .style = "text",
};

static bool is_name(const char *name)
{
    static const char allowed[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_:.";
    size_t length = name != NULL ? strspn(name, allowed) : 0;
    return length > 0 && length < BOARD_NAME_TEXT && name[length] == '\0';
}

static bool has_grid(const bitsolve_rules *u)
{
    return u->width > 0 && u->width <= BOARD_MAX_SIDE && u->height > 0 &&
           u->height <= BOARD_MAX_SIDE && u->width * u->height <= BOARD_MAX_CELLS;
}

/* What the struct lacks, or NULL. */
static const char *find_need(const bitsolve_rules *u)
{
    const struct {
        bool holds;
        const char *need;
    } needs[] = {
        {is_name(u->name), "a name of 1 to 39 letters, digits and \"-_:.\""},
        {u->state_size > 0 && u->state_size <= BITSOLVE_MAX_STATE, "a state_size from 1 to 128"},
        {u->to_move != NULL, "a function to_move"},
        {u->outcome != NULL, "a function outcome"},
        {u->moves != NULL, "a function moves"},
        {u->play != NULL, "a function play"},
        {u->max_score >= 0 && u->max_score <= BITSOLVE_MAX_SCORE, "a max_score from 0 to 10000"},
        {u->bank == NULL || u->max_score > 0, "a max_score, since they have a bank"},
        {u->symmetries >= 0 && u->symmetries <= RULES_MAX_SYMMETRIES, "at most 64 symmetries"},
        {u->transform != NULL ? u->symmetries > 0 : u->symmetries <= 1,
         "both symmetries and transform, or neither"},
        {u->read_state == NULL || u->write_state != NULL,
         "write_state, since they have read_state"},
        {u->write_cell != NULL ? has_grid(u) : u->width == 0 && u->height == 0,
         "write_cell with a width and height of 1 to 361 cells in all, or none of them"},
        {(u->index != NULL) == (u->index_size > 0) && (u->index != NULL) == (u->state_at != NULL),
         "all of index_size, index and state_at, or none"},
    };
    for (size_t i = 0; i < sizeof needs / sizeof needs[0]; i++) {
        if (!needs[i].holds) {
            return needs[i].need;
        }
    }
    return NULL;
}

static void make_game(game_rules *r)
{
    const bitsolve_rules *user = &r->user;
    bool keyed = user->state_size <= sizeof(board_key);
    r->ops = (board_ops){"rules",
                         .position_size = user->state_size,
                         .to_move = to_move,
                         .judge = judge,
                         .moves = list_moves,
                         .play = play,
                         .key = keyed ? key : NULL,
                         .transform = transform};
    r->scoring = (game_scoring){range, plies, .by_distance = user->max_score == 0};
    r->adapter = (game_adapter){family,
                                &rules_notation,
                                .scoring = &r->scoring,
                                .engine = &rules_engine,
                                .distances = user->index != NULL ? &rules_by_index : &rules_by_key,
                                .fault = fault,
                                .release = release};
    board_shape shape = {user->width, user->height, .variant = user->symmetries};
    r->game = (bitsolve_game){&r->adapter,
                              {&rules_notation, &r->ops, .shape = shape},
                              .info = {&r->adapter.family, family.abilities, user->width,
                                       user->height, .max_legal_moves = BITSOLVE_MAX_MOVES,
                                       .symmetries = keyed ? user->symmetries : 0,
                                       .key_bits = keyed ? 8 * (int)user->state_size : 0}};
    snprintf(r->game.name, sizeof r->game.name, "%s", user->name);
    for (int side = 0; side < 2; side++) {
        const char *usual = side == 0 ? "First" : "Second";
        snprintf(r->sides[side], RULES_SIDE_TEXT, "%s",
                 user->sides[side] != NULL ? user->sides[side] : usual);
    }
}

static void make_start(game_rules *r)
{
    alignas(16) uint8_t room[4 * BITSOLVE_MAX_STATE] = {0};
    if (r->user.start != NULL) {
        r->user.start(r->user.context, room);
    }
    r->start = state_load(r, room);
    if (rules_side(r, r->start.words) != 0) {
        rules_blame(r, r->start.words, "to_move must be 0 at the start");
    }
    /* It is so if, taken to be so, the start has no other image. */
    r->symmetric_start = true;
    r->symmetric_start =
        rules_examine(r, r->start.words) && rules_class(r, r->start.words, NULL) == 1;
}

bitsolve_status bitsolve_game_from_rules(const bitsolve_rules *rules, bitsolve_game **game,
                                         bitsolve_error *error)
{
    *game = NULL;
    bitsolve_rules user;
    bitsolve_status status = sized_copy(&user, sizeof user, rules, error);
    if (status != BITSOLVE_OK) {
        return status;
    }
    const char *need = find_need(&user);
    if (need != NULL) {
        return error_set(error, BITSOLVE_BAD_RULES, "the rules need %s", need);
    }
    game_rules *r = calloc(1, sizeof *r);
    if (r == NULL) {
        return error_no_memory(error);
    }
    r->user = user;
    r->user.symmetries = user.symmetries > 0 ? user.symmetries : 1;
    r->words = (int)(user.state_size + 7) / 8;
    r->fault = &r->first_fault;
    make_game(r);
    make_start(r);
    status = rules_status(r, error);
    if (status != BITSOLVE_OK) {
        free(r);
        return status;
    }
    *game = &r->game;
    return BITSOLVE_OK;
}

bitsolve_status bitsolve_game_load(const char *path, bitsolve_game **game, bitsolve_error *error)
{
    *game = NULL;
    if (strchr(path, '/') == NULL) {
        return error_set(error, BITSOLVE_BAD_GAME, "the path must hold a slash, as in ./%s", path);
    }
    void *library;
    const void *rules;
    bitsolve_status status =
        shared_object_open(path, "bitsolve_game_rules", &library, &rules, error);
    if (status == BITSOLVE_OK &&
        (status = bitsolve_game_from_rules(rules, game, error)) != BITSOLVE_OK) {
        shared_object_close(library);
        return error != NULL ? error_set(error, status, "%s: %s", path, error->message) : status;
    }
    if (status == BITSOLVE_OK) {
        ((game_rules *)*game)->library = library;
    }
    return status;
}

bool rules_are_behind(const bitsolve_game *game)
{
    return game->adapter->engine == &rules_engine;
}

bitsolve_status bitsolve_position_from_state(const bitsolve_game *game, const void *state,
                                             bitsolve_position **position, bitsolve_error *error)
{
    *position = NULL;
    if (!rules_are_behind(game)) {
        return error_set(error, BITSOLVE_UNSUPPORTED, "%s is built in", game->name);
    }
    bitsolve_status status = fault(game, state, error);
    if (status == BITSOLVE_OK && (*position = position_new(game, state)) == NULL) {
        return error_no_memory(error);
    }
    return status;
}

const void *bitsolve_position_state(const bitsolve_position *position)
{
    return rules_are_behind(position->game) ? position->state : NULL;
}
