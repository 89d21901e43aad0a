"""Games, positions, and the arrays that stand for them."""
import operator
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, Union

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core, drawing
from .labels import Labels

RESULTS = ("loss", "draw", "win")
BY_COUNTS = -1
SIDES: dict[Any, int] = {0: 0, 1: 1, "X": 0, "O": 1}
STONES = {0: 0, 1: 1, 2: 2, -1: 2}

Cells = NDArray[np.int8]
ToMove = ArrayLike | None


class Game:
    """A game by name, such as "tictactoe", "connect4:6x5" or "./nim.so". Each is opened once.

    `shape` is (height, width). `actions` is 0 where the moves are not numbered, as in chess.
    """

    name: str
    shape: tuple[int, int]
    actions: int
    _handle: "_core.Handle"
    _style: str
    _opened: dict[str, "Game"] = {}

    def __new__(cls, name: "str | Game") -> "Game":
        if isinstance(name, Game):
            return name
        if not isinstance(name, str):
            raise TypeError(f"a game is a name, such as 'connect4', not {name!r}; Rules go to "
                            "solve_all")
        if name not in cls._opened:
            game = super().__new__(cls)
            game._handle, full, game._style, height, width, game.actions = _core.game_open(name)
            game.name, game.shape = name if "/" in name else full, (height, width)
            cls._opened[name] = cls._opened.setdefault(game.name, game)
        return cls._opened[name]

    def __reduce__(self) -> tuple[Any, ...]:
        return Game, (self.name,)

    def __repr__(self) -> str:
        return f"Game({self.name!r})"


class Boards(NamedTuple):
    """A board or an array of them, with the side to move: 0 for the 1s and 1 for the 2s."""

    boards: Cells
    to_move: ToMove


PositionLike = Union["Position", str, Boards, ArrayLike]


def check_cells(game: Game, boards: NDArray[Any]) -> Cells:
    """An array of boards as the library takes it."""
    if boards.shape[1:] != game.shape and boards.shape != (0,):
        raise ValueError(f"the boards of {game.name} have the shape (N, {game.shape[0]}, "
                         f"{game.shape[1]}), not {boards.shape}")
    if boards.dtype.kind not in "iuf":
        raise ValueError(f"the cells must be numbers, not {boards.dtype}")
    with np.errstate(invalid="ignore"):
        cells = np.ascontiguousarray(boards, np.int8).reshape(-1, *game.shape)
    if cells.size and (cells.min() < -1 or cells.max() > 2 or not np.array_equal(cells, boards)):
        row, *cell = np.argwhere((cells < -1) | (cells > 2) | (cells != boards))[0].tolist()
        raise ValueError(f"row {row}: the cell at {tuple(cell)} is {boards[(row, *cell)]}, "
                         "not 0, 1, 2 or -1")
    return cells


def check_sides(to_move: ToMove, count: int) -> Cells:
    if to_move is None:
        return np.full(count, BY_COUNTS, np.int8)
    given = np.asarray(to_move)
    if given.shape not in ((), (count,)):
        raise ValueError(f"to_move needs one side, or one for each of the {count} boards")
    sides = given if given.dtype.kind in "biuf" else np.array(
        [SIDES.get(side, BY_COUNTS) if isinstance(side, (str, int)) else BY_COUNTS
         for side in given.ravel().tolist()])
    wrong = np.flatnonzero((sides != 0) & (sides != 1))
    if wrong.size:
        raise ValueError(f"row {wrong[0]}: to_move is 0 or 'X' for the first player, and 1 or 'O' "
                         f"for the second, not {given.ravel()[wrong[0]]}")
    return np.full(count, sides, np.int8)


def stack_rows(game: Game, rows: Any, to_move: ToMove) -> tuple[NDArray[Any], ToMove]:
    """A sequence of boards, or of positions and their text."""
    first = next(iter(rows), None)
    if isinstance(first, (int, float, np.number)):
        raise ValueError(f"row 0: {first} is not a board; a move list must be text")
    if not isinstance(first, (str, Position, Boards)):
        for index, row in enumerate(rows if isinstance(rows, (list, tuple)) else ()):
            if np.shape(row) != game.shape:
                raise ValueError(f"row {index}: a board of {game.name} has the shape "
                                 f"{game.shape}, not {np.shape(row)}")
        return np.asarray(rows), to_move
    if to_move is not None:
        raise ValueError("to_move goes with arrays: a position has its own side to move")
    positions = []
    for index, row in enumerate(rows):
        try:
            positions.append(Position(game, row))
        except ValueError as error:
            raise ValueError(f"row {index}: {error}") from None
    return np.array([p.cells for p in positions]), [p.to_move for p in positions]


