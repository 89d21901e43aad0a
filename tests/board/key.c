#include "board/key.h"

#include "tests/support/support.h"

Test(key, joins_across_words_and_writes_hexadecimal)
{
    char text[KEY_TEXT];
    board_key small = key_join(1, 2, 9);
    key_write(&small, text);
    cr_assert_str_eq(text, "0x401");

    board_key large = key_join(5, (uint128)1 << 99, 100);
    key_write(&large, text);
    cr_assert_str_eq(text, "0x80000000000000000000000000000000000000000000000005");
    cr_assert_lt(key_compare(&small, &large), 0);
}

Test(reading, quotes_input_without_control_codes)
{
    char quoted[READING_QUOTE];
    cr_assert_str_eq(reading_quote(quoted, "a\x1b[2J\xff〇", SIZE_MAX), "a?[2J?〇");
    cr_assert_str_eq(reading_quote(quoted, "0123456789012345678901234567890123", SIZE_MAX),
                     "0123456789012345678901234567...");
}
