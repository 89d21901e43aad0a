/* The open game: reading it, playing in it and describing it. Nothing here searches. */
#include <string.h>

#include "web/bridge/bridge.h"

/* A phone can spare this much for the search table. */
enum { MEMORY = 64 << 20 };

bridge_session session;

bool succeeded(bitsolve_status status)
{
    if (status != BITSOLVE_OK) {
        reply_failure(session.error.message);
    }
    return status == BITSOLVE_OK;
}

const bitsolve_position *session_position(void)
{
    return bitsolve_record_position(session.record, bitsolve_record_plies(session.record));
}

bool session_allow(double seconds)
{
    bitsolve_error *error = &session.error;
    return (session.solver != NULL ||
            succeeded(bitsolve_solver_new(session.game, &session.solver, error))) &&
           succeeded(bitsolve_solver_set(session.solver, BITSOLVE_MEMORY, MEMORY, error)) &&
           succeeded(bitsolve_solver_set(session.solver, BITSOLVE_WEAK, false, error)) &&
           succeeded(bitsolve_solver_set(session.solver, BITSOLVE_SECONDS, seconds, error));
}

bitsolve_position *position_after(const bitsolve_position *position, bitsolve_move move)
{
    bitsolve_position *after = bitsolve_position_copy(position);
    if (after == NULL) {
        reply_failure("out of memory");
    } else if (!succeeded(bitsolve_move_play(after, move, &session.error))) {
        bitsolve_position_free(after);
        return NULL;
    }
    return after;
}

/* The solver keeps what it has proven for as long as the game stays the same. */
bool bridge_open(const char *name, bool zero_based)
{
    if (session.game != NULL && strcmp(name, bitsolve_game_name(session.game)) == 0 &&
        zero_based == session.zero_based) {
        return true;
    }
    bitsolve_tree_free(session.tree);
    bitsolve_player_free(session.player);
    bitsolve_solver_free(session.solver);
    bitsolve_record_free(session.record);
    bitsolve_game_close(session.game);
    session = (bridge_session){.zero_based = zero_based};
    bitsolve_game_options options = {.size = sizeof options, .zero_based = zero_based};
    return succeeded(bitsolve_game_open_with(name, &options, &session.game, &session.error));
}

bool bridge_read(const char *text, bitsolve_layout layout, bool claims)
{
    bitsolve_parser_options options = {.size = sizeof options, .layout = layout, .claims = claims};
    bitsolve_record_free(session.record);
    bitsolve_status status =
        bitsolve_record_parse(session.game, text, &options, &session.record, &session.error);
    return succeeded(status);
}

bool bridge_parse_move(const char *text)
{
    bitsolve_move move = BITSOLVE_NO_MOVE;
    bool good = succeeded(bitsolve_move_parse(session_position(), text, &move, &session.error));
    reply_number("move", move);
    return good;
}

bool bridge_play(bitsolve_move move)
{
    return succeeded(bitsolve_record_play(session.record, move, &session.error));
}

/* The legal moves, and whether each ends the game. */
bool bridge_options(void)
{
    bitsolve_move moves[MOST_MOVES];
    size_t count = bitsolve_move_list(session_position(), moves, MOST_MOVES);
    reply_list("options");
    for (size_t i = 0; i < count; i++) {
        bitsolve_position *after = position_after(session_position(), moves[i]);
        if (after == NULL) {
            return false;
        }
        reply_object(NULL);
        reply_number("move", moves[i]);
        reply_flag("ends", bitsolve_position_result(after) != BITSOLVE_UNKNOWN);
        reply_close();
        bitsolve_position_free(after);
    }
    reply_close();
    return true;
}

bool reply_board(const bitsolve_position *position)
{
    const bitsolve_diagram *diagram;
    if (!succeeded(bitsolve_diagram_new(position, &diagram, &session.error))) {
        return false;
    }
    char cells[MOST_CELLS + 1] = "";
    for (int cell = 0; cell < diagram->width * diagram->height; cell++) {
        cells[cell] = ".XO"[(diagram->cells[cell][0] != '\0') * (1 + diagram->light[cell])];
    }
    bitsolve_diagram_free(diagram);
    reply_text("cells", cells);
    reply_text("turn", bitsolve_position_to_move(position));
    return true;
}

void reply_move(const char *name, const bitsolve_position *position, bitsolve_move move)
{
    char text[TEXT_ROOM];
    bitsolve_move_text(position, move, text, sizeof text);
    reply_object(name);
    reply_number("number", move);
    reply_text("text", text);
    reply_number("cell", bitsolve_move_cell(position, move));
    reply_close();
}

