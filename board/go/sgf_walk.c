#include "board/go/sgf_walk.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

typedef enum { SGF_VALUE, SGF_NODE, SGF_OPEN, SGF_CLOSE, SGF_FAULT } sgf_token;

typedef struct {
    const char *start, *at;
    bool double_byte; /* the second byte of a character may look like '\' or ']' */
    bool shift_jis;
    sgf_value value; /* the last one scanned */
    board_reading *reading;
} sgf_scanner;

static const char *find_game(const char *text)
{
    while ((text = strchr(text, '(')) != NULL && *reading_skip_space(text + 1) != ';') {
        text++;
    }
    return text;
}

bool go_is_sgf(const char *text)
{
    return find_game(text) != NULL;
}

static sgf_token fault(sgf_scanner *scanner, const char *place, const char *cause)
{
    int line = 1;
    for (const char *at = scanner->start; at < place; at++) {
        line += *at == '\n';
    }
    reading_fail(scanner->reading, "SGF line %d: %s", line, cause);
    return SGF_FAULT;
}

static bool is_utf8(const char *text)
{
    int awaited = 0;
    for (const unsigned char *at = (const unsigned char *)text; *at != '\0'; at++) {
        if ((awaited > 0) != ((*at & 0xc0) == 0x80)) {
            return false;
        }
        awaited = awaited > 0 ? awaited - 1 : (*at >= 0xc0) + (*at >= 0xe0) + (*at >= 0xf0);
    }
    return true;
}

/* Files that were converted to UTF-8 often still name their old character set. */
static void find_character_set(sgf_scanner *scanner)
{
    const char *name = strstr(scanner->start, "CA[");
    if (name != NULL && !is_utf8(scanner->start)) {
        name += strlen("CA[");
        scanner->shift_jis = reading_accept(&name, "shift") || reading_accept(&name, "sjis");
        scanner->double_byte =
            scanner->shift_jis || reading_accept(&name, "gb") || reading_accept(&name, "big5");
    }
}

static bool scanner_open(sgf_scanner *scanner, const char *text, board_reading *reading)
{
    *scanner = (sgf_scanner){.start = text, .at = find_game(text), .reading = reading};
    find_character_set(scanner);
    return scanner->at != NULL || reading_fail(reading, "no SGF game here: one begins with '(;'");
}

static sgf_token scan_value(sgf_scanner *scanner)
{
    sgf_value *value = &scanner->value;
    const char *at = value->text = scanner->at + 1;
    if (value->name[0] == '\0') {
        return fault(scanner, at, "a value has no property name");
    }
    for (; *at != ']'; at++) {
        at += *at == '\\';
        unsigned char byte = (unsigned char)*at;
        bool katakana = scanner->shift_jis && byte >= 0xa1 && byte <= 0xdf;
        at += scanner->double_byte && byte > 0x80 && !katakana;
        if (*at == '\0') {
            return fault(scanner, value->text, "a '[' is never closed");
        }
    }
    value->end = at;
    scanner->at = at + 1;
    return SGF_VALUE;
}

/* Old files have small letters in their names, which do not count: AddBlack is AB. */
static void scan_name(sgf_scanner *scanner)
{
    char *name = memset(scanner->value.name, 0, sizeof scanner->value.name);
    for (size_t length = 0; isalpha((unsigned char)*scanner->at); scanner->at++) {
        if (isupper((unsigned char)*scanner->at) && length < sizeof scanner->value.name - 1) {
            name[length++] = *scanner->at;
        }
    }
}

static sgf_token scan(sgf_scanner *scanner)
{
    scanner->at = reading_skip_space(scanner->at);
    const char *token = scanner->at;
    if (*token == ';' || *token == '(' || *token == ')') {
        scanner->at++;
        scanner->value.name[0] = '\0';
        return *token == ';' ? SGF_NODE : *token == '(' ? SGF_OPEN : SGF_CLOSE;
    }
    if (isalpha((unsigned char)*token)) {
        scan_name(scanner);
        scanner->at = reading_skip_space(scanner->at);
    }
    if (*scanner->at == '[') {
        return scan_value(scanner);
    }
    if (*scanner->at == '\0') {
        return fault(scanner, token, "the record ends before its last ')'");
    }
    char quoted[READING_QUOTE];
    char cause[READING_MESSAGE];
    snprintf(cause, sizeof cause, "expected a property such as B[dd], not '%s'",
             reading_quote(quoted, token, strcspn(token, "\r\n")));
    return fault(scanner, token, cause);
}

bool sgf_walk_main_line(const char *text, sgf_visitor *visit, void *context, board_reading *reading)
{
    sgf_scanner scanner;
    if (!scanner_open(&scanner, text, reading)) {
        return false;
    }
    bool on_main_line = true;
    int depth = 0;
    do {
        sgf_token token = scan(&scanner);
        if (token == SGF_FAULT ||
            (on_main_line &&
             !visit(context, token == SGF_VALUE ? &scanner.value : NULL, reading))) {
            return false;
        }
        on_main_line &= token != SGF_CLOSE;
        depth += (token == SGF_OPEN) - (token == SGF_CLOSE);
        if (depth > GO_MAX_NESTING) {
            return reading_fail(reading, "the SGF nests variations deeper than the limit of %d",
                                GO_MAX_NESTING);
        }
    } while (depth > 0);
    if (go_is_sgf(scanner.at)) {
        snprintf(reading->warning, sizeof reading->warning,
                 "the SGF holds several games; this is the first");
    }
    return true;
}
