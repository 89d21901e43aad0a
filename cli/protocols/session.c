#include "cli/protocols/session.h"

#include <math.h>

exit_status engine_open_game(engine_session *session, const char *name)
{
    engine_close_game(session);
    game_advisor *advisor = &session->advisor;
    if (advisor_open(advisor, session->arguments, name) == STATUS_DONE &&
        !history_open(&session->history, advisor->board)) {
        advisor->status = report_no_memory();
    }
    return advisor->status;
}

bool engine_set_size(engine_session *session, int side)
{
    const board *b = session->advisor.board;
    char size[BOARD_NAME_TEXT], name[BOARD_NAME_TEXT];
    board_shape shape;
    board_reading reading;
    snprintf(size, sizeof size, "%dx%d", side, side);
    if (side == b->shape.width && side == b->shape.height) {
        history_restart(&session->history);
        return true;
    }
    /* A stored table is for one size. */
    if (option_given(session->arguments, &option_table) ||
        !b->game->read_shape(size, &shape, &reading)) {
        return false;
    }
    b->game->write_name(&shape, name);
    return engine_open_game(session, name) == STATUS_DONE;
}

void engine_close_game(engine_session *session)
{
    history_close(&session->history);
    advisor_close(&session->advisor);
}

exit_status engine_serve(engine_session *session)
{
    input_line line;
    session->gtp.clock[SIDE_FIRST] = session->gtp.clock[SIDE_SECOND] = INFINITY;
    while (!session->quit && session->advisor.status == STATUS_DONE &&
           output_flush(&session->out) && input_next_line(session->input, &line)) {
        const char *text = reading_skip_space(line.text);
        if (session->protocol == PROTOCOL_UNKNOWN && *text != '\0') {
            session->protocol = reading_accept(&text, "nboard") ? PROTOCOL_NBOARD : PROTOCOL_GTP;
        }
        (session->protocol == PROTOCOL_NBOARD ? nboard_answer : gtp_answer)(session, &line);
    }
    return session->advisor.status;
}
