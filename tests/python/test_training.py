import collections
import csv
import io
import os
import pickle
import subprocess
import tempfile
import unittest.mock
from types import SimpleNamespace

import numpy as np

import bitsolve

PROGRAM = os.path.join(os.environ["BITSOLVE_BUILD"], "bitsolve")


def assert_same(one, other):
    np.testing.assert_equal(dict(**one), dict(**other))


class Players(unittest.TestCase):
    def test_draws_evenly_among_the_best_and_errs_at_its_rate(self):
        player = bitsolve.Player("tictactoe", seed=1, mistakes=0.25)
        counts = collections.Counter(player.choose("b2") for _ in range(1600))
        self.assertEqual(sorted(counts), [0, 1, 2, 3, 5, 6, 7, 8])
        for action, count in counts.items():
            self.assertAlmostEqual(count, 100 if action % 2 else 300, delta=50)

    def test_perfect_is_always_best_and_a_mistake_never_is(self):
        data = bitsolve.sample("connect4:5x4", 200, by_ply=True)
        rows = np.arange(len(data))
        chosen = bitsolve.Player("connect4:5x4", seed=1).choose_all(data.boards)
        self.assertTrue(data.policy[rows, chosen].all())
        chosen = bitsolve.Player("connect4:5x4", seed=1, mistakes=1).choose_all(data.boards)
        np.testing.assert_equal(data.policy[rows, chosen] > 0,
                                (data.legal == (data.policy > 0)).all(axis=1))

    def test_a_pickled_player_goes_on_as_the_original(self):
        player = bitsolve.Player("tictactoe", seed=5)
        player.choose("start")
        copy = pickle.loads(pickle.dumps(player))
        boards = ["start"] * 20 + ["a1 b1 a2 b2 a3"]
        np.testing.assert_equal(copy.choose_all(boards), actions := player.choose_all(boards))
        self.assertEqual(actions[-1], -1)
        self.assertRaisesRegex(ValueError, "over", player.choose, boards[-1])


class Samples(unittest.TestCase):
    def test_are_the_commands_rows_and_agree_with_label(self):
        data = bitsolve.sample("othello:4x4", 150, seed=3, by_ply=True, mirror=True, threads=3)
        text = subprocess.check_output([PROGRAM, "sample", "othello:4x4", "150", "--seed", "3",
                                        "--by-ply", "--mirror", "--threads", "1"], text=True)
        rows = list(csv.DictReader(io.StringIO(text)))
        self.assertEqual([(row["board"], int(row["score"])) for row in rows],
                         [(bitsolve.Position("othello:4x4", *given).board, score)
                          for *given, score in zip(data.boards, data.to_move, data.score)])
        labels = bitsolve.Solver("othello:4x4").label(data)
        assert_same(labels, {name: data[name] for name in labels.keys()})

    def test_savez_needs_no_pickle(self):
        data, file = bitsolve.sample("tictactoe", 20, ply=range(3, 5)), io.BytesIO()
        self.assertEqual(set(data.ply), {3, 4})
        np.savez(file, **data)
        file.seek(0)
        saved = np.load(file)
        assert_same(bitsolve.Dataset(**saved), data)
        found = bitsolve.evaluate(lambda _: data.policy, "tictactoe", saved)
        self.assertEqual(found.total[:3], (20, 0, 0))

    def test_saved_arrays_are_read_as_the_data_set_is(self):
        data = bitsolve.sample("tictactoe", 40)
        signed = {**data, "boards": np.where(data.boards == 2, -1, data.boards)}
        np.testing.assert_equal(bitsolve.Dataset(**signed).relative_boards(),
                                data.relative_boards())
        np.testing.assert_equal(bitsolve.Solver("tictactoe").label(signed).score, data.score)
        self.assertRaisesRegex(ValueError, "differ in length", bitsolve.Dataset,
                               **{**data, "ply": data.ply[1:]})

    def test_rows_can_be_picked(self):
        data = bitsolve.sample("tictactoe", 20)
        for rows in (slice(5), data.value == 1, [3, 0], np.arange(20)[::-1]):
            np.testing.assert_equal(data[rows].relative_boards(), data.relative_boards()[rows])
            np.testing.assert_equal(data[rows].policy, data.policy[rows])
        self.assertRaises(TypeError, data.__getitem__, 0)

    def test_too_few_positions_are_not_passed_over(self):
        with self.assertWarnsRegex(UserWarning, "only 9 distinct"):
            self.assertEqual(len(bitsolve.sample("tictactoe", 10, ply=1)), 9)

    def test_games_without_numbered_actions(self):
        names = ("boards", "moves", "legal", "policy")
        for game in (os.path.join(os.environ["BITSOLVE_BUILD"], "games/morris.so"), "chess:KRvK"):
            solver = bitsolve.Solver(game)
            data = solver.sample(40, seed=1, mirror="/" in game)
            self.assertGreaterEqual(len(set(data.boards)), max(len(data), 40))
            for board, moves, legal, policy in zip(*map(data.__getitem__, names)):
                analysis = solver.analyze(board)
                self.assertEqual(moves[legal].tolist(), list(analysis.moves))
                self.assertEqual(moves[policy > 0].tolist(), analysis.best_moves)

    def test_a_stopped_run_resumes(self):
        def stop_partway(rows, chunk):
            add(rows, chunk)
            if 0 < len(rows) < 70_000:
                raise KeyboardInterrupt

        add, options = bitsolve.dataset.Collector.add, {"random": 1, "mirror": True, "ply": 13}
        whole = bitsolve.sample("mnk:4x4x4", 9000, **options)
        with tempfile.TemporaryDirectory() as folder:
            options["resume"] = f"{folder}/rows"
            with unittest.mock.patch.object(bitsolve.dataset.Collector, "add", stop_partway):
                self.assertRaises(KeyboardInterrupt, bitsolve.sample, "mnk:4x4x4", 9000, **options)
            assert_same(bitsolve.sample("mnk:4x4x4", 9000, **options), whole)
            self.assertRaisesRegex(ValueError, "cannot resume", bitsolve.sample, "mnk:4x4x4", 9000,
                                   seed=1, **options)


