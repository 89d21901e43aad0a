#include "board/key.h"

#include <inttypes.h>
#include <stdio.h>

void key_write(const board_key *key, char text[KEY_TEXT])
{
    int top = KEY_WORDS - 1;
    while (top > 0 && key->word[top] == 0) {
        top--;
    }
    int length = snprintf(text, KEY_TEXT, "0x%" PRIx64, key->word[top]);
    for (int i = top - 1; i >= 0; i--) {
        length += snprintf(text + length, KEY_TEXT - length, "%016" PRIx64, key->word[i]);
    }
}
