import functools
import io
import multiprocessing
import pickle
import signal
import threading
import unittest
import xml.etree.ElementTree as xml
from contextlib import redirect_stderr
from unittest import mock

import numpy as np

import bitsolve

HOPELESS = "connect4:9x7"


@functools.cache
def negamax(position):
    if position.result is not None:
        return ("loss", "draw", "win").index(position.result) - 1
    return max(-negamax(position.play(action)) for action in position.actions)


def score_of(solver, text):
    return solver.solve(text).score


class Answers(unittest.TestCase):
    def test_solve_and_analyze(self):
        solver = bitsolve.Solver("connect4", memory="16M", line=True)
        answer = bitsolve.Solver("connect4").solve()
        self.assertEqual(answer[:6], ("win", 1, 1, 41, "4", 3))
        self.assertEqual(solver.solve("121212").line, "1")
        analysis = bitsolve.Solver("connect4").analyze()
        self.assertEqual(list(analysis.move_scores.values()), [-2, -1, 0, 1, 0, -1, -2])
        self.assertEqual((analysis.best_moves, analysis.best_actions), (["4"], [3]))
        self.assertEqual(analysis.moves["1"].result, "loss")

    def test_out_of_time_nothing_is_claimed(self):
        solver = bitsolve.Solver(HOPELESS, time_limit=0.01)
        self.assertEqual(solver.solve()[:3], ("unknown", None, None))
        with self.assertRaises(TimeoutError) as caught:
            solver.label(np.zeros((1, 7, 9), int))
        self.assertEqual(caught.exception.partial.score[0], bitsolve.NO_SCORE)
        self.assertFalse(caught.exception.partial.policy.any())

    def test_a_row_that_the_time_limit_cuts_short_claims_nothing(self):
        # The second wins at once, which settles its score but not its other moves'.
        for weak in (False, True):
            solver = bitsolve.Solver(HOPELESS, time_limit=0.02, threads=1, weak=weak)
            with self.assertRaises(TimeoutError) as caught:
                solver.label(["1212121", "191919"])
            partial = caught.exception.partial
            self.assertEqual((partial.score != bitsolve.NO_SCORE).tolist(), [True, False])
            self.assertEqual(partial.value.tolist(), [-1, 0])
            self.assertFalse(partial.legal.any() or partial.policy.any())

    def test_one_board_of_any_type(self):
        solver = bitsolve.Solver("connect4")
        cells = bitsolve.Position("connect4", "445").cells
        expected = solver.solve("445")[:6]
        for kind in ("i1", ">i4", "u8", "f2", "f8"):
            for side in (None, 1, "O", np.int8(1), np.array(1), 1.0):
                self.assertEqual(solver.solve(cells.astype(kind), side)[:6], expected)
        self.assertEqual(bitsolve.Position("connect4", np.where(cells == 2, -1.0, cells)).board,
                         bitsolve.Position("connect4", "445").board)
        for board, side in ((cells * 0.5, 1), (cells + 256.0, 1), (cells > 0, 1), (cells, 0),
                            (cells, 2), (cells, -1), (cells, "o")):
            self.assertRaises(ValueError, solver.solve, board, side)

    def test_bad_options_are_named(self):
        for options in ({"threads": 0}, {"memory": "lots"}, {"memory": 5}, {"time_limit": -1}):
            self.assertRaises(ValueError, bitsolve.Solver, "tictactoe", **options)
        self.assertRaises(ValueError, bitsolve.Solver, "draughts")
        self.assertRaises(OSError, bitsolve.Solver, "tictactoe", table="/nowhere")