/* The cells of the lines that ended the game. */
static bool reply_lines(const bitsolve_position *position, int cells)
{
    const bitsolve_bitboards *bits;
    if (!succeeded(bitsolve_bitboards_new(position, &bits, &session.error))) {
        return false;
    }
    reply_list("line");
    for (size_t i = 0; i < bits->mask_count; i++) {
        bool held = bitsolve_bitboards_holds(bits, !bitsolve_position_side(position), i);
        for (int cell = 0; held && cell < cells; cell++) {
            int bit = bits->cell_bits[cell];
            if ((bit < 64 ? bits->masks[i].low : bits->masks[i].high) >> bit % 64 & 1) {
                reply_number(NULL, cell);
            }
        }
    }
    reply_close();
    bitsolve_bitboards_free(bits);
    return true;
}

static bool reply_position(const bitsolve_position *position, bitsolve_move played)
{
    const bitsolve_game_info *info = bitsolve_game_describe(session.game);
    char text[TEXT_ROOM];
    bitsolve_move moves[MOST_MOVES];
    size_t count = bitsolve_move_list(position, moves, MOST_MOVES);
    bitsolve_position_board(position, text, sizeof text);
    reply_object(NULL);
    reply_text("board", text);
    reply_number("result", bitsolve_position_result(position));
    if (bitsolve_position_points(position, 0) >= 0) {
        reply_object("points");
        for (int side = 0; side < 2; side++) {
            reply_number(bitsolve_position_side_name(position, side),
                         bitsolve_position_points(position, side));
        }
        reply_close();
    }
    reply_list("legal");
    for (size_t i = 0; i < count; i++) {
        reply_move(NULL, position, moves[i]);
    }
    reply_close();
    if (played != BITSOLVE_NO_MOVE) {
        reply_move("played", position, played);
    }
    bool good = reply_board(position) && reply_lines(position, info->width * info->height);
    reply_close();
    return good;
}

static void reply_labels(const char *name, const char *const *labels, int count)
{
    reply_list(name);
    for (int i = 0; i < count; i++) {
        reply_text(NULL, labels[i]);
    }
    reply_close();
}

static bool reply_set_up(void)
{
    bitsolve_position *start;
    if (!succeeded(bitsolve_position_parse(session.game, "start", &start, &session.error))) {
        return false;
    }
    char usual[TEXT_ROOM], first[TEXT_ROOM];
    bitsolve_position_board(start, usual, sizeof usual);
    bitsolve_position_board(bitsolve_record_position(session.record, 0), first, sizeof first);
    bitsolve_position_free(start);
    reply_flag("setUp", strcmp(usual, first) != 0);
    return true;
}

bool bridge_describe(void)
{
    const bitsolve_game_info *info = bitsolve_game_describe(session.game);
    const bitsolve_diagram *diagram;
    if (!succeeded(bitsolve_diagram_new(session_position(), &diagram, &session.error))) {
        return false;
    }
    reply_text("name", bitsolve_game_name(session.game));
    reply_text("style", info->family->style);
    reply_number("width", info->width);
    reply_number("height", info->height);
    reply_flag("estimates", (info->abilities & BITSOLVE_CAN_ESTIMATE) != 0);
    reply_labels("columns", diagram->columns, info->width);
    reply_labels("rows", diagram->rows, info->height);
    bitsolve_diagram_free(diagram);

    char text[TEXT_ROOM];
    bitsolve_record_text(session.record, text, sizeof text);
    reply_text("transcript", text);
    bool good = reply_set_up();
    reply_list("positions");
    for (int ply = 0; good && ply <= bitsolve_record_plies(session.record); ply++) {
        good = reply_position(bitsolve_record_position(session.record, ply),
                              bitsolve_record_move(session.record, ply));
    }
    reply_close();
    return good;
}

typedef struct {
    const char *bytes;
    size_t left;
} file_reader;

static size_t read_file(void *context, void *bytes, size_t size)
{
    file_reader *file = context;
    size = size < file->left ? size : file->left;
    memcpy(bytes, file->bytes, size);
    file->bytes += size;
    file->left -= size;
    return size;
}

/* Lists the first games of a file, if it is in one of the game's formats. */
bool bridge_archive(const char *name, const char *bytes, size_t size, int most)
{
    const bitsolve_format *format = bitsolve_archive_format(session.game, name, bytes, size);
    if (format == NULL) {
        return true;
    }
    file_reader file = {bytes, size};
    bitsolve_archive *archive;
    const bitsolve_entry *entry;
    bitsolve_status status = bitsolve_archive_open(session.game, format, name, read_file, &file,
                                                   &archive, &session.error);
    reply_list("entries");
    for (int i = 0;
         i < most && status == BITSOLVE_OK &&
         (status = bitsolve_archive_next(archive, &entry, &session.error)) == BITSOLVE_OK &&
         entry != NULL;
         i++) {
        reply_object(NULL);
        reply_text("label", entry->label);
        reply_text("text", entry->fault == NULL ? entry->text : "");
        if (entry->fault != NULL) {
            reply_text("fault", entry->fault);
        }
        reply_close();
    }
    reply_close();
    bitsolve_archive_close(archive);
    return succeeded(status);
}
