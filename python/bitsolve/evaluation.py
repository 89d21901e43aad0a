"""An agent against perfect play, by the stage of the game and by difficulty."""
from collections.abc import Callable, Mapping
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .dataset import Dataset
from .game import Game, Position, read_boards
from .labels import NO_SCORE
from .player import Player
from .solver import Solver, as_solver

STAGES = ("beginning", "middle", "end")
DIFFICULTIES = ("easy", "medium", "hard")
USUAL_POSITIONS = 1000
BATCH = 1024
CHECKED_POSITIONS, CHECK_SECONDS = 32, 2

Kind = Literal["policy", "value"] | None
Flags = NDArray[np.bool_]


class Scores(NamedTuple):
    """Over some positions. What the agent does not give is None."""

    positions: int
    error_rate: float | None  # its move changes the result, or is illegal
    inexact_rate: float | None  # its move lacks the best score
    value_error_rate: float | None  # the nearest of -1, 0 and 1 to its value is wrong
    value_mse: float | None


class Evaluation(NamedTuple):
    """`groups` is by stage and difficulty, such as ("middle", "easy"). Empty ones are left out."""

    total: Scores
    by_stage: dict[str, Scores]
    by_difficulty: dict[str, Scores]
    groups: dict[tuple[str, str], Scores]

    def __str__(self) -> str:
        styles = zip(Scores._fields, (",", ".1%", ".1%", ".1%", ".3f"))
        shown = [(name, style) for name, style in styles if getattr(self.total, name) is not None]
        lines = [f"{'stage':10} {'difficulty':10}" + "".join(f"  {name}" for name, _ in shown)]
        for (stage, difficulty), scores in {**self.groups, ("all", ""): self.total}.items():
            lines.append(f"{stage:10} {difficulty:10}" + "".join(
                f"  {getattr(scores, name):{len(name)}{style}}" for name, style in shown))
        return "\n".join(lines)


def label_positions(solver: Solver, positions: Any) -> Dataset:
    if solver._options["weak"]:
        solver = Solver(solver.game, progress=solver._limits.meter.progress,
                        **dict(solver._options, weak=False))
    cells, sides = read_boards(solver.game, positions, None)
    labels = solver.label(cells, None if (sides < 0).any() else sides)
    made = [Position(solver.game, board, None if side < 0 else side)
            for board, side in zip(cells, sides)]
    plies = [solver.solve(position).plies for position in made]
    cells = np.array([position.cells for position in made]).reshape(cells.shape)
    begun = np.count_nonzero(Position(solver.game).cells)
    return Dataset(boards=cells, to_move=np.array([p.to_move for p in made], np.int8),
                   ply=np.count_nonzero(cells, axis=(1, 2)) - begun,
                   plies=np.array([-1 if left is None else left for left in plies]),
                   **vars(labels))


def check_labels(game: Game, data: Dataset) -> None:
    """Saved arrays don't name their game, so a few late positions are solved again."""
    late = data[np.argsort(-data.ply, kind="stable")[:CHECKED_POSITIONS]]
    fault = ValueError(f"the labels are not those of {game.name}: name their game")
    try:
        own = Solver(game, weak=True, time_limit=CHECK_SECONDS).label(late.boards, late.to_move)
    except TimeoutError as error:
        own = getattr(error, "partial")
    except ValueError as error:
        raise fault from error
    done = own.score != NO_SCORE
    results = [np.where(each.legal, np.sign(each.move_scores), NO_SCORE) for each in (own, late)]
    if (results[0] != results[1])[done].any():
        raise fault


def read_output(output: Any, legal: Flags, kind: str | None) -> tuple[str, NDArray[Any]]:
    """Tells actions or a policy, which both give "policy" and the actions, from values."""
    array = np.asarray(output)
    count, actions = legal.shape
    if array.dtype.kind == "f" and np.isnan(array).any():
        raise ValueError("the agent gave NaN")
    if array.shape == legal.shape and kind != "value":
        weights = np.where(legal, np.nan_to_num(array.astype(float)), -np.inf)
        return "policy", weights.argmax(axis=1)
    if array.shape not in ((count,), (count, 1)):
        raise ValueError(f"for {count} boards the agent must give as many actions or values, or a "
                         f"policy of the shape {legal.shape}, not the shape {array.shape}")
    array = array.reshape(count)
    if kind is None and array.dtype.kind == "f" and array.max() > 1 and not (array % 1).any():
        raise ValueError("values are from -1 to 1; for actions, give integers or kind='policy'")
    if kind == "value" or kind is None and array.dtype.kind == "f":
        return "value", array.astype(float)
    if not np.isin(array, np.arange(actions)).all():
        raise ValueError(f"actions are from 0 to {actions - 1}; for values, give kind='value'")
    return "policy", array.astype(int)


