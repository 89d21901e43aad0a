"""Labels each position on standard input with its score and a best move."""
import sys
from ctypes import CDLL, byref, c_char_p, c_int, c_void_p, create_string_buffer

lib = CDLL("libbitsolve.so.0")
lib.bitsolve_answer_best.restype = c_char_p
error = create_string_buffer(256)


def check(status: int) -> None:
    if status != 0:
        sys.exit(error.value.decode())


game, solver, position, answer = (c_void_p() for _ in range(4))
score = c_int()
check(lib.bitsolve_game_open(sys.argv[1].encode(), byref(game), error))
check(lib.bitsolve_solver_new(game, byref(solver), error))
for line in sys.stdin:
    text = line.strip()
    check(lib.bitsolve_position_parse(game, text.encode(), byref(position), error))
    check(lib.bitsolve_solve(solver, position, byref(answer), error))
    lib.bitsolve_answer_score(answer, byref(score))
    best = lib.bitsolve_answer_best(answer) or b"none"
    print(text, score.value, best.decode(), sep="\t")
    lib.bitsolve_answer_free(answer)
    lib.bitsolve_position_free(position)
lib.bitsolve_solver_free(solver)
lib.bitsolve_game_close(game)
