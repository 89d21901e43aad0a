/* Tables of a user's game. They hold its unfinished positions: by its index, or under their bytes.
 */
#include "board/bits/random.h"
#include "solver/database/distances_sink.h"
#include "solver/games/rules/engine.h"
#include "solver/platform/error.h"

enum { FINGERPRINT_PLIES = 1 << 14, LONGEST_GAME = 256 };

/* A hash of seeded games. It is part of the file format, and so must never change. */
static uint64_t fingerprint(const bitsolve_game *game)
{
    const game_rules *r = rules_of(game);
    random_state random = {0}, hash = {(uint64_t)r->user.max_score};
    rules_state state = r->start;
    for (int ply = 0, length = 0; ply < FINGERPRINT_PLIES; ply++) {
        bitsolve_moves legal;
        rules_state least = state;
        rules_canonical(r, least.words);
        int score = rules_score(r, state.words);
        int count = score == BITSOLVE_PLAYING ? rules_moves(r, state.words, &legal) : 0;
        uint64_t index = r->user.index != NULL ? r->user.index(r->user.context, least.words) : 0;
        const uint64_t facts[] = {(uint32_t)score, count, rules_side(r, state.words), index};
        for (int i = 0; i < 4 + r->words; i++) {
            hash.counter = random_next(&hash) ^ (i < 4 ? facts[i] : least.words[i - 4]);
        }
        if (count > 0 && ++length < LONGEST_GAME) {
            r->user.play(r->user.context, state.words, legal.moves[random_below(&random, count)]);
        } else {
            state = r->start;
            length = 0;
        }
    }
    return random_next(&hash);
}

static bitsolve_status solve(const bitsolve_game *game, int layer, const table_file *file,
                             distance_sink *sink, bitsolve_limits *limits, bitsolve_error *error)
{
    (void)layer, (void)file;
    rules_solution s;
    solution_open(&s, rules_of(game));
    round_log log;
    s.log = &log;
    uint64_t rules_hash = fingerprint(game) + s.r->user.index_size * RULES_MAX_WORDS + s.r->words;
    bitsolve_status status = round_log_open(&log, sink->draft, rules_hash, error);
    status = status == BITSOLVE_OK ? solution_extend(&s, s.r->start.words, limits, error) : status;
    if (status == BITSOLVE_OK && s.solved == 0) {
        status = error_set(error, BITSOLVE_UNSUPPORTED, "%s is over at its start", game->name);
    }
    if (status == BITSOLVE_OK) {
        distance_layer solved = {s.score_count, s.scores, (const uint8_t *)s.positions.states};
        status = distances_store(sink, &solved, error);
    }
    round_log_close(&log, status == BITSOLVE_CANCELLED || status == BITSOLVE_TIME_LIMIT ||
                              status == BITSOLVE_IO_ERROR);
    solution_clear(&s);
    return status;
}

static int key_bytes(const bitsolve_game *game)
{
    return rules_of(game)->words * (int)sizeof(uint64_t);
}

static void pack(const bitsolve_game *game, const void *position, uint8_t *key)
{
    rules_state state = state_load(rules_of(game), position);
    rules_canonical(rules_of(game), state.words);
    memcpy(key, state.words, (size_t)key_bytes(game));
}

static bool unpack(const bitsolve_game *game, const uint8_t *key, void *position)
{
    board_copy(&game->board, position, key);
    return true;
}

const distance_index rules_by_key = {NUMBERING_KEYS, fingerprint, key_bytes,
                                     pack,           unpack,      .solve = solve};

typedef struct {
    const game_rules *r;
} own_index;

static void prepare(void *index, const bitsolve_game *game)
{
    ((own_index *)index)->r = rules_of(game);
}

static int layers(const void *index)
{
    (void)index;
    return 1;
}

static uint64_t entries(const void *index, int layer)
{
    (void)layer;
    return ((const own_index *)index)->r->user.index_size;
}

/* A state that play does not reach may have the index of one that it does. */
static bool locate(const void *index, const void *position, distance_place *place)
{
    const game_rules *r = ((const own_index *)index)->r;
    rules_state state = state_load(r, position);
    rules_canonical(r, state.words);
    *place = (distance_place){0, r->user.index(r->user.context, state.words)};
    return rules_index_holds(r, state.words, place->entry);
}

static bool unrank(const void *index, distance_place place, void *position)
{
    const game_rules *r = ((const own_index *)index)->r;
    memset(position, 0, r->user.state_size);
    r->user.state_at(r->user.context, position, place.entry);
    return true;
}

const distance_index rules_by_index = {
    NUMBERING_OWN,      fingerprint,      .size = sizeof(own_index),
    .prepare = prepare, .layers = layers, .entries = entries,
    .locate = locate,   .unrank = unrank, .solve = solve};
