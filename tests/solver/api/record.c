/* Parsers, records and archives, through the public header. */
#include "tests/support/support.h"

#define assert_ok(call) cr_assert_eq((call), BITSOLVE_OK)

static const char *text_of(const bitsolve_record *record)
{
    char text[256];
    bitsolve_record_text(record, text, sizeof text);
    return test_format("%s", text);
}

Test(api_record, a_parser_keeps_the_claims_of_its_last_line)
{
    bitsolve_parser *parser;
    const bitsolve_position *position;
    bitsolve_parser_options options = {.size = sizeof options, .claims = 1};
    assert_ok(bitsolve_parser_new(test_game("othello:4x4"), &options, &parser, NULL));
    assert_ok(bitsolve_parser_read(parser, "b1; c1:+2; a3:-4", &position, NULL));
    cr_assert_eq(bitsolve_parser_plies(parser), 1);
    cr_assert_eq(bitsolve_parser_claim(parser, 0)->move, BITSOLVE_NO_MOVE);
    cr_assert_eq(bitsolve_parser_claim(parser, 0)->lower, 2);
    cr_assert_eq(bitsolve_parser_claim(parser, 2)->move, 8);
    cr_assert_eq(bitsolve_parser_claim(parser, 2)->lower, -4);
    cr_assert_null(bitsolve_parser_claim(parser, 3));
    cr_assert_null(bitsolve_parser_warning(parser));
    cr_assert_eq(bitsolve_parser_read(parser, "a1", &position, NULL), BITSOLVE_BAD_POSITION);
    cr_assert(position == NULL && bitsolve_parser_claim(parser, 0) == NULL);
    bitsolve_parser_free(parser);
}

Test(api_record, moves_are_written_so_that_they_read_back)
{
    static const char *const cases[][3] = {{"connect4", "4 4 5", "445"},
                                           {"connect4:11x4", "1,1,10", "1,1,10"},
                                           {"othello", "F5 D6", "f5d6"},
                                           {"chess", "e2e4 e7e5", "e2e4 e7e5"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        bitsolve_record *record;
        assert_ok(bitsolve_record_parse(test_game(cases[i][0]), cases[i][1], NULL, &record, NULL));
        cr_assert_str_eq(text_of(record), cases[i][2]);
        cr_assert_eq(bitsolve_record_text(record, NULL, 0), strlen(cases[i][2]));
        bitsolve_record_free(record);
    }
}

Test(api_record, grows_and_keeps_every_position)
{
    bitsolve_record *record;
    assert_ok(bitsolve_record_parse(test_game("go"), "start", NULL, &record, NULL));
    for (int ply = 0; ply < 170; ply++) {
        assert_ok(bitsolve_record_play(record, ply % 2 == 0 ? ply / 2 : 360 - ply / 2, NULL));
    }
    cr_assert_eq(bitsolve_record_play(record, 0, NULL), BITSOLVE_BAD_POSITION);
    for (int ply = 0; ply <= 170; ply++) {
        cr_assert_eq(bitsolve_move_list(bitsolve_record_position(record, ply), NULL, 0),
                     362U - ply);
    }
    bitsolve_record_rewind(record, 2);
    cr_assert(bitsolve_record_plies(record) == 2 && bitsolve_record_move(record, 1) == 360);
    cr_assert_null(bitsolve_record_position(record, 3));
    cr_assert_eq(bitsolve_record_play_text(record, 1, "k10", NULL), BITSOLVE_BAD_POSITION);
    assert_ok(bitsolve_record_play_text(record, 0, "k10", NULL));
    bitsolve_record_free(record);
}

/* One byte at a time. A ! is a failure. */
static size_t trickle(void *context, void *bytes, size_t size)
{
    const char **text = context;
    if (size == 0 || **text == '\0' || **text == '!') {
        return **text == '!' ? SIZE_MAX : 0;
    }
    *(char *)bytes = *(*text)++;
    return 1;
}

Test(api_record, an_archive_goes_on_after_a_bad_game_but_not_after_a_failure)
{
    const bitsolve_game *game = test_game("othello");
    const char *text =
        "\xef\xbb\xbf[Event \"a\"]\r\n1. F5 A1 *\r\n[Event \"b\"]\r1. F5 D6 *\n1. F5\n!";
    const bitsolve_format *format = bitsolve_archive_format(game, NULL, text, strlen(text));
    cr_assert_str_eq(format->name, "pgn");
    cr_assert_null(bitsolve_archive_format(test_game("connect4"), "a.pgn", NULL, 0));
    bitsolve_archive *archive;
    const bitsolve_entry *entry;
    assert_ok(bitsolve_archive_open(game, format, "games", trickle, (void *)&text, &archive, NULL));
    assert_ok(bitsolve_archive_next(archive, &entry, NULL));
    cr_assert(entry->line == 1 && entry->text == NULL);
    assert_contains(entry->fault, "move 2 (A1)");
    assert_ok(bitsolve_archive_next(archive, &entry, NULL));
    cr_assert(entry->line == 3 && entry->score == BITSOLVE_NO_SCORE);
    cr_assert_str_eq(entry->text, "f5d6");
    cr_assert_eq(bitsolve_archive_next(archive, &entry, NULL), BITSOLVE_IO_ERROR);
    cr_assert_null(entry);
    bitsolve_archive_close(archive);
}

Test(api_record, imports_one_game_in_each_text_format)
{
    static const char *const cases[][3] = {{"othello", ".ggf", "(;GM[Othello]B[F5]W[D6];)"},
                                           {"othello", ".pgn", "1. F5 D6"},
                                           {"go", ".sgf", "(;B[dd];W[pp])"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const bitsolve_game *game = test_game(cases[i][0]);
        const bitsolve_format *format = bitsolve_archive_format(game, cases[i][1], NULL, 0);
        bitsolve_record *record;
        assert_ok(bitsolve_record_import(game, format, cases[i][2], &record, NULL));
        cr_assert_eq(bitsolve_record_plies(record), 2);
        bitsolve_record_free(record);
        cr_assert_eq(bitsolve_record_import(game, format, "", &record, NULL),
                     BITSOLVE_BAD_POSITION);
    }
}
