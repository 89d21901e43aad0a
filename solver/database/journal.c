#include "solver/database/journal.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>
#include <xxhash.h>

#include "solver/database/writer.h"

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
    journal->descriptor = open(journal->path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (journal->descriptor < 0) {
        return table_io_error("write", journal->path, error);
    }
    uint8_t record[RECORD];
    ssize_t got;
    while ((got = read(journal->descriptor, record, RECORD)) == RECORD) {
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
    if (got < 0) {
        bitsolve_status status = table_io_error("read", journal->path, error);
        close(journal->descriptor);
        journal->descriptor = -1;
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
    return writer_put(journal->descriptor, record, RECORD, journal->records++ * RECORD)
               ? BITSOLVE_OK
               : table_io_error("write", journal->path, error);
}

void journal_close(book_journal *journal, bool needed)
{
    if (journal->descriptor >= 0) {
        close(journal->descriptor);
        if (!needed || journal->records == 0) {
            unlink(journal->path);
        }
    }
    journal->descriptor = -1;
}
