import pickle
import random
import tempfile
import unittest
from pathlib import Path

import numpy as np

import bitsolve


class Nim(bitsolve.Rules):
    start = (12, 0)

    def to_move(self, state):
        return state[1]

    def outcome(self, state):
        return -1 if state[0] == 0 else None

    def moves(self, state):
        return [n for n in (1, 2, 3) if n <= state[0]]

    def play(self, state, move):
        return state[0] - move, 1 - state[1]


class Maze(bitsolve.Rules):
    """A random graph with cycles, in which a side may move twice. A move is the next state."""

    start = 0

    def __init__(self, seed, size=40):
        draw = random.Random(seed)
        self.sides = [draw.randrange(2) for _ in range(size)]
        self.ends = [None] + [draw.choice([None] * 12 + [-1, 0, 1]) for _ in range(size - 1)]
        self.exits = [draw.sample(range(size), draw.randint(1, 3)) for _ in range(size)]

    def to_move(self, state):
        return self.sides[state]

    def outcome(self, state):
        return self.ends[state]

    def moves(self, state):
        return self.exits[state]

    def play(self, state, move):
        return move

    def worth(self, state, move, scores):
        """A win in n is 1000 - n."""
        score = scores[move] - np.sign(scores[move])
        return score if self.sides[move] == self.sides[state] else -score

    def iterate(self):
        scores = [1000 * (end or 0) for end in self.ends]
        for _ in range(2 * len(scores)):
            scores = [max(self.worth(state, move, scores) for move in self.exits[state])
                      if end is None else 1000 * end for state, end in enumerate(self.ends)]
        return scores


class OwnRules(unittest.TestCase):
    def test_nim(self):
        solution = pickle.loads(pickle.dumps(bitsolve.solve_all(Nim())))
        self.assertEqual(len(solution), 24)
        self.assertEqual(solution[Nim.start], ("loss", -1, -1, 6, [1, 2, 3]))
        self.assertEqual(solution[11, 1].best_moves, [3])
        self.assertNotIn((12, 1), solution)

    def test_graphs_with_cycles_agree_with_value_iteration(self):
        for seed in range(20):
            maze = Maze(seed)
            scores = maze.iterate()
            for state, solved in bitsolve.solve_all(maze).items():
                score = scores[state]
                self.assertEqual(solved.value, np.sign(score))
                self.assertEqual(solved.plies, 1000 - abs(score) if score else
                                 None if maze.ends[state] is None else 0)
                self.assertEqual(solved.best_moves,
                                 [move for move in maze.exits[state] if maze.ends[state] is None
                                  and maze.worth(state, move, scores) == score])

    def test_points(self):
        rules = Nim()
        rules.start, rules.max_score = (3, 0), 5
        rules.outcome = lambda state: None if state[0] else (5 if state[1] == 0 else -2)
        self.assertEqual(bitsolve.solve_all(rules)[3, 0], ("win", 1, 5, None, [2]))

    def test_faulty_rules_name_the_state(self):
        for name, fault, kind in (("moves", [], ValueError), ("to_move", 2, ValueError),
                                  ("outcome", "win", ValueError), ("outcome", False, ValueError),
                                  ("play", [], TypeError)):
            rules = Nim()
            setattr(rules, name, lambda *_: fault)
            self.assertRaisesRegex(kind, r"\(12, 0\)", bitsolve.solve_all, rules)
        self.assertRaises(MemoryError, bitsolve.solve_all, Nim(), max_states=10)
        self.assertRaisesRegex(TypeError, "instance", bitsolve.solve_all, Nim)

    def test_a_cycle_in_a_game_of_points_names_a_state_on_it(self):
        rules = Nim()
        rules.max_score = 5
        rules.moves = lambda state: [0, 1] if state[0] == 7 else [1]
        self.assertRaisesRegex(ValueError, r"\(7, [01]\): play can", bitsolve.solve_all, rules)


class Tables(unittest.TestCase):
    def test_build_verify_export_and_label(self):
        with tempfile.TemporaryDirectory() as folder:
            table = bitsolve.build_table("connect4:4x3x3", Path(folder, "é.table"))
            table = pickle.loads(pickle.dumps(table))
            self.assertGreater(table.verify(), 0)
            data = table.export()
            self.assertEqual(len(data), bitsolve.count(table.game).positions)
            self.assertEqual(len(table.export(5, ply=range(4, 6), by_ply=True)), 10)
            solver = bitsolve.Solver(table.game, table=table)
            self.assertEqual(solver.solve().source, "table")
            for one in (solver, bitsolve.Solver(table.game)):
                for name, array in dict(**one.label(data.boards)).items():
                    np.testing.assert_equal(array, data[name])
            book = bitsolve.build_table("tictactoe", f"{folder}/book", depth=2)
            self.assertEqual((book.book, len(book.export())), (True, 10))
            Path(book.path).write_bytes(b"damaged")
            self.assertRaises(OSError, book.verify)

    def test_counts(self):
        counts = bitsolve.count("tictactoe", solve=True)
        self.assertEqual(counts[:4], (5478, 765, 958, 255168))
        self.assertEqual(sum(counts[4:]), 5478)
        self.assertEqual([ply.positions for ply in bitsolve.count_by_ply("connect4", plies=4)],
                         [1, 7, 49, 238, 1120])


class Searches(unittest.TestCase):
    def test_perft(self):
        found = bitsolve.perft("chess", 3, hash=True, memory="1M")
        self.assertEqual((found.leaves, found.moves["e2e4"]), (8902, 600))

    def test_mates(self):
        found = bitsolve.mate("chess", "f2f3 e7e5 g2g4", 2, analyze=True)
        self.assertEqual(found[:4], ("win", 1, ["d8h4"], ["d8h4"]))
        self.assertEqual(bitsolve.mate("chess", "start", 2).result, "no_mate")
        self.assertEqual(bitsolve.mate("shogi", "4k4/9/4P4/9/9/9/9/9/9 b G 1", tsume=True).line,
                         ["G*5b"])
