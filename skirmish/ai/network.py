"""The learned part of the computer's play: its leanings, and a small network that says who is winning.

`python -m training` makes the weights again. The sums are written once, for numpy here and for its trainer.
"""

from collections.abc import Mapping
from functools import cache
from typing import Any

import numpy as np

from skirmish.ai.signs import Clock, Side
from skirmish.ai.threats import Force, Lot
from skirmish.home import ASSETS

Weights = Mapping[str, Any]
WEIGHTS_FILE = ASSETS / "weights.npz"
ONE_SIDE = len(Force) + len(Side._fields) + 2 * len(Lot)
# A table's row has the figures of the side to act, those of its rival, the clock, and whose turn it is.
WIDTH = 2 * ONE_SIDE + len(Clock._fields) + 1
OTHER_SEAT = np.r_[ONE_SIDE : 2 * ONE_SIDE, :ONE_SIDE, 2 * ONE_SIDE : WIDTH]
_TURNED = (name in ("lead", "ahead", "points_ahead") for name in Clock._fields)
OTHER_SIGNS = np.where([*[False] * 2 * ONE_SIDE, *_TURNED, True], -1, 1).astype(np.float32)
LARGEST_FIGURE = 6.0  # a table with wilder ones is read as the wildest that was learned from


@cache
def learned() -> Weights:
    """The weights that come with the program."""
    with np.load(WEIGHTS_FILE) as file:
        return dict(file)


def verdicts(weights: Weights, rows: Any) -> Any:
    """For each table: the log of the odds that the side to act wins. From the other seat it would be the opposite."""
    rows = rows.clip(-LARGEST_FIGURE, LARGEST_FIGURE)
    return _judged(weights, rows) - _judged(weights, rows[..., OTHER_SEAT] * OTHER_SIGNS)


def _judged(weights: Weights, rows: Any) -> Any:
    hidden = _squashed(rows @ weights["judging"] + weights["judging bias"])
    hidden = _squashed(hidden @ weights["pondering"] + weights["pondering bias"])
    return hidden @ weights["verdict"] + rows @ weights["plain verdict"]


def _squashed(sums: Any) -> Any:
    return sums / (1 + sums * sums) ** 0.5
