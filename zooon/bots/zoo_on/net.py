"""The neural network that estimates the log odds of winning.

The first layer is applied to each habitat with the same weights, and the results are summed. A
small hidden layer and a single output follow.
"""

from collections.abc import Sequence
from functools import cache
from itertools import chain
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from .columns import COLUMNS, COMMON, SLOPE, TRAINED_HABITAT_COUNT, Token

WEIGHTS = Path(__file__).with_name("weights")
# The values of the first layer before its activation. Each habitat has a row. The last row is the
# common row, for the inputs that belong to no habitat.
Rows = NDArray[np.float32]


class Net:
    def __init__(self, path: Path) -> None:
        with np.load(path) as layers:
            self.input_weights, self.hidden_weights, self.hidden_bias, self.output_weights = (
                layers[name].astype(np.float32) for name in ("inputs", "middle", "bias", "output")
            )

    # On Apple's M4, some numpy versions give false floating-point warnings in matrix products.
    @np.errstate(all="ignore")
    def first_layer(self, tokens: Sequence[Token], habitat_count: int) -> Rows:
        """The first layer's values for these tokens, before activation.

        A token is (row, column, amount): an amount to add to one input. The layer is linear, so
        the results for several lists of tokens can be added together.
        """
        flat = np.fromiter(chain.from_iterable(tokens), np.float32, 3 * len(tokens))
        fields = flat.reshape(len(tokens), 3)
        row_indexes, columns = fields[:, 0].astype(int), fields[:, 1].astype(int)
        amounts = np.zeros((habitat_count + 1, len(tokens)), np.float32)
        amounts[row_indexes, np.arange(len(tokens))] = fields[:, 2]
        # The habitats share the first half of the weights. The common row uses the second half.
        weight_indexes = np.where(row_indexes == COMMON, columns + COLUMNS, columns)
        weights = self.input_weights[weight_indexes]
        product: Rows = amounts @ weights
        return product

    @np.errstate(all="ignore")
    def odds_corrections(self, positions: Sequence[Rows]) -> list[float]:
        """For each position, the log odds to add to `Features.baseline_odds`."""
        stacked = np.stack(positions)
        habitats, common = stacked[:, :-1], stacked[:, -1]
        pooled = _activation(habitats + common[:, None]).sum(1)
        # The net was trained on a fixed number of habitat rows. For a set with another number,
        # add or subtract the activation of an empty habitat.
        pooled += (TRAINED_HABITAT_COUNT - habitats.shape[1]) * _activation(common)
        hidden = np.maximum(pooled @ self.hidden_weights + self.hidden_bias, 0)
        odds: list[float] = (hidden @ self.output_weights).tolist()
        return odds


def _activation(units: Rows) -> Rows:
    """The first layer's activation function: x² + SLOPE * x if x is positive, and otherwise 0."""
    rectified: Rows = np.maximum(units, 0)
    return rectified * (rectified + SLOPE)


@cache
def net_for(is_solo: bool) -> Net:
    return Net(WEIGHTS / ("solo.npz" if is_solo else "table.npz"))
