"""What perfect play says of many positions, as arrays."""
from collections.abc import KeysView
from typing import Any, TypeVar, overload

import numpy as np
from numpy.typing import NDArray

from . import _core

NO_SCORE = _core.NO_SCORE

Same = TypeVar("Same", bound="Labels")
Rows = slice | list[int] | NDArray[Any]


class Labels:
    """Arrays with a row for each position, for its side to move.

    `value` is -1, 0 or 1, and `score` is exact. For each action, `legal` says whether it can be
    played, `move_scores` has its score or NO_SCORE, and `policy` has equal shares for the best.
    It unpacks as keywords: `numpy.savez(path, **labels)`. A slice, a mask or an array of indices
    picks rows.
    """

    value: NDArray[np.int8]
    score: NDArray[np.int32]
    legal: NDArray[np.bool_]
    move_scores: NDArray[np.int32]
    policy: NDArray[np.float32]

    def __init__(self, **arrays: NDArray[Any]) -> None:
        if len({np.shape(array)[:1] for array in arrays.values()}) > 1:
            raise ValueError("the arrays differ in length, but each has a row for a position")
        vars(self).update(arrays)

    def keys(self) -> KeysView[str]:
        return vars(self).keys()

    @overload
    def __getitem__(self, key: str) -> NDArray[Any]: ...
    @overload
    def __getitem__(self: Same, key: Rows) -> Same: ...

    def __getitem__(self, key: str | Rows) -> Any:
        if isinstance(key, str):
            return vars(self)[key]
        if not isinstance(key, slice) and np.ndim(key) != 1:
            raise TypeError("pick rows with a slice, a mask or an array of indices, or take one "
                            "from an array, as in labels.policy[0]")
        return type(self)(**{name: array[key] for name, array in vars(self).items()})

    def __len__(self) -> int:
        return len(self.value)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of {len(self)} positions: {', '.join(self.keys())}>"


def share_equally(best: NDArray[np.bool_]) -> NDArray[np.float32]:
    policy = best.astype(np.float32)
    # einsum adds up short rows several times as fast as sum does.
    policy /= np.maximum(np.einsum("ij->i", policy), 1)[:, None]
    return policy