class Evaluations(unittest.TestCase):
    solver = bitsolve.Solver("tictactoe")

    def test_perfect_agents_of_each_kind_make_no_errors(self):
        def label(boards):
            return self.solver.label(boards)

        for agent in (lambda b: label(b).policy, lambda b: label(b).policy.argmax(1),
                      bitsolve.Player(self.solver)):
            found = bitsolve.evaluate(agent, "tictactoe", np.int64(90))
            self.assertEqual(found.total, (90, 0, 0, None, None))
        both = bitsolve.evaluate(lambda b: (label(b).policy, label(b).value), "tictactoe", 90,
                                 relative=True)
        self.assertEqual(both.total, (90, 0, 0, 0, 0))
        self.assertRaisesRegex(ValueError, "kind='value'", bitsolve.evaluate,
                               lambda b: label(b).value, "tictactoe", 90)

    def test_outputs_that_could_be_misread(self):
        data = self.solver.sample(30)
        both = bitsolve.evaluate(lambda _: [data.policy, data.value[:, None]], self.solver, data)
        self.assertEqual(both.total, (30, 0, 0, 0, 0))
        two = bitsolve.evaluate(lambda _: data.policy[:2].tolist(), self.solver, data[:2])
        self.assertEqual(two.total, (2, 0, 0, None, None))
        for output, why in (((data.value, data.policy), "policy, value"),
                            (data.policy.argmax(1).astype(float), "give integers")):
            self.assertRaisesRegex(ValueError, why, bitsolve.evaluate, lambda _: output,
                                   self.solver, data)
        self.assertRaisesRegex(ValueError, "the player is for", bitsolve.evaluate,
                               bitsolve.Player("mnk:3x3x3:misere"), self.solver, data)

    def test_labels_of_another_game_on_the_same_board_are_refused(self):
        for made, asked in (("tictactoe", "mnk:3x3x3:misere"), ("connect4:5x4", "connect4:5x4x3"),
                            ("connect4:5x4x3", "connect4:5x4")):
            self.assertRaisesRegex(ValueError, "labels are not those of", bitsolve.evaluate,
                                   bitsolve.Player(asked), asked, bitsolve.sample(made, 50))

    def test_a_weak_solver_changes_no_score(self):
        boards = self.solver.sample(60).boards
        found = [bitsolve.evaluate(lambda b: b.reshape(-1, 9) == 0, "tictactoe", boards, weak=weak)
                 for weak in (False, True)]
        self.assertEqual(*found)

    def test_errors_are_counted_in_their_groups(self):
        # Here a1 draws; is taken; wins, though slowly; and loses a draw.
        positions = ["start", "a1", "b2 a2 b1 c2", "b2 a3 a2", "a1 b1 a2 b2 a3"]
        found = bitsolve.evaluate(lambda b: np.zeros(len(b), int), self.solver, positions)
        self.assertEqual(found.total[:3], (4, 0.5, 0.75))
        self.assertEqual({key: scores[:2] for key, scores in found.groups.items()},
                         {("beginning", "hard"): (3, 2 / 3), ("middle", "easy"): (1, 0)})
        self.assertIn("50.0%", str(found))
        values = bitsolve.evaluate(lambda b: np.full((len(b), 1), 0.75), self.solver, positions)
        self.assertEqual(values.total[3:], (0.75, (3 * 0.75 ** 2 + 0.25 ** 2) / 4))


