"""Positions together with their labels, and the file from which a stopped sample goes on."""
import os
import time
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .game import Cells, Game
from .labels import NO_SCORE, Labels, share_equally

Path = str | os.PathLike[str]
# As python/binding/labels.c writes them.
HEAD_FIELDS, COLUMNS = 5, 6
SAVE_SECONDS = 10


class Dataset(Labels):
    """Labels, and for each position its board, `to_move`, `ply`, and `plies` left or -1.

    In a game without numbered actions, `boards` is text, the columns are each position's legal
    moves in order, and `moves` names them.
    """

    boards: NDArray[Any]
    to_move: NDArray[np.int8]
    ply: NDArray[np.int32]
    plies: NDArray[np.int32]
    moves: NDArray[np.str_]

    def relative_boards(self) -> Cells:
        """The boards with 1 for the side to move and -1 for the other, as networks take them."""
        own = (self.boards == 1) == (self.to_move[:, None, None] == 0)
        return np.where(self.boards == 0, 0, np.where(own, 1, -1)).astype(np.int8)


def read_columns(game: Game, columns: list[bytearray]) -> Dataset:
    heads, moves, scores, lengths = (np.frombuffer(column, np.int32) for column in columns[:4])
    to_move, ply, score, plies, counts = heads.reshape(-1, HEAD_FIELDS).T.copy()
    width = game.actions or counts.max(initial=0)
    rows = np.repeat(np.arange(len(score)), counts)
    places = (rows, moves) if game.actions else np.nonzero(np.arange(width) < counts[:, None])
    move_scores = np.full((len(score), width), NO_SCORE, np.int32)
    move_scores[places] = scores
    # Where the score is only the result, the distance tells the best wins and losses.
    best = np.zeros(move_scores.shape, bool)
    best[places] = (scores == score[rows]) & ((scores == 0) | (lengths == plies[rows]))
    lines = columns[5].decode(errors="replace").split("\n")[:-1]
    boards = (np.frombuffer(columns[4], np.int8).reshape(-1, *game.shape) if game.actions else
              np.array(lines[::2], str))
    data = Dataset(boards=boards, to_move=to_move.astype(np.int8), ply=ply, plies=plies,
                   value=np.sign(score).astype(np.int8), score=score, legal=move_scores != NO_SCORE,
                   move_scores=move_scores, policy=share_equally(best))
    if not game.actions:
        names = np.array(" ".join(lines[1::2]).split(), str)
        data.moves = np.zeros(move_scores.shape, names.dtype)
        data.moves[places] = names
    return data


class Collector:
    """Gathers the library's chunks of rows. Given a path, it keeps them there as they come."""

    def __init__(self, game: Game, path: Path | None = None, recipe: str = "") -> None:
        self.game, self.path, self.recipe = game, path, recipe
        self.columns = [bytearray() for _ in range(COLUMNS)]
        self.complete = False
        self.saved = time.monotonic()
        if path is not None and os.path.exists(path):
            self.load(path)
        else:
            self.save()

    def __len__(self) -> int:
        return len(self.columns[0]) // (HEAD_FIELDS * 4)

    def load(self, path: Path) -> None:
        import zipfile  # here, as it is slow to import
        try:
            with zipfile.ZipFile(path) as archive:
                recipe = archive.read("recipe").decode()
                self.complete = "complete" in archive.namelist()
                self.columns = [bytearray(archive.read(str(i))) for i in range(COLUMNS)]
        except (zipfile.BadZipFile, KeyError):
            raise ValueError(f"cannot resume from {path}: sample did not write it") from None
        if recipe != self.recipe:
            raise ValueError(f"cannot resume from {path}: it is for {recipe}")

    def save(self) -> None:
        if self.path is None:
            return
        import zipfile
        draft = f"{os.fspath(self.path)}.{os.getpid()}.partial"
        with zipfile.ZipFile(draft, "w") as archive:
            archive.writestr("recipe", self.recipe)
            for index, column in enumerate(self.columns):
                archive.writestr(str(index), bytes(column))
            if self.complete:
                archive.writestr("complete", "")
        os.replace(draft, self.path)
        self.saved = time.monotonic()

    def add(self, chunk: list[bytes]) -> None:
        # One step, so that Ctrl-C can't leave the columns at different rows.
        list(map(bytearray.extend, self.columns, chunk))
        if time.monotonic() - self.saved >= SAVE_SECONDS:
            self.save()

    def run(self, produce: Callable[[], None]) -> Dataset:
        """After the time limit, the exception's `partial` has the rows so far."""
        if not self.complete:
            try:
                produce()
                self.complete = True
            except TimeoutError as error:
                setattr(error, "partial", read_columns(self.game, self.columns))
                raise
            finally:
                self.save()
        return read_columns(self.game, self.columns)
