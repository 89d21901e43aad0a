/* Reading one position after another, with the answers that its line gives, without allocating. */
#include "solver/play/parser.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "board/picture.h"
#include "solver/platform/error.h"
#include "solver/platform/sized.h"
#include "solver/search/numbering.h"

/* A result, a score and a mate, beside those for moves and depths. */
enum { MOST_CLAIMS = 3 + CLAIMED_MOVES + CLAIMED_DEPTHS };

static_assert((int)BITSOLVE_LAYOUT_COLUMNS_UP == LAYOUT_COLUMNS_UP, "layouts are numbered alike");

struct bitsolve_parser {
    bitsolve_position position;
    board_reading reading;
    int plies, claim_count;
    bitsolve_claim claims[MOST_CLAIMS];
    board_picture drawn;
    bitsolve_picture picture;
};

bitsolve_status parser_configure(board_reading *reading, const bitsolve_parser_options *options,
                                 bitsolve_error *error)
{
    bitsolve_parser_options own;
    bitsolve_status status = sized_copy(&own, sizeof own, options, error);
    if (status != BITSOLVE_OK) {
        return status;
    }
    if ((unsigned)own.layout > BITSOLVE_LAYOUT_COLUMNS_UP) {
        return error_set(error, BITSOLVE_BAD_OPTION, "the layout must be a bitsolve_layout");
    }
    if (own.claims != 0 && own.claims != 1) {
        return error_set(error, BITSOLVE_BAD_OPTION, "claims must be 0 or 1");
    }
    *reading = (board_reading){.in_file = own.claims, .layout = (board_layout)own.layout};
    return BITSOLVE_OK;
}

static void count_move(void *plies, const void *position, board_move move)
{
    (void)position;
    (void)move;
    ++*(int *)plies;
}

bitsolve_status bitsolve_parser_new(const bitsolve_game *game,
                                    const bitsolve_parser_options *options,
                                    bitsolve_parser **parser, bitsolve_error *error)
{
    *parser = NULL;
    bitsolve_parser *made = calloc(1, sizeof *made);
    if (made == NULL) {
        return error_no_memory(error);
    }
    made->position = (bitsolve_position){game, board_new_positions(&game->board, 1)};
    bitsolve_status status = made->position.state != NULL
                                 ? parser_configure(&made->reading, options, error)
                                 : error_no_memory(error);
    if (status != BITSOLVE_OK) {
        bitsolve_parser_free(made);
        return status;
    }
    made->reading.on_move = count_move;
    made->reading.context = &made->plies;
    *parser = made;
    return BITSOLVE_OK;
}

void bitsolve_parser_free(bitsolve_parser *parser)
{
    if (parser != NULL) {
        free(parser->position.state);
        free(parser);
    }
}

static bitsolve_claim *add_claim(bitsolve_parser *parser, bitsolve_claim_kind kind, int lower,
                                 int upper)
{
    assert(parser->claim_count < MOST_CLAIMS);
    bitsolve_claim *claim = &parser->claims[parser->claim_count++];
    *claim =
        (bitsolve_claim){.kind = kind, .move = BITSOLVE_NO_MOVE, .lower = lower, .upper = upper};
    return claim;
}

static void list_claims(bitsolve_parser *parser, const board_claims *claims)
{
    if (claims->has_result) {
        add_claim(parser, BITSOLVE_CLAIM_RESULT, claims->worst_result, claims->best_result);
    }
    if (claims->has_score) {
        add_claim(parser, BITSOLVE_CLAIM_SCORE, claims->score, claims->score);
    }
    for (int i = 0; i < claims->move_count; i++) {
        int score = claims->moves[i].score;
        add_claim(parser, BITSOLVE_CLAIM_SCORE, score, score)->move =
            move_to_number(parser->position.game, claims->moves[i].move);
    }
    if (claims->mate != 0) {
        add_claim(parser, BITSOLVE_CLAIM_MATE, 0, 0)->depth = claims->mate;
    }
    for (int depth = 0; claims->depths >> depth != 0; depth++) {
        if (claims->depths >> depth & 1) {
            bitsolve_claim *claim = add_claim(parser, BITSOLVE_CLAIM_PERFT, 0, 0);
            claim->depth = depth;
            claim->leaves = claims->leaves[depth];
        }
    }
}

bitsolve_status bitsolve_parser_read(bitsolve_parser *parser, const char *text,
                                     const bitsolve_position **position, bitsolve_error *error)
{
    board_reading *reading = &parser->reading;
    *position = NULL;
    parser->plies = parser->claim_count = 0;
    if (!board_read(&parser->position.game->board, parser->position.state, text, reading)) {
        reading->warning[0] = '\0';
        return error_set(error, BITSOLVE_BAD_POSITION, "%s", reading->error);
    }
    list_claims(parser, &reading->claims);
    *position = &parser->position;
    return BITSOLVE_OK;
}

const bitsolve_claim *bitsolve_parser_claim(const bitsolve_parser *parser, int index)
{
    return index >= 0 && index < parser->claim_count ? &parser->claims[index] : NULL;
}

int bitsolve_parser_plies(const bitsolve_parser *parser)
{
    return parser->plies;
}

const char *bitsolve_parser_warning(const bitsolve_parser *parser)
{
    return parser->reading.warning[0] != '\0' ? parser->reading.warning : NULL;
}

/* Whether the picture is a position only with the side to move, which the next line may give. */
static bool lacks_side(bitsolve_parser *parser)
{
    const bitsolve_position *position;
    char *text = parser->drawn.text, *end = text + strlen(text);
    if (bitsolve_parser_read(parser, text, &position, NULL) == BITSOLVE_OK) {
        return false;
    }
    memcpy(end, " X", sizeof " X");
    bool lacks = bitsolve_parser_read(parser, text, &position, NULL) == BITSOLVE_OK;
    *end = '\0';
    return lacks;
}

const bitsolve_picture *bitsolve_parser_picture(bitsolve_parser *parser, const char *text)
{
    const board *b = &parser->position.game->board;
    board_picture *drawn = &parser->drawn;
    parser->picture = (bitsolve_picture){.text = ""};
    if (!b->game->pictured) {
        return &parser->picture;
    }
    picture_read(b, text, parser->reading.layout, drawn);
    const char *fault = drawn->length > 0 && drawn->fault[0] != '\0' ? drawn->fault : NULL;
    bool may_go_on = drawn->appetite != PICTURE_SETTLED;
    bool must_go_on = drawn->appetite == PICTURE_MUST_GO_ON ||
                      (may_go_on && drawn->length > 0 && fault == NULL && lacks_side(parser));
    parser->picture = (bitsolve_picture){drawn->length, drawn->text, fault, may_go_on, must_go_on};
    return &parser->picture;
}
