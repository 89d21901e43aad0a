#include "cli/commands/review/read.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

/* The ; before a MOVE, or NULL. One before a signed score or OBF's answers is the position's own.
 */
static char *find_move_mark(char *text)
{
    char *mark = strchr(text, ';');
    if (mark == NULL) {
        return NULL;
    }
    const char *after = text_skip_space(mark + 1);
    /* Edax writes a board and then a whole game so. */
    if (isalpha((unsigned char)after[0]) && isdigit((unsigned char)after[1]) &&
        isalpha((unsigned char)after[2])) {
        return NULL;
    }
    bool is_score = (*after == '+' || *after == '-') && isdigit((unsigned char)after[1]);
    return is_score || strchr(";%#", *after) != NULL || after[strcspn(after, ":;%#")] == ':' ? NULL
                                                                                             : mark;
}

__attribute__((format(printf, 2, 3))) static bool fail(bitsolve_error *error, const char *format,
                                                       ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return false;
}

static bool play_one_move(bitsolve_record *record, char *move, bitsolve_error *error)
{
    char quoted[TEXT_QUOTE];
    bitsolve_error cause;
    move[strcspn(move, "%#")] = '\0';
    move = text_trim(move);
    size_t length = strlen(move);
    move[length - (length > 0 && move[length - 1] == ';')] = '\0';
    return bitsolve_record_play_text(record, -1, move, &cause) == BITSOLVE_OK ||
           fail(error, "the move (%s): %s", text_quote(quoted, move), cause.message);
}

bool review_read(review_run *run, reviewed_game *game, bitsolve_error *error)
{
    const source_item *item = game->item;
    if (item->fault != NULL) {
        return fail(error, "%s", item->fault);
    }
    const char *move = item->move != NULL ? item->move : "";
    size_t size = strlen(item->text) + 1 + strlen(move) + 1;
    char *text = malloc(size);
    if (text == NULL) {
        return fail(error, "out of memory");
    }
    snprintf(text, size, "%s%s%s", item->text, item->move != NULL ? ";" : "", move);
    char *mark = item->move != NULL ? text + strlen(item->text) : find_move_mark(text);
    game->one_move = mark != NULL;
    if (mark != NULL) {
        *mark = '\0';
    }
    bitsolve_parser_options options = {.size = sizeof options,
                                       .layout = run->arguments->layout,
                                       .claims = item->line > 0 && mark == NULL};
    bitsolve_record **record = &run->game.record;
    bitsolve_record_free(*record);
    bool good =
        bitsolve_record_parse(run->game.game, text, &options, record, error) == BITSOLVE_OK &&
        (mark == NULL || play_one_move(*record, mark + 1, error));
    free(text);
    game->record = *record;
    return good &&
           (bitsolve_record_plies(*record) > 0 ||
            fail(error, "there is no move to review: give a game's moves, or POSITION ; MOVE"));
}
