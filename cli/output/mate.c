#include "cli/output/mate.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "cli/output/text.h"

bool mate_is_found(const bitsolve_mate *mate)
{
    return mate->outcome == BITSOLVE_MATE_WIN || mate->outcome == BITSOLVE_MATE_LOSS;
}

int mate_signed_moves(const bitsolve_mate *mate)
{
    int pairs = mate->within / 2;
    return mate->outcome == BITSOLVE_MATE_WIN ? pairs + 1 : -pairs;
}

char *mate_line_text(const bitsolve_mate *mate, bool printed)
{
    size_t size = bitsolve_mate_line_text(mate, printed, NULL, 0) + 1;
    char *line = malloc(size);
    if (line != NULL) {
        bitsolve_mate_line_text(mate, printed, line, size);
    }
    return line;
}

static const char *first_move(const bitsolve_mate *mate, char text[TEXT_MOVE_ROOM])
{
    if (mate->plies == 0) {
        return NULL;
    }
    bitsolve_move_text(mate->position, mate->line[0], text, TEXT_MOVE_ROOM);
    return text;
}

/* A mate that may not be the shortest does not answer a question about the shortest. */
static const char *result_name(const bitsolve_mate *mate, mate_style style)
{
    static const char *const names[] = {[BITSOLVE_MATE_UNKNOWN] = "unknown",
                                        [BITSOLVE_MATE_NONE] = "no_mate",
                                        [BITSOLVE_MATE_WIN] = "win",
                                        [BITSOLVE_MATE_LOSS] = "loss"};
    return mate_is_found(mate) && !mate->shortest && !style.any ? "unknown" : names[mate->outcome];
}

void mate_add_fields(cli_row *row, const bitsolve_mate *mate, mate_style style)
{
    char best[TEXT_MOVE_ROOM];
    char *line = mate_line_text(mate, false);
    if (line == NULL) {
        output_fail(row->out, ENOMEM);
    }
    bool bounded = style.any ? mate->outcome == BITSOLVE_MATE_UNKNOWN : !mate->shortest;
    row_position(row, mate->position);
    row_text(row, "result", result_name(mate, style));
    row_null(row, "score");
    row_integer_if(row, "plies", mate->shortest, mate->within);
    row_text(row, "best", first_move(mate, best));
    row_integer(row, "nodes", (int64_t)mate->nodes);
    row_seconds(row, "seconds", mate->seconds);
    row_text(row, "source", mate->source);
    row_integer_if(row, "mate", mate->shortest, mate_signed_moves(mate));
    row_integer_if(row, "no_mate_within", bounded, mate->none_within);
    row_words(row, "best_line", mate_is_found(mate) ? line : NULL);
    if (mate_is_found(mate) && !mate->shortest) {
        row_integer(row, "mate_within", mate_signed_moves(mate));
    }
    free(line);
}

void mate_add_moves(cli_row *row, const bitsolve_mate *mate, mate_style style)
{
    char move[TEXT_MOVE_ROOM];
    row_open_list(row, "moves");
    for (size_t i = 0; i < mate->move_count; i++) {
        const bitsolve_mate *part = mate->moves[i];
        row_open_object(row, NULL);
        row_text(row, "move", first_move(part, move));
        row_text(row, "result", mate_is_found(part) ? "win" : "unknown");
        row_integer_if(row, "mate", part->shortest, mate_signed_moves(part));
        row_integer_if(row, "plies", part->shortest, part->within);
        row_close(row);
    }
    row_close(row);
    row_open_list(row, "best_moves");
    for (size_t i = 0; i < mate->move_count; i++) {
        const bitsolve_mate *part = mate->moves[i];
        if (mate_is_found(part) &&
            (style.any || (mate->shortest && part->within == mate->within))) {
            row_text(row, NULL, first_move(part, move));
        }
    }
    row_close(row);
}

static void describe_absence(const bitsolve_mate *mate, mate_style style, char words[MATE_WORDS])
{
    bool unknown = mate->outcome == BITSOLVE_MATE_UNKNOWN;
    int length = snprintf(words, MATE_WORDS, "%sno mate%s for %s", unknown ? "unknown: " : "",
                          mate->checks_only ? " by checks" : "",
                          style.any || style.tsume ? bitsolve_position_to_move(mate->position)
                                                   : "either side");
    if (unknown && mate->none_within == 0) {
        snprintf(words, MATE_WORDS, "unknown");
    } else if (style.any && !unknown) {
        snprintf(words + length, MATE_WORDS - length, " of any length");
    } else {
        snprintf(words + length, MATE_WORDS - length, " within %d move%s", mate->none_within,
                 text_plural(mate->none_within));
    }
}

void mate_describe(const bitsolve_mate *mate, mate_style style, char words[MATE_WORDS])
{
    const char *side = bitsolve_position_to_move(mate->position);
    const char *verb = mate->outcome == BITSOLVE_MATE_WIN ? "mates" : "is mated";
    const char *unit = mate->within == 1 ? "ply" : "plies";
    int moves = abs(mate_signed_moves(mate));
    if (!mate_is_found(mate)) {
        describe_absence(mate, style, words);
    } else if (mate->within == 0) {
        snprintf(words, MATE_WORDS, "game over: %s %s", side,
                 mate->in_check ? "is mated" : "has no legal move, and has lost");
    } else if (mate->shortest || style.any) {
        snprintf(words, MATE_WORDS, "%s to move %s in %s%d (%d %s)", side, verb,
                 mate->shortest ? "" : "at most ", moves, mate->within, unit);
    } else {
        snprintf(words, MATE_WORDS,
                 "unknown: %s to move %s in at most %d (%d %s), but not within %d", side, verb,
                 moves, mate->within, unit, mate->none_within);
    }
}

void mate_print_moves(cli_output *out, const bitsolve_mate *mate, mate_style style)
{
    for (size_t i = 0; i < mate->move_count; i++) {
        bitsolve_mate first = *mate->moves[i];
        char move[2 * TEXT_MOVE_ROOM];
        first.plies = 1;
        bitsolve_mate_line_text(&first, true, move, sizeof move);
        const char *after_number = strrchr(move, ' ');
        output_print(out, "%s %s", i > 0 ? "," : "",
                     after_number != NULL ? after_number + 1 : move);
        if (!mate_is_found(&first)) {
            output_text(out, " (unknown)");
        } else if (!style.any) {
            output_print(out, " (in %s%d)", first.shortest ? "" : "at most ",
                         mate_signed_moves(&first));
        }
    }
}
