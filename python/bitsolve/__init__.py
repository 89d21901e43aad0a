"""Perfect play in board games: exact labels, opponents and data sets, as NumPy arrays.

    solver = bitsolve.Solver("connect4")
    solver.solve("4453").score
    solver.label(boards).policy

Every result and score is from the view of the side to move. Actions count from 0.
"""
from . import _core
from .dataset import Dataset
from .evaluation import Evaluation, Scores, evaluate
from .game import Boards, Game, Position
from .labels import NO_SCORE, Labels
from .limits import Report
from .observations import from_connectx, from_openspiel, from_pettingzoo, from_pgx
from .player import Player
from .rules import Rules, Solution, Solved, solve_all
from .searches import Mate, Perft, mate, perft
from .solver import Analysis, Answer, Solver, sample
from .tables import Counts, Table, build_table, count, count_by_ply, label_all

__version__ = _core.VERSION
__all__ = [
    "NO_SCORE", "Analysis", "Answer", "Boards", "Counts", "Dataset", "Evaluation", "Game", "Labels",
    "Mate", "Perft", "Player", "Position", "Report", "Rules", "Scores", "Solution", "Solved",
    "Solver", "Table", "build_table", "count", "count_by_ply", "evaluate", "from_connectx",
    "from_openspiel", "from_pettingzoo", "from_pgx", "label_all", "mate", "perft", "sample",
    "solve_all",
]