def read_boards(game: Game, boards: Any, to_move: ToMove) -> tuple[Cells, Cells]:
    """The cells and sides of whatever stands for many positions."""
    if isinstance(boards, (str, Position)):
        raise ValueError("this takes many positions: put a single one in a list")
    if game.actions == 0:
        raise ValueError(f"{game.name} has no numbered actions, so take its positions one by one")
    if isinstance(boards, Labels) or (isinstance(boards, Mapping) and "boards" in boards):
        boards = Boards(boards["boards"], boards["to_move"])
    if isinstance(boards, Iterator):
        boards = list(boards)
    elif isinstance(boards, Boards):
        to_move = boards.to_move if to_move is None else to_move
        boards = np.array([boards.boards]) if np.ndim(boards.boards) == 2 else boards.boards
    rows, to_move = stack_rows(game, boards, to_move)
    cells = check_cells(game, rows)
    return cells, check_sides(to_move, len(cells))


def read_cells(game: Game, board: NDArray[Any]) -> bytes:
    """For one sound board, plain Python is several times as fast as NumPy's checks."""
    if board.dtype == np.int8:
        return board.tobytes()
    if board.dtype.kind in "iuf":
        try:
            return bytes(map(STONES.__getitem__, board.ravel().tolist()))
        except KeyError:
            pass
    return check_cells(game, board[None]).tobytes()


def read_side(to_move: ToMove) -> int:
    if to_move is None:
        return BY_COUNTS
    if isinstance(to_move, (int, str, np.integer)) and to_move in SIDES:
        return SIDES[to_move]
    return int(check_sides(to_move, 1)[0])


def read_position(game: Game, position: PositionLike, to_move: ToMove) -> "_core.Handle":
    if to_move is not None and isinstance(position, (str, Position)):
        raise ValueError("to_move goes with arrays: a position has its own side to move")
    if isinstance(position, str):
        return _core.position_parse(game._handle, position)
    if isinstance(position, Position):
        if position.game is not game:
            raise ValueError(f"the position is of {position.game.name}, not {game.name}")
        return position._handle
    if isinstance(position, Boards):
        to_move = position.to_move if to_move is None else to_move
        position = position.boards
    board = np.asarray(position)
    if game.actions == 0:
        raise ValueError(f"{game.name} is not played with stones, so its positions are text")
    if board.shape != game.shape:
        raise ValueError(f"a position of {game.name} is text, or an array of the shape "
                         f"{game.shape}, not {board.shape}")
    return _core.position_from_cells(game._handle, read_cells(game, board), read_side(to_move))


class Position:
    """One position, from text in the game's notation or from a board. It never changes."""

    __slots__ = ("game", "_handle")

    def __init__(self, game: str | Game, position: PositionLike = "start",
                 to_move: ToMove = None) -> None:
        self.game: Game = Game(game)
        self._handle: "_core.Handle" = read_position(self.game, position, to_move)

    @property
    def board(self) -> str:
        """In the game's notation."""
        return _core.position_describe(self._handle)[0]

    @property
    def to_move(self) -> int:
        """0 for the side that began, else 1."""
        return _core.position_describe(self._handle)[1]

    @property
    def result(self) -> str | None:
        """"win", "draw" or "loss" once the game is over."""
        result = _core.position_describe(self._handle)[3]
        return None if result == _core.UNKNOWN else RESULTS[result + 1]

    @property
    def cells(self) -> Cells:
        """Top row first: 0 is empty, 1 the side that began and 2 the other."""
        cells = _core.position_describe(self._handle)[4]
        if not cells:
            raise ValueError(f"{self.game.name} is not played with stones")
        return np.frombuffer(bytearray(cells), np.int8).reshape(self.game.shape)

    @property
    def actions(self) -> list[int]:
        """The legal moves, as numbers from 0."""
        return [action for action, _ in _core.position_moves(self._handle)]

    @property
    def moves(self) -> list[str]:
        """The same, in the game's notation."""
        return [name for _, name in _core.position_moves(self._handle)]

    def play(self, move: int | str) -> "Position":
        """The position after an action, or after one move or more in the game's notation."""
        after = Position.__new__(Position)
        after.game = self.game
        after._handle = (_core.position_play(self._handle, move, 0) if isinstance(move, str) else
                         _core.position_play(self._handle, None, operator.index(move)))
        return after

    def _picture(self) -> drawing.Picture:
        side = _core.position_describe(self._handle)[2]
        caption = f"{side} to move" if self.result is None else f"a {self.result} for {side}"
        return drawing.Picture(*_core.position_diagram(self._handle), caption, self.game._style)

    def _repr_svg_(self) -> str:
        return drawing.as_svg(self._picture())

    def __str__(self) -> str:
        return drawing.as_text(self._picture())

    def __repr__(self) -> str:
        return f"Position({self.game.name!r}, {self.board!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and (self.game, self.board) == (other.game, other.board)

    def __hash__(self) -> int:
        return hash(self.board)

    def __reduce__(self) -> tuple[Any, ...]:
        return Position, (self.game, self.board)
