/* Files of games, in the formats that a game's adapter lists. */
#include "board/archive.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "solver/platform/error.h"
#include "solver/play/format.h"
#include "solver/play/record.h"

// NOLINTNEXTLINE(misc-redundant-expression): that they are equal is the point
static_assert(ARCHIVE_NO_SCORE == BITSOLVE_NO_SCORE, "scores are handed on as they are");

struct bitsolve_archive {
    const archive_format *format;
    bitsolve_entry entry, solved;
    archive_file file;
};

static bool ends_with(const char *text, const char *ending)
{
    size_t length = strlen(text);
    return length >= strlen(ending) && strcasecmp(text + length - strlen(ending), ending) == 0;
}

const bitsolve_format *bitsolve_archive_format(const bitsolve_game *game, const char *name,
                                               const void *bytes, size_t size)
{
    for (const game_format *f = game->adapter->formats; f != NULL && f->reader != NULL; f++) {
        if ((name != NULL && ends_with(name, f->reader->extension)) ||
            (size > 0 && f->reader->recognise(bytes, size))) {
            return &f->format;
        }
    }
    return NULL;
}

static bitsolve_status find_reader(const bitsolve_game *game, const bitsolve_format *format,
                                   const archive_format **reader, bitsolve_error *error)
{
    for (const game_format *f = game->adapter->formats; f != NULL && f->reader != NULL; f++) {
        if (&f->format == format) {
            *reader = f->reader;
            return BITSOLVE_OK;
        }
    }
    return error_set(error, BITSOLVE_UNSUPPORTED, "%s has no records in this format", game->name);
}

/* A long path loses its start, so that a message still has room for the cause. */
static void keep_name(archive_file *file, const char *name)
{
    size_t length = strlen(name);
    const char *kept =
        length < sizeof file->name ? name : name + length - (sizeof file->name - sizeof "...");
    while (kept != name && (*kept & 0xc0) == 0x80) {
        kept++;
    }
    snprintf(file->name, sizeof file->name, "%s%s", kept != name ? "..." : "", kept);
}

bitsolve_status bitsolve_archive_open(const bitsolve_game *game, const bitsolve_format *format,
                                      const char *name, bitsolve_archive_reader *reader,
                                      void *context, bitsolve_archive **archive,
                                      bitsolve_error *error)
{
    *archive = NULL;
    const archive_format *found = NULL;
    bitsolve_status status = find_reader(game, format, &found, error);
    if (status != BITSOLVE_OK) {
        return status;
    }
    bitsolve_archive *made = calloc(1, sizeof *made);
    if (made == NULL || (made->file.state = calloc(1, found->state_size)) == NULL) {
        free(made);
        return error_no_memory(error);
    }
    made->format = found;
    made->file.board = &game->board;
    made->file.read = reader;
    made->file.context = context;
    keep_name(&made->file, name != NULL ? name : "the file");
    *archive = made;
    return BITSOLVE_OK;
}

void bitsolve_archive_close(bitsolve_archive *archive)
{
    if (archive != NULL) {
        archive->format->finish(archive->file.state);
        free(archive->file.state);
        free(archive);
    }
}

static bitsolve_entry entry_of(const archive_game *game)
{
    return (bitsolve_entry){.line = (uint64_t)game->line,
                            .label = game->label,
                            .text = game->fault == NULL ? game->text : NULL,
                            .fault = game->fault,
                            .score = game->score,
                            .solved_empties = game->solved_empties};
}

bitsolve_status bitsolve_archive_next(bitsolve_archive *archive, const bitsolve_entry **entry,
                                      bitsolve_error *error)
{
    static const bitsolve_status statuses[] = {[ARCHIVE_BAD] = BITSOLVE_BAD_POSITION,
                                               [ARCHIVE_UNREADABLE] = BITSOLVE_IO_ERROR,
                                               [ARCHIVE_NO_MEMORY] = BITSOLVE_NO_MEMORY};
    archive_file *file = &archive->file;
    archive_game game;
    *entry = NULL;
    bool found = file->health == ARCHIVE_GOOD && archive->format->next(file, &game);
    /* A game that a failure cut short might still be legal, but it would be the wrong one. */
    if (file->health != ARCHIVE_GOOD) {
        return error_set(error, statuses[file->health], "%s", file->error);
    }
    if (found) {
        archive->entry = entry_of(&game);
        if (game.solved != NULL) {
            archive->solved = entry_of(game.solved);
            archive->entry.solved = &archive->solved;
        }
        *entry = &archive->entry;
    }
    return BITSOLVE_OK;
}

int bitsolve_archive_solved_empties(const bitsolve_archive *archive)
{
    return archive->file.solved_empties;
}

static size_t read_text(void *context, void *bytes, size_t size)
{
    const char **text = context;
    size = strnlen(*text, size);
    memcpy(bytes, *text, size);
    *text += size;
    return size;
}

static bitsolve_status import_first(const bitsolve_game *game, const bitsolve_format *format,
                                    const char *text, bitsolve_record **record,
                                    bitsolve_error *error)
{
    bitsolve_archive *archive;
    const bitsolve_entry *entry = NULL;
    bitsolve_status status =
        bitsolve_archive_open(game, format, "the text", read_text, (void *)&text, &archive, error);
    if (status == BITSOLVE_OK) {
        status = bitsolve_archive_next(archive, &entry, error);
    }
    if (entry != NULL && entry->fault == NULL) {
        status = bitsolve_record_parse(game, entry->text, NULL, record, error);
    } else if (status == BITSOLVE_OK) {
        status = error_set(error, BITSOLVE_BAD_POSITION, "%s",
                           entry != NULL ? entry->fault : "the text has no game");
    }
    bitsolve_archive_close(archive);
    return status;
}

bitsolve_status bitsolve_record_import(const bitsolve_game *game, const bitsolve_format *format,
                                       const char *text, bitsolve_record **record,
                                       bitsolve_error *error)
{
    *record = NULL;
    const archive_format *reader = NULL;
    bitsolve_status status = find_reader(game, format, &reader, error);
    if (status != BITSOLVE_OK) {
        return status;
    }
    if (format->binary) {
        return error_set(error, BITSOLVE_UNSUPPORTED, "%s is not text", format->name);
    }
    return reader->replay != NULL
               ? record_new(game, reader->replay, text, &(board_reading){0}, record, error)
               : import_first(game, format, text, record, error);
}
