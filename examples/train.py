"""Trains a small network on sampled Connect Four labels, and scores it against perfect play.

    python3 train.py [GAME] [POSITIONS]
"""
import sys
from typing import Any

import numpy as np
from numpy.typing import NDArray

import bitsolve

HIDDEN, EPOCHS, BATCH, RATE, MOMENTUM = 128, 30, 64, 0.05, 0.9
Array = NDArray[Any]


def features(boards: Array) -> Array:
    """For boards in which the side to move is 1: its stones, the other's, and the open cells."""
    empty = boards == 0
    playable = empty & ~np.pad(empty[:, 1:], ((0, 0), (0, 1), (0, 0)))
    planes: Array = np.stack([boards == 1, boards == -1, playable], axis=1)
    return planes.reshape(len(boards), -1).astype(np.float32)


class Network:
    """One hidden layer, with a head for the policy and one for the value."""

    def __init__(self, inputs: int, actions: int, random: np.random.Generator) -> None:
        shapes = ((inputs, HIDDEN), (HIDDEN, actions + 1))
        self.weights = [random.normal(0, shape[0] ** -0.5, shape) for shape in shapes]
        self.speeds = [np.zeros(shape) for shape in shapes]

    def forward(self, inputs: Array) -> tuple[Array, Array, Array]:
        hidden = np.maximum(inputs @ self.weights[0], 0)
        output = hidden @ self.weights[1]
        odds = np.exp(output[:, :-1] - output[:, :-1].max(axis=1, keepdims=True))
        return hidden, odds / odds.sum(axis=1, keepdims=True), np.tanh(output[:, -1])

    def __call__(self, boards: Array) -> tuple[Array, Array]:
        return self.forward(features(boards))[1:]

    def learn(self, inputs: Array, policy: Array, value: Array) -> None:
        """One step down the policy's cross-entropy and the value's squared error."""
        hidden, its_policy, its_value = self.forward(inputs)
        errors = np.column_stack([its_policy - policy, (its_value - value) * (1 - its_value ** 2)])
        gradients = (inputs.T @ (errors @ self.weights[1].T * (hidden > 0)), hidden.T @ errors)
        for weights, speed, gradient in zip(self.weights, self.speeds, gradients):
            speed *= MOMENTUM
            speed -= RATE * gradient / len(inputs)
            weights += speed


def main(game: str = "connect4", count: str = "20000") -> None:
    solver = bitsolve.Solver(game)
    data = solver.sample(int(count), seed=1, by_ply=True, mirror=True)
    held_out = solver.sample(int(count) // 10, seed=2, by_ply=True)
    seen = {board.tobytes() for board in data.boards}
    unseen = held_out.boards[[board.tobytes() not in seen for board in held_out.boards]]

    random = np.random.default_rng(0)
    inputs = features(data.relative_boards())
    network = Network(inputs.shape[1], solver.game.actions, random)
    before = bitsolve.evaluate(network, solver, unseen, relative=True)
    for _ in range(EPOCHS):
        for rows in np.array_split(random.permutation(len(data)), len(data) // BATCH + 1):
            network.learn(inputs[rows], data.policy[rows], data.value[rows])
    after = bitsolve.evaluate(network, solver, unseen, relative=True)

    print(after)
    print(f"moves that change the result: {before.total.error_rate:.1%} untrained, "
          f"{after.total.error_rate:.1%} trained")


if __name__ == "__main__":
    main(*sys.argv[1:])
