/* Files of the first format always open, and no damage to a file leads to a wrong answer. */
#include <stdlib.h>
#include <unistd.h>

#include "solver/database/verify.h"
#include "solver/database/writer.h"
#include "tests/support/tables.h"

static bitsolve_status verify(bitsolve_table *t, bool searches, bitsolve_error *error)
{
    bitsolve_limits limits;
    limits_init(&limits);
    limits.threads = 1;
    bitsolve_verify_options options = {sizeof options, .sample = searches ? UINT32_MAX : 0};
    return bitsolve_table_verify(t, &options, &limits, NULL, error);
}

/* These files are the promise that the format is kept. Never build them again. */
Test(format, version_1_still_opens)
{
    static const char *const files[][2] = {
        {"connect4:4x4", "connect4-4x4.table"}, {"mnk:4x3x3", "mnk-4x3x3.table"},
        {"connect4:4x4", "connect4-4x4.book"},  {"mnk:3x3x3:misere", "misere.book"},
        {"othello:4x4", "othello-4x4.book"},
    };
    for (size_t i = 0; i < sizeof files / sizeof files[0]; i++) {
        const bitsolve_game *game = test_game(files[i][0]);
        bitsolve_table *t =
            test_open_table(game, test_source(test_format("tests/tables/%s", files[i][1])));
        bitsolve_solver *solver = test_solver(game);
        bitsolve_error error;
        cr_assert_eq(verify(t, true, &error), BITSOLVE_OK, "%s", error.message);
        const void *start = test_position(game, "start")->state;
        cr_assert_eq(test_table_score(t, start), test_search_score(solver, start));
    }
}

enum { PROBES = 10 };

/* Fails the test if the damage goes unnoticed, or changes the score of one of the positions. */
static void check_damaged(const bitsolve_game *game, const char *bytes, size_t size,
                          void *positions, const int *scores, size_t place)
{
    bitsolve_table *t;
    bitsolve_status status = table_open_bytes(game, bytes, size, &t, NULL);
    for (int i = 0; t != NULL && i < PROBES; i++) {
        int score;
        if (table_look_up(t, board_position_at(&game->board, positions, i), &score, NULL) ==
                BITSOLVE_OK &&
            score != scores[i]) {
            cr_assert_fail("a wrong score after damage at %zu", place);
        }
    }
    if (t != NULL) {
        status = verify(t, false, NULL);
    }
    table_close(t);
    if (status != BITSOLVE_BAD_TABLE) {
        cr_assert_fail("status %d after damage at %zu", status, place);
    }
}

Test(format, each_changed_byte_and_each_truncation_is_caught)
{
    const bitsolve_game *game = test_game("mnk:3x2x3");
    const board *b = &game->board;
    const char *paths[] = {test_build_table(game, "t", test_limits(1)),
                           test_build_book(game, 3, "book", 1)};
    void *positions = test_own(board_new_positions(b, PROBES), free);
    for (int kind = 0; kind < 2; kind++) {
        int scores[PROBES];
        bitsolve_table *whole = test_open_table(game, paths[kind]);
        for (int i = 0; i < PROBES; i++) {
            void *position = board_position_at(b, positions, i);
            b->game->start(b, position);
            test_play_random(b, position, i % 6, &(random_state){(uint64_t)i});
            scores[i] = test_table_score(whole, position);
        }
        size_t size;
        char *bytes = test_read_file(paths[kind], &size);
        for (size_t place = 0; place < size; place++) {
            bytes[place] = (char)(bytes[place] ^ 1 << place % 7);
            check_damaged(game, bytes, size, positions, scores, place);
            bytes[place] = (char)(bytes[place] ^ 1 << place % 7);
            check_damaged(game, bytes, place, positions, scores, place);
        }
        check_damaged(game, bytes, size + 1, positions, scores, size);
    }
}

/* Copies a table whose layers are one block each, with one entry changed and right checksums. */
static const char *forge(const bitsolve_table *t, int wrong_layer, size_t entry, int score)
{
    const format_header *header = &t->file.header;
    table_writer writer = {FILE_NONE, test_scratch("forged"), .header = *header};
    writer.header.file_size = format_header_size(header);
    table_cursor *cursor = table_cursor_new(&t->file, 0);
    ZSTD_CCtx *zstd = ZSTD_createCCtx();
    uint8_t *packed = test_own(malloc(format_packed_limit(header)), free);
    cr_assert_eq(writer_open(&writer, NULL), BITSOLVE_OK);
    for (int layer = header->layer_count - 1; layer >= 0; layer--) {
        uint8_t entries[FORMAT_TABLE_BLOCK];
        memcpy(entries, table_cursor_block(cursor, layer, 0), header->layers[layer].entries);
        if (layer == wrong_layer) {
            entries[entry] = (uint8_t)score;
        }
        size_t size = format_pack(zstd, PACK_QUICKLY, header, layer, 0, entries, packed);
        writer_begin_layer(&writer, layer);
        cr_assert_eq(writer_add_block(&writer, packed, size, NULL), BITSOLVE_OK);
        cr_assert_eq(writer_end_layer(&writer, NULL), BITSOLVE_OK);
    }
    writer_close(&writer);
    ZSTD_freeCCtx(zstd);
    table_cursor_free(cursor);
    return writer.path;
}

Test(format, verify_finds_a_wrong_score_under_right_checksums)
{
    const bitsolve_game *game = test_game("tictactoe");
    const bitsolve_table *honest =
        test_open_table(game, test_build_table(game, "t", test_limits(1)));
    const void *position = test_position(game, "b2 a1")->state;
    index_place place;
    honest->index.kernel->locate(honest->index.tables, position, &place);
    bitsolve_error error;
    cr_assert_eq(verify(test_open_table(game, forge(honest, 2, place.entry, 0)), false, NULL),
                 BITSOLVE_OK);
    verify(test_open_table(game, forge(honest, 2, place.entry, 2)), false, &error);
    assert_contains(error.message, "a score of 2 should be 0, at O../.X./...");

    int score;
    bitsolve_table *absurd = test_open_table(game, forge(honest, 2, place.entry, INT8_MIN));
    cr_assert_eq(table_look_up(absurd, position, &score, &error), BITSOLVE_BAD_TABLE);
    assert_contains(error.message, "impossible score");
}

Test(format, a_file_that_shrinks_while_it_is_open_gives_an_error)
{
    const bitsolve_game *game = test_game("tictactoe");
    const char *path = test_build_table(game, "t", test_limits(1));
    bitsolve_table *t = test_open_table(game, path);
    cr_assert_eq(truncate(path, 300), 0);
    int score;
    bitsolve_error error;
    cr_assert_eq(table_look_up(t, test_position(game, "start")->state, &score, &error),
                 BITSOLVE_BAD_TABLE);
    assert_contains(error.message, "truncated");
}
