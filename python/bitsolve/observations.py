"""Other libraries' observations as Boards, one or a batch. Their actions are the same as ours."""
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .game import Boards, ToMove

# OpenSpiel's games, with the shapes of their boards.
OPENSPIEL_SHAPES = {"tic_tac_toe": (3, 3), "connect_four": (6, 7), "othello": (8, 8)}


def field(observation: Any, name: str) -> Any:
    return observation[name] if isinstance(observation, Mapping) else getattr(observation, name)


def join_planes(ones: NDArray[Any], twos: NDArray[Any], to_move: ToMove) -> Boards:
    first, second = ones == 1, twos == 1
    wrong = (ones != first) | (twos != second) | first & second
    if wrong.any():
        raise ValueError(f"the planes must hold 0 or 1 and not overlap, but do not at "
                         f"{tuple(np.argwhere(wrong)[0].tolist())}")
    return Boards(np.add(first, 2 * second, dtype=np.int8), to_move)


def from_own_planes(observation: Any) -> Boards:
    """The mover's stones are in plane 0, and become the 1s."""
    planes = np.asarray(observation)
    if planes.ndim not in (3, 4) or planes.shape[-1] != 2:
        raise ValueError("an observation has the shape (height, width, 2), or a batch of them "
                         f"(N, height, width, 2), not {planes.shape}")
    return join_planes(planes[..., 0], planes[..., 1], 0)


def from_pettingzoo(observation: Any) -> Boards:
    """What connect_four_v3 or tictactoe_v3 shows the agent to move: the dict, or its array."""
    many = isinstance(observation, (list, tuple)) and len(observation) > 0
    if many and isinstance(observation[0], Mapping):
        return Boards(np.array([from_pettingzoo(one).boards for one in observation]), 0)
    if not isinstance(observation, Mapping):
        return from_own_planes(observation)
    if not np.asarray(observation.get("action_mask", [1])).any(axis=-1).all():
        raise ValueError("the action mask is empty: the game is over, or another agent is to move")
    return from_own_planes(observation["observation"])


def from_pgx(state: Any) -> Boards:
    """A state of connect_four, tic_tac_toe or othello, batched or not; or its observation."""
    return from_own_planes(getattr(state, "observation", state))


def from_connectx(observation: Any, configuration: Any = None) -> Boards:
    """Kaggle's observation, with `board` and `mark`, or a list of them. By default it is 7x6."""
    many = isinstance(observation, (list, tuple))
    given = observation if many else [observation]
    boards, marks = (np.array([field(one, name) for one in given]) for name in ("board", "mark"))
    shape = ((6, 7) if configuration is None else
             (field(configuration, "rows"), field(configuration, "columns")))
    if boards.shape[1:] != (shape[0] * shape[1],):
        raise ValueError(f"a board of {shape[0]} rows and {shape[1]} columns is not a list of the "
                         f"shape {boards.shape[1:]}: give the configuration")
    boards = boards.reshape(-1, *shape)
    both = join_planes(boards == 1, np.where(boards == 1, 0, boards / 2), marks - 1)
    return both if many else Boards(both.boards[0], marks[0] - 1)


def from_openspiel_state(state: Any) -> Boards:
    """By its picture, which unlike its tensor is the same in every version."""
    name = state.get_game().get_type().short_name
    if name not in OPENSPIEL_SHAPES:
        raise ValueError(f"the game must be one of {', '.join(OPENSPIEL_SHAPES)}, not {name}")
    lines = str(state).splitlines()
    if name == "othello":
        lines = [line for line in lines if line[:1].isdigit()]
    cells = [[".xo".index(c) for c in line.replace("-", ".") if c in ".xo"] for line in lines]
    mover = state.current_player()
    return Boards(np.array(cells, np.int8), mover if mover >= 0 else len(state.history()) % 2)


def from_openspiel(observation: Any, game: str | None = None, *,
                   egocentric: bool = False) -> Boards:
    """States of connect_four, tic_tac_toe or othello; or with that name, observation tensors.

    A tensor is that of the side to move. Connect Four's may be `egocentric`, as it always is in
    releases without the parameter egocentric_obs_tensor.
    """
    if hasattr(observation, "get_game"):
        return from_openspiel_state(observation)
    many = isinstance(observation, (list, tuple)) and len(observation) > 0
    if many and hasattr(observation[0], "get_game"):
        boards, sides = zip(*map(from_openspiel_state, observation))
        return Boards(np.array(boards), np.array(sides))
    if game not in OPENSPIEL_SHAPES:
        raise ValueError(f"a tensor needs its game: one of {', '.join(OPENSPIEL_SHAPES)}")
    planes = np.asarray(observation)
    shape = (3, *OPENSPIEL_SHAPES[game])
    if planes.ndim in (1, 2) and planes.shape[-1] == np.prod(shape):
        planes = planes.reshape(*planes.shape[:-1], *shape)
    if planes.ndim not in (3, 4) or planes.shape[-3] != 3:
        raise ValueError(f"a tensor of {game} is flat or {shape}, not {planes.shape}")
    if game == "connect_four":
        planes = planes[..., ::-1, :]
    ones, twos = {"tic_tac_toe": (2, 1), "othello": (1, 2),
                  "connect_four": (1, 0) if egocentric else (0, 1)}[game]
    relative = game == "othello" or game == "connect_four" and egocentric
    return join_planes(planes[..., ones, :, :], planes[..., twos, :, :], 0 if relative else None)