def split_output(output: Any, kind: Kind) -> list[tuple[Any, Kind]]:
    """Keras gives a pair as a list, which its matrix tells from a list of two boards' policies."""
    least = 1 if isinstance(output, tuple) else 2
    if not isinstance(output, (tuple, list)) or len(output) != 2 or np.ndim(output[0]) < least:
        return [(output, kind)]
    if np.size(output[1]) > np.size(output[0]):
        raise ValueError("the agent must give its pair in the order (policy, value)")
    return [(output[0], "policy"), (output[1], "value")]


def ask_agent(agent: Callable[..., Any], boards: NDArray[Any], legal: Flags,
              kind: Kind) -> dict[str, NDArray[Any]]:
    given: dict[str, list[NDArray[Any]]] = {}
    for start in range(0, len(boards), BATCH):
        rows = slice(start, start + BATCH)
        output = agent(boards[rows].copy())
        for part, its_kind in split_output(output, kind):
            name, array = read_output(part, legal[rows], its_kind)
            given.setdefault(name, []).append(array)
    return {name: np.concatenate(arrays) for name, arrays in given.items()}


def find_errors(data: Dataset, given: dict[str, NDArray[Any]]) -> list[NDArray[Any] | None]:
    """For each position, in the order of the fields of Scores."""
    errors: list[NDArray[Any] | None] = [None] * 4
    if "policy" in given:
        chosen = np.arange(len(data)), given["policy"]
        errors[:2] = (~data.legal[chosen] | (np.sign(data.move_scores[chosen]) != data.value),
                      data.policy[chosen] == 0)
    if "value" in given:
        errors[2:] = (np.rint(given["value"].clip(-1, 1)) != data.value,
                      (given["value"] - data.value) ** 2)
    return errors


def group(game: Game, data: Dataset, errors: list[NDArray[Any] | None]) -> Evaluation:
    """The groups of Pons's test sets, whose 14 and 28 plies are thirds of the longest game."""
    length = int(np.count_nonzero(Position(game).cells == 0))
    thirds = (length / 3, 2 * length / 3)
    left = np.where(data.plies >= 0, data.plies, length - data.ply)
    stage = np.array(STAGES)[np.searchsorted(thirds, data.ply, "left")]
    level = np.array(DIFFICULTIES)[np.searchsorted(thirds, left, "right")]

    def score(rows: Flags) -> Scores:
        return Scores._make([int(rows.sum()),
                             *(None if e is None else float(e[rows].mean()) for e in errors)])

    def score_each(groups: dict[Any, Flags]) -> dict[Any, Scores]:
        return {name: score(rows) for name, rows in groups.items() if rows.any()}

    return Evaluation(score(np.ones(len(data), bool)),
                      score_each({s: stage == s for s in STAGES}),
                      score_each({d: level == d for d in DIFFICULTIES}),
                      score_each({(s, d): (stage == s) & (level == d)
                                  for s in STAGES for d in DIFFICULTIES}))


def evaluate(agent: Callable[..., Any] | Player, game: str | Game | Solver | None = None,
             positions: Any = USUAL_POSITIONS, *, kind: Kind = None, relative: bool = False,
             seed: int = 0, **options: Any) -> Evaluation:
    """Scores a policy or a value function against perfect play, by default in Connect Four.

    `agent(boards)` gives for each board an action, a weight for each action, or a value from -1 to
    1; or else a pair of a policy and a value. Integers are taken as actions, unless `kind` is
    "value". With `relative`, the boards have 1 for the side to move and -1 for the other.

    `positions` is a Dataset or its saved arrays, what Solver.label takes, or how many to sample by
    ply from `seed`. Finished ones are left out. Other options are a Solver's.
    """
    if kind not in (None, "policy", "value"):
        raise ValueError(f"kind is 'policy' or 'value', not {kind!r}")
    usual = agent.solver.game if isinstance(agent, Player) else Game("connect4")
    solver = as_solver(game or usual, **options)
    if isinstance(agent, Player) and solver.game is not usual:
        raise ValueError(f"the player is for {usual.name}, not {solver.game.name}")
    if solver.game.actions == 0:
        raise ValueError(f"{solver.game.name} has no numbered actions, so no agent can be scored")
    if isinstance(positions, (int, np.integer)):
        data = solver.sample(int(positions), seed=seed, by_ply=True)
    elif isinstance(positions, (Dataset, Mapping)):
        data = Dataset(**{name: positions[name] for name in positions.keys()})
    else:
        data = label_positions(solver, positions)
    if data.boards.shape[1:] != solver.game.shape or data.legal.shape[1] != solver.game.actions:
        raise ValueError(f"the positions are not boards of {solver.game.name}: name their game")
    data = data[np.flatnonzero(data.legal.any(axis=1))]
    if len(data) == 0:
        raise ValueError("there are no unfinished positions to ask about")
    if isinstance(positions, (Dataset, Mapping)):
        check_labels(solver.game, data)
    if isinstance(agent, Player):
        given = {"policy": agent.choose_all(data)}
    else:
        boards = data.relative_boards() if relative else data.boards
        given = ask_agent(agent, boards, data.legal, kind)
    return group(solver.game, data, find_errors(data, given))
