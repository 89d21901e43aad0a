"""What perfect play says of many positions, as arrays."""
from collections.abc import KeysView
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core

NO_SCORE = _core.NO_SCORE


class Labels:
    """Arrays with a row for each position, for its side to move.

    `value` is -1, 0 or 1, and `score` is exact. For each action, `legal` says whether it can be
    played, `move_scores` has its score or NO_SCORE, and `policy` has equal shares for the best.
    It unpacks as keywords: `numpy.savez(path, **labels)`.
    """

    value: NDArray[np.int8]
    score: NDArray[np.int32]
    legal: NDArray[np.bool_]
    move_scores: NDArray[np.int32]
    policy: NDArray[np.float32]

    def __init__(self, **arrays: NDArray[Any]) -> None:
        vars(self).update(arrays)

    def keys(self) -> KeysView[str]:
        return vars(self).keys()

    def __getitem__(self, name: str) -> NDArray[Any]:
        array: NDArray[Any] = vars(self)[name]
        return array

    def __len__(self) -> int:
        return len(self.value)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of {len(self)} positions: {', '.join(self.keys())}>"


def share_equally(best: NDArray[np.bool_]) -> NDArray[np.float32]:
    policy = best.astype(np.float32)
    # einsum adds up short rows several times as fast as sum does.
    policy /= np.maximum(np.einsum("ij->i", policy), 1)[:, None]
    return policy