class Labels(unittest.TestCase):
    def test_every_board_of_tictactoe_against_plain_negamax(self):
        boards = bitsolve.label_all("tictactoe").boards
        self.assertEqual(len(boards), 5478)
        positions = [bitsolve.Position("tictactoe", board) for board in boards[::7]]
        for weak in (False, True):
            twice = np.concatenate([boards[::7], np.where(boards == 2, -1, boards)[::7]])
            labels = bitsolve.Solver("tictactoe", threads=3, weak=weak).label(twice)
            for row, position in enumerate(positions * 2):
                self.assertEqual(labels.value[row], negamax(position))
                self.assertEqual(np.flatnonzero(labels.legal[row]).tolist(), position.actions)
                scores = labels.move_scores[row, position.actions]
                self.assertEqual(np.sign(scores).tolist(),
                                 [-negamax(position.play(a)) for a in position.actions])
                if position.actions:
                    best = scores == scores.max()
                    np.testing.assert_allclose(labels.policy[row, position.actions],
                                               best / best.sum(), rtol=1e-6)
                self.assertAlmostEqual(labels.policy[row].sum(), bool(position.actions), 5)

    def test_any_layout_and_type_of_array(self):
        solver = bitsolve.Solver("connect4")
        boards = np.array([bitsolve.Position("connect4", text).cells for text in ("4453", "1")])
        for given in (boards.astype(float), np.asfortranarray(boards), boards.tolist(),
                      ["4453", "1"], np.array(["4453", "1"]), iter(boards), iter(["4453", "1"]),
                      bitsolve.Boards(boards, np.array([0, "O"], object))):
            self.assertEqual(solver.label(given).score.tolist(), [-2, 2])
        self.assertEqual(solver.label([]).policy.shape, (0, 7))

    def test_what_label_proves_is_kept(self):
        solver = bitsolve.Solver("tictactoe")
        solver.label(["start"])
        self.assertLess(solver.analyze().nodes * 4, bitsolve.Solver("tictactoe").analyze().nodes)

    def test_othello_needs_its_side_and_has_a_pass(self):
        solver = bitsolve.Solver("othello:4x4")
        board = [[1, 2, 0, 0]] + [[0] * 4] * 3
        self.assertRaisesRegex(ValueError, "row 0: give the side", solver.label, [board])
        self.assertEqual(solver.label([board] * 2, [0, 1]).policy.argmax(1).tolist(), [2, 16])
        self.assertEqual(solver.label([board], "O").score.tolist(), [-16])

    def test_errors_name_the_row(self):
        solver = bitsolve.Solver("connect4")
        for value, cell, why in ((3, (5, 0), "is 3"), (257, (5, 0), "is 257"), (0.5, (5, 0), "0.5"),
                                 (np.nan, (5, 0), "nan"), (1, (0, 0), "floating"),
                                 (np.uint64(2 ** 64 - 1), (5, 0), "is 18446744073709551615")):
            boards = np.zeros((4, 6, 7), type(value))
            boards[(2, *cell)] = value
            self.assertRaisesRegex(ValueError, f"^row 2: .*{why}", solver.label, boards)
        empty = np.zeros((6, 7))
        self.assertRaisesRegex(ValueError, r"\(N, 6, 7\)", solver.label, np.zeros((2, 7, 6)))
        self.assertRaisesRegex(ValueError, r"\(N, 6, 7\)", solver.label, empty)
        self.assertRaisesRegex(ValueError, "^row 1: ", solver.label, [empty, empty.T])
        self.assertRaisesRegex(ValueError, "^row 1: ", solver.label, ["4", "8"])
        self.assertRaisesRegex(ValueError, "^row 1: to_move", solver.label, [empty] * 2, [1, 2])
        self.assertRaisesRegex(ValueError, "^row 1: to_move", solver.label, [empty] * 2, [0, None])
        self.assertRaisesRegex(ValueError, "must be text", solver.label, np.array([4453, 44]))
        self.assertRaisesRegex(ValueError, "one by one", bitsolve.Solver("chess").label, ["e2e4"])


