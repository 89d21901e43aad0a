#include "solver/database/journal.h"

#include <string.h>
#include <xxhash.h>

#include "solver/database/file.h"

enum {
    AT_ANSWER = KEY_WORDS * FORMAT_WORD,
    AT_CHECKSUM = AT_ANSWER + BOOK_ANSWER_BYTES,
    RECORD = AT_CHECKSUM + FORMAT_WORD,
};

bitsolve_status journal_open(book_journal *journal, const table_draft *draft,
                             journal_reader *reader, void *context, bitsolve_error *error)
{
    draft_path(draft, "journal", journal->path);
    atomic_init(&journal->records, 0);
    journal->handle = file_open_to_write(journal->path);
    if (journal->handle == FILE_NONE) {
        return table_io_error("write", journal->path, error);
    }
    uint8_t record[RECORD];
    size_t got;
    bool read;
    while ((read = file_read(journal->handle, journal->records * RECORD, record, RECORD, &got)) &&
           got == RECORD) {
        journal->records++;
        if (format_get(record + AT_CHECKSUM, FORMAT_WORD) == XXH64(record, AT_CHECKSUM, 0)) {
            board_key key;
            book_answer answer = {.known = true};
            for (int i = 0; i < KEY_WORDS; i++) {
                key.word[i] = format_get(record + i * FORMAT_WORD, FORMAT_WORD);
            }
            memcpy(answer.bytes, record + AT_ANSWER, BOOK_ANSWER_BYTES);
            reader(context, &key, answer);
        }
    }
    if (!read) {
        bitsolve_status status = table_io_error("read", journal->path, error);
        file_close(&journal->handle);
        return status;
    }
    return BITSOLVE_OK;
}

bitsolve_status journal_add(book_journal *journal, const board_key *key, book_answer answer,
                            bitsolve_error *error)
{
    uint8_t record[RECORD];
    for (int i = 0; i < KEY_WORDS; i++) {
        format_put(record + i * FORMAT_WORD, key->word[i], FORMAT_WORD);
    }
    memcpy(record + AT_ANSWER, answer.bytes, BOOK_ANSWER_BYTES);
    format_put(record + AT_CHECKSUM, XXH64(record, AT_CHECKSUM, 0), FORMAT_WORD);
    return file_write(journal->handle, journal->records++ * RECORD, record, RECORD)
               ? BITSOLVE_OK
               : table_io_error("write", journal->path, error);
}

void journal_close(book_journal *journal, bool needed)
{
    if (journal->handle != FILE_NONE) {
        file_close(&journal->handle);
        if (!needed || journal->records == 0) {
            path_remove(journal->path);
        }
    }
}
