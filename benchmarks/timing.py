"""A row of the table, and how its times are taken."""

import statistics
import time
from typing import NamedTuple

_BUDGET_S, _FEWEST, _MOST = 0.8, 3, 200


class Row(NamedTuple):
    name: str
    ours_ms: float
    peer_ms: float | None = None

    @property
    def ratio(self):
        return None if self.peer_ms is None else self.peer_ms / self.ours_ms


def milliseconds(work):
    start = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - start)


def median_ms(work):
    """Of a run of calls, after the threads of whatever ran before have stopped spinning."""
    time.sleep(0.25)
    times = []
    while len(times) < _FEWEST or (sum(times) < 1000 * _BUDGET_S and len(times) < _MOST):
        times.append(milliseconds(work))
    return statistics.median(times)


def race(name, ours, peer, agree):
    """`agree` gets both answers and must accept them. These first calls also load whatever is compiled."""
    if not agree(ours(), peer()):
        raise AssertionError(f"{name}: the two answers differ")
    return Row(name, median_ms(ours), median_ms(peer))
