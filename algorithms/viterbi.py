"""The Viterbi algorithm, in logarithms, over any lattice: the urns' full trellis or a tagger's few candidates.

    δ_1(j) = π_j b_j(o_1)        δ_t(j) = max_i δ_{t-1}(i) a_ij · b_j(o_t)        ψ_t(j) = the i that wins

Ties go to the earliest candidate.
"""

from typing import NamedTuple

import numpy as np

from .arrays import Array, frozen
from .compiled import loop, unrolled

# Scores this close are a tie: equal products can differ in their last digit once they are sums of logarithms.
TIE = 1e-12
_MOST_UNROLLED = 16


class Emissions(NamedTuple):
    """The states that can emit each symbol, in rising order: symbol o owns entries first[o] to first[o + 1]."""

    first: Array  # int64 (symbols + 1,)
    states: Array  # int32 (entries,)
    log_b: Array  # float64 (entries,)

    @classmethod
    def of_matrix(cls, log_b: Array) -> "Emissions":
        """Every state is a candidate for every symbol. `log_b` is (states, symbols)."""
        n, m = log_b.shape
        return cls(np.arange(m + 1) * n, np.tile(np.arange(n, dtype=np.int32), m), log_b.T.ravel())


class Lattice(NamedTuple):
    """Position t owns cells first[t] to first[t + 1], one for each candidate state of its symbol."""

    first: Array
    log_delta: Array  # by cell
    psi: Array  # by cell: the winning candidate of the position before, counted within that position
    path: Array  # the state at each position; meaningless in a sequence of probability 0
    log_probability: Array  # of the best path, one for each sequence


def viterbi(
    log_start: Array,
    log_transition: Array,
    log_end: Array,
    emissions: Emissions,
    symbols: Array,
    lengths: Array | None = None,
) -> Lattice:
    """Decode `symbols`, which are one sequence, or several of the given `lengths` (each 1 or more) end to end."""
    lengths = np.array([len(symbols)]) if lengths is None else lengths
    n = len(log_start)
    full = n <= _MOST_UNROLLED and len(emissions.states) == n * (len(emissions.first) - 1)
    o = symbols.astype(np.int32, copy=False)
    tables = _decode(log_start, log_transition, log_end, *emissions, o, lengths, unrolled(n if full else 0))
    return Lattice(*map(frozen, tables))


def _turns(log_start: Array, a: Array, end: Array, owned: Array, states: Array, b: Array, o: Array, *_: object) -> int:
    return int(((owned[o + 1] - owned[o]) ** 2 + 8).sum())


@loop(work=_turns)
def _decode(
    log_start: Array,
    log_a: Array,
    log_end: Array,
    owned: Array,
    states: Array,
    log_b: Array,
    o: Array,
    lengths: Array,
    full: tuple[int, ...],
) -> tuple[Array, Array, Array, Array, Array]:
    n = len(full)  # the number of states if every one is always a candidate, or else 0
    first = np.zeros(len(o) + 1, np.int64)
    for t in range(len(o)):
        first[t + 1] = first[t] + (n if n else owned[o[t] + 1] - owned[o[t]])
    delta, psi = np.empty(first[-1]), np.zeros(first[-1], np.int16)
    path, log_probability = np.empty(len(o), np.int32), np.empty(len(lengths))
    best, winner, a = np.empty(len(log_start)), np.zeros(len(log_start), np.int64), log_a.ravel()
    begin = 0
    for sequence in range(len(lengths)):
        last = begin + lengths[sequence] - 1
        for j in range(first[begin + 1] - first[begin]):
            entry = owned[o[begin]] + j
            delta[first[begin] + j] = log_start[states[entry]] + log_b[entry]
        for t in range(begin + 1, last + 1):
            before, here = delta[first[t - 1] : first[t]], slice(first[t], first[t + 1])
            sources, targets, b = states[owned[o[t - 1]] :], states[owned[o[t]] :], log_b[owned[o[t]] :]
            count = n if n else first[t + 1] - first[t]
            for j in range(count):
                best[j], winner[j] = -np.inf, 0
            for i in range(n if n else len(before)):
                so_far, row = before[i], a[i * n if n else sources[i] * len(log_start) :]
                for j in range(count):
                    score = so_far + row[j if n else targets[j]]
                    better = score > best[j] + TIE
                    winner[j] = i if better else winner[j]
                    best[j] = score if better else best[j]
            values, pointers = delta[here], psi[here]
            for j in range(count):
                values[j], pointers[j] = best[j] + b[j], winner[j]
        top, chosen = -np.inf, 0
        for j in range(first[last + 1] - first[last]):
            score = delta[first[last] + j] + log_end[states[owned[o[last]] + j]]
            if score > top + TIE:
                top, chosen = score, j
        log_probability[sequence] = top
        for t in range(last, begin - 1, -1):
            path[t] = states[owned[o[t]] + chosen]
            chosen = int(psi[first[t] + chosen])
        begin = last + 1
    return first, delta, psi, path, log_probability
