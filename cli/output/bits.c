#include "cli/output/bits.h"

#include "cli/output/text.h"

enum { WORDS = 4, WORD_BITS = 64, MOST_IMAGES = 8, SIDES = 2, DIGITS = 2 * WORDS * WORD_BITS };

/* Wider keys are printed in hexadecimal alone. */
enum { WIDEST_BINARY_KEY = 64 };

typedef struct {
    uint64_t words[WORDS];
} number;

typedef struct {
    const bitsolve_position *position;
    const bitsolve_game_info *game;
    const bitsolve_bitboards *bitboards;
    number keys[MOST_IMAGES];
    char boards[MOST_IMAGES][TEXT_BOARD_ROOM];
    int canonical;
} position_bits;

static number from_bits(bitsolve_bits bits)
{
    return (number){{bits.low, bits.high}};
}

/* The lowest `width` bits, in digits of `digit_bits` each, with a space after every `group`. */
static const char *spell(number n, int width, int digit_bits, int group, char text[DIGITS])
{
    char *end = text;
    if (digit_bits > 1) {
        *end++ = '0';
        *end++ = 'x';
    }
    for (int digit = (width - 1) / digit_bits; digit >= 0; digit--) {
        int bit = digit * digit_bits;
        *end++ = "0123456789abcdef"[n.words[bit / WORD_BITS] >> bit % WORD_BITS &
                                    ((1U << digit_bits) - 1)];
        if (group > 0 && digit > 0 && digit % group == 0) {
            *end++ = ' ';
        }
    }
    *end = '\0';
    return text;
}

static const char *hex(number n, int width, char text[DIGITS])
{
    return spell(n, width, 4, 0, text);
}

/* The bits of a row or a column, whichever lie together. */
static int group_size(const position_bits *bits)
{
    const int *cell_bits = bits->bitboards->cell_bits;
    const bitsolve_game_info *game = bits->game;
    if (game->height > 1 && cell_bits[game->width] > cell_bits[0]) {
        return cell_bits[game->width] - cell_bits[0];
    }
    return bits->bitboards->width == game->width ? game->width : game->height + 1;
}

static void print_set(cli_output *out, const position_bits *bits, const char *label,
                      bitsolve_bits set)
{
    char text[DIGITS];
    output_print(out, "\n%-12s%s", label,
                 spell(from_bits(set), bits->bitboards->width, 1, group_size(bits), text));
}

static void print_shift(cli_output *out, const position_bits *bits, const char *side,
                        const bitsolve_shift *shift)
{
    char label[TEXT_NUMBER];
    output_print(out, "\nby shifts, %s:", shift->direction);
    print_set(out, bits, side, shift->runs[0]);
    for (int i = 1; i < bits->bitboards->line_length; i++) {
        snprintf(label, sizeof label, "& %s >> %d", side, i * shift->step);
        print_set(out, bits, label, shift->runs[i]);
    }
    print_set(out, bits, "& starts", shift->found);
}

/* Shows a side's first line, if it has one, being found in both ways. */
static void print_line(cli_output *out, const position_bits *bits, int side)
{
    const char *name = bitsolve_position_side_name(bits->position, side);
    for (size_t i = 0; i < bits->bitboards->mask_count; i++) {
        if (bitsolve_bitboards_holds(bits->bitboards, side, i)) {
            output_print(out, "\n\n%s has a line, since (%s & mask) == mask:", name, name);
            print_set(out, bits, "mask", bits->bitboards->masks[i]);
            break;
        }
    }
    const bitsolve_shift *shift;
    for (int i = 0; (shift = bitsolve_bitboards_shift(bits->bitboards, side, i)) != NULL; i++) {
        if ((shift->found.low | shift->found.high) != 0) {
            print_shift(out, bits, name, shift);
            break;
        }
    }
}

static void print_keys(cli_output *out, const position_bits *bits)
{
    char text[DIGITS];
    int width = bits->game->key_bits;
    output_print(out, "\n\nthe key has %d bits; of its images, the least is canonical:", width);
    for (int i = 0; i < bits->game->symmetries; i++) {
        output_print(out, "\n%-5s %d  %s", i == 0 ? "key" : "image", i,
                     hex(bits->keys[i], width, text));
        if (width <= WIDEST_BINARY_KEY) {
            output_print(out, "  %s", spell(bits->keys[i], width, 1, group_size(bits), text));
        }
        output_print(out, "  %s", bits->boards[i]);
        output_styled(out, STYLE_BOLD, "%s", i == bits->canonical ? "  <- canonical" : "");
    }
}

static void print_bits(cli_output *out, const position_bits *bits)
{
    const bitsolve_bitboards *bitboards = bits->bitboards;
    output_text(out, "\n\neach cell's bit:");
    for (int cell = 0; cell < bits->game->width * bits->game->height; cell++) {
        output_print(out, "%s%4d", cell % bits->game->width == 0 ? "\n" : "",
                     bitboards->cell_bits[cell]);
    }
    output_text(out, "\n\nthe bitboards, with bit 0 on the right:");
    for (int side = 0; side < SIDES; side++) {
        char text[DIGITS];
        print_set(out, bits, bitsolve_position_side_name(bits->position, side),
                  bitboards->sides[side]);
        output_print(out, "  %s", hex(from_bits(bitboards->sides[side]), bitboards->width, text));
    }
    for (int side = 0; side < SIDES; side++) {
        print_line(out, bits, side);
    }
    print_keys(out, bits);
}

static void add_fields(cli_row *row, const position_bits *bits)
{
    char text[DIGITS];
    int width = bits->game->key_bits;
    row_open_list(row, "bitboards");
    for (int side = 0; side < SIDES; side++) {
        row_text(row, NULL,
                 hex(from_bits(bits->bitboards->sides[side]), bits->bitboards->width, text));
    }
    row_close(row);
    row_integer(row, "key_bits", width);
    row_text(row, "key", hex(bits->keys[0], width, text));
    row_open_list(row, "images");
    for (int i = 0; i < bits->game->symmetries; i++) {
        row_text(row, NULL, hex(bits->keys[i], width, text));
    }
    row_close(row);
    row_text(row, "canonical_key", hex(bits->keys[bits->canonical], width, text));
    row_integer(row, "canonical_symmetry", bits->canonical);
}

static bool find_images(position_bits *bits)
{
    for (int i = 0; i < bits->game->symmetries; i++) {
        bitsolve_position *image = bitsolve_position_copy(bits->position);
        if (image == NULL) {
            return false;
        }
        bitsolve_position_transform(image, i, NULL);
        bitsolve_position_key(image, bits->keys[i].words, WORDS);
        bitsolve_position_board(image, bits->boards[i], TEXT_BOARD_ROOM);
        bitsolve_position_free(image);
    }
    return true;
}

bitsolve_status bits_write(cli_output *out, cli_row *row, const bitsolve_position *position,
                           bitsolve_error *error)
{
    position_bits bits = {position, bitsolve_game_describe(bitsolve_position_game(position)),
                          .canonical = bitsolve_position_canonical_symmetry(position)};
    bitsolve_status status = bitsolve_bitboards_new(position, &bits.bitboards, error);
    if (status == BITSOLVE_OK && !find_images(&bits)) {
        snprintf(error->message, sizeof error->message, "out of memory");
        status = BITSOLVE_NO_MEMORY;
    }
    if (status == BITSOLVE_OK && row != NULL) {
        add_fields(row, &bits);
    } else if (status == BITSOLVE_OK) {
        print_bits(out, &bits);
    }
    bitsolve_bitboards_free(bits.bitboards);
    return status;
}