class Observations(unittest.TestCase):
    """Each is built as its library's source builds it, for columns 0, 0 and 2: O is to move."""

    solver = bitsolve.Solver("connect4")
    cells = bitsolve.Position("connect4", "113").cells

    def check(self, boards, rows=1):
        labels = self.solver.label(boards)
        np.testing.assert_equal(labels.move_scores, self.solver.label(["113"] * rows).move_scores)

    def test_pettingzoo_and_pgx(self):
        planes = np.stack([self.cells == 2, self.cells == 1], axis=2)
        observation = {"observation": planes.astype(np.int8), "action_mask": np.ones(7)}
        self.check(bitsolve.from_pettingzoo(observation))
        self.check(bitsolve.from_pettingzoo([observation] * 2), 2)
        self.check(bitsolve.from_pgx(SimpleNamespace(observation=np.array([planes] * 3))), 3)
        self.assertEqual(self.solver.solve(bitsolve.from_pgx(planes))[:4],
                         self.solver.solve("113")[:4])
        self.assertRaisesRegex(ValueError, "another agent", bitsolve.from_pettingzoo,
                               {**observation, "action_mask": np.zeros(7)})
        self.assertRaisesRegex(ValueError, "overlap", bitsolve.from_pgx, np.ones((6, 7, 2)))

    def test_connectx(self):
        observation = {"board": self.cells.ravel().tolist(), "mark": 2}
        self.check(bitsolve.from_connectx(observation))
        self.check(bitsolve.from_connectx([SimpleNamespace(**observation)] * 2,
                                          {"rows": 6, "columns": 7}), 2)
        self.assertRaises(ValueError, bitsolve.from_connectx, {"board": [0] * 20, "mark": 1})
        self.assertRaises(ValueError, bitsolve.from_connectx, {"board": [3] * 42, "mark": 1})

    def test_openspiel_tensors(self):
        tensor = np.array([self.cells[::-1] == value for value in (1, 2, 0)], np.float32)
        self.check(bitsolve.from_openspiel(tensor.ravel().tolist(), "connect_four"))
        self.check(bitsolve.from_openspiel([tensor] * 2, "connect_four", egocentric=True), 2)
        for name, game, text, order in (("tic_tac_toe", "tictactoe", "b1 a1 c3", (0, 2, 1)),
                                        ("othello", "othello", "f5d6", (0, 1, 2))):
            position = bitsolve.Position(game, text)
            boards = bitsolve.from_openspiel([position.cells == value for value in order], name)
            self.assertEqual(bitsolve.Position(game, boards), position)

    def test_openspiel_states(self):
        def state(name, picture):
            kind = SimpleNamespace(get_type=lambda: SimpleNamespace(short_name=name))
            return type("State", (), {"get_game": lambda _: kind, "current_player": lambda _: 1,
                                      "history": lambda _: [0], "__str__": lambda _: picture})()

        picture = ".......\n" * 4 + "o......\nx.x....\n"
        self.check(bitsolve.from_openspiel(state("connect_four", picture)))
        self.check(bitsolve.from_openspiel([state("connect_four", picture)] * 2), 2)
        rows = ["--------"] * 3 + ["---ox---", "---xxx--"] + ["--------"] * 3
        labels = "  a b c d e f g h  "
        rows = [f"{n} {' '.join(row)} {n}" for n, row in enumerate(rows, 1)]
        picture = "\n".join(["White (o) to play:", labels, *rows, labels])
        boards = bitsolve.from_openspiel(state("othello", picture))
        self.assertEqual(bitsolve.Position("othello", boards), bitsolve.Position("othello", "f5"))