class LongCalls(unittest.TestCase):
    def setUp(self):
        # A background job starts with SIGINT ignored, and these calls would never end.
        before = signal.signal(signal.SIGINT, signal.default_int_handler)
        self.addCleanup(signal.signal, signal.SIGINT, before)

    def test_ctrl_c_stops_each_kind_of_call_and_spoils_nothing(self):
        def interrupt(_):
            signal.raise_signal(signal.SIGINT)

        solver = bitsolve.Solver(HOPELESS, threads=2, memory="16M", progress=interrupt)
        calls = (solver.solve, lambda: solver.label(["121212", "start"]), lambda: solver.sample(9),
                 lambda: bitsolve.perft("chess", 12, progress=interrupt))
        for call in calls:
            self.assertRaises(KeyboardInterrupt, call)
            self.assertEqual(solver.solve("121212").best, "1")

    def test_other_threads_run_and_their_signal_is_heard(self):
        solver = bitsolve.Solver(HOPELESS, threads=1, memory="16M", progress=False)

        def interrupt():
            while not solver._limits.busy:
                pass
            signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)

        threading.Thread(target=interrupt).start()
        self.assertRaises(KeyboardInterrupt, solver.solve)

    def test_a_callback_cannot_reenter(self):
        solver = bitsolve.Solver(HOPELESS, memory="16M", progress=lambda _: solver.solve())
        self.assertRaisesRegex(RuntimeError, "within its own call", solver.solve)

    def test_progress_is_one_line_that_is_wiped(self):
        meter = bitsolve.limits.Meter(None)
        with redirect_stderr(io.StringIO()) as shown:
            meter("solving", 2, 1, 4, 0)
            self.assertEqual(shown.getvalue(), "")
            with mock.patch.dict("sys.modules", ipykernel=None):
                meter("solving", 2, 1, 4, 0)
            meter.clear()
        self.assertRegex(shown.getvalue(), "^\rsolving: 25%, 2 s\r +\r$")


class Objects(unittest.TestCase):
    def test_pickling(self):
        def again(thing):
            return pickle.loads(pickle.dumps(thing))

        solver = again(bitsolve.Solver("tictactoe", weak=True, progress=lambda _: None))
        self.assertEqual(solver.solve("b2 a2")[:3], ("win", 1, None))
        self.assertEqual(again(solver.analyze()).best_actions, list(range(9)))
        self.assertEqual(again(solver.label(["b2"])).policy[0, 0], 0.25)
        for game, text in (("tictactoe", ".../.../... O"), ("othello", "f5"), ("chess", "e2e4"),
                           ("shogi", "7g7f"), ("go:5x5", "c3")):
            position = bitsolve.Position(game, text)
            self.assertEqual(str(again(position)), str(position))

    def test_multiprocessing(self):
        solver = bitsolve.Solver("connect4")
        solver.label(["4", "44"])
        for method in ("fork", "spawn"):
            with multiprocessing.get_context(method).Pool(1) as pool:
                self.assertEqual(pool.starmap(score_of, [(solver, "4453")]), [-2])

    def test_a_fork_gets_a_solver_that_another_thread_is_using(self):
        def hold(_):
            inside.set()
            forked.wait()
            raise InterruptedError

        inside, forked = threading.Event(), threading.Event()
        solver = bitsolve.Solver(HOPELESS, threads=1, memory="16M", progress=hold)
        threading.Thread(target=self.assertRaises, args=(InterruptedError, solver.solve)).start()
        inside.wait()
        child = multiprocessing.get_context("fork").Process(
            target=lambda: self.assertEqual(solver.solve("121212").best, "1"), daemon=True)
        child.start()
        forked.set()
        child.join(30)
        self.assertEqual(child.exitcode, 0)

    def test_positions_never_change(self):
        start = bitsolve.Position("connect4")
        self.assertEqual(start.play(3).play("45"), bitsolve.Position("connect4", "445"))
        self.assertRaises(ValueError, start.play, 7)
        self.assertFalse(start.cells.any())
        self.assertRaisesRegex(ValueError, "is of connect4", bitsolve.Position, "tictactoe", start)

    def test_drawing(self):
        self.assertEqual(str(bitsolve.Position("tictactoe", "b2 a1")),
                         "  a b c\n1 O . .\n2 . X .\n3 . . .\nX to move")
        for game, mark, count in (("othello", "circle", 4), ("connect4", "circle", 42),
                                  ("chess", "rect", 65), ("shogi", "rect", 82)):
            picture = xml.fromstring(bitsolve.Position(game)._repr_svg_())
            self.assertEqual(len(picture.findall(f"{{*}}{mark}")), count)
