"""The neural network that corrects a baseline estimate of the log odds of winning.

The first layer is applied to each habitat with the same weights, and the results are summed. The
sum goes through a small hidden layer to a single output.
"""

from collections.abc import Sequence
from functools import cache
from itertools import chain
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from .columns import COLUMN_COUNT, COMMON_ROW, SLOPE, TRAINED_HABITAT_COUNT, Increment

WEIGHTS_FOLDER = Path(__file__).with_name("weights")
# The values of the first layer before its activation. Each habitat has a row. The last row is the
# common row, for the inputs that belong to no habitat.
FirstLayerValues = NDArray[np.float32]


class Net:
    def __init__(self, path: Path) -> None:
        with np.load(path) as layers:
            self.input_weights, self.hidden_weights, self.hidden_bias, self.output_weights = (
                layers[name].astype(np.float32) for name in ("inputs", "middle", "bias", "output")
            )

    # On Apple's M4, some numpy versions give false floating-point warnings in matrix products.
    @np.errstate(all="ignore")
    def first_layer(self, increments: Sequence[Increment], habitat_count: int) -> FirstLayerValues:
        """The first layer's values for these increments, before activation.

        An increment is (row, column, amount): an amount to add to one of the net's inputs. The
        layer is linear, so a list of increments can be split into parts and the results summed.
        """
        flat_increments = np.fromiter(
            chain.from_iterable(increments), np.float32, 3 * len(increments)
        )
        increment_table = flat_increments.reshape(len(increments), 3)
        row_indexes, column_indexes = (
            increment_table[:, 0].astype(int),
            increment_table[:, 1].astype(int),
        )
        amounts_by_row = np.zeros((habitat_count + 1, len(increments)), np.float32)
        amounts_by_row[row_indexes, np.arange(len(increments))] = increment_table[:, 2]
        # The habitats share the first half of the weights. The common row uses the second half.
        weight_indexes = np.where(
            row_indexes == COMMON_ROW, column_indexes + COLUMN_COUNT, column_indexes
        )
        increment_weights = self.input_weights[weight_indexes]
        product: FirstLayerValues = amounts_by_row @ increment_weights
        return product

    @np.errstate(all="ignore")
    def log_odds_corrections(self, first_layers: Sequence[FirstLayerValues]) -> list[float]:
        """For each result of `first_layer`, the log odds to add to `Features.baseline_log_odds`."""
        stacked = np.stack(first_layers)
        habitat_rows, common_row = stacked[:, :-1], stacked[:, -1]
        habitat_sum = _activation(habitat_rows + common_row[:, None]).sum(axis=1)
        # Match the number of habitats used in training, by adding or subtracting empty habitats.
        empty_habitat = _activation(common_row)
        habitat_sum += (TRAINED_HABITAT_COUNT - habitat_rows.shape[1]) * empty_habitat
        hidden = np.maximum(habitat_sum @ self.hidden_weights + self.hidden_bias, 0)
        corrections: list[float] = (hidden @ self.output_weights).tolist()
        return corrections


def _activation(values: FirstLayerValues) -> FirstLayerValues:
    """The first layer's activation function: x² + SLOPE * x if x is positive, and otherwise 0."""
    rectified: FirstLayerValues = np.maximum(values, 0)
    return rectified * (rectified + SLOPE)


@cache
def net_for(is_solo: bool) -> Net:
    return Net(WEIGHTS_FOLDER / ("solo.npz" if is_solo else "table.npz"))
