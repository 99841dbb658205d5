"""The Viterbi algorithm, in logarithms, over any lattice: the urns' full trellis or a tagger's few candidates.

    δ_1(j) = π_j b_j(o_1)        δ_t(j) = max_i δ_{t-1}(i) a_ij · b_j(o_t)        ψ_t(j) = the i that wins

Ties go to the earliest candidate.
"""

from typing import NamedTuple

import numpy as np

from .arrays import Array, frozen
from .compiled import loop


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
    tables = _decode(log_start, log_transition, log_end, *emissions, symbols.astype(np.int32, copy=False), lengths)
    return Lattice(*map(frozen, tables))


def _turns(*arguments: Array) -> int:
    _, _, _, owned, _, _, symbols, _ = arguments
    return len(symbols) * int(np.diff(owned).max()) ** 2


@loop(work=_turns)
def _decode(
    log_start: Array, log_a: Array, log_end: Array, owned: Array, states: Array, log_b: Array, o: Array, lengths: Array
) -> tuple[Array, Array, Array, Array, Array]:
    first = np.zeros(len(o) + 1, np.int64)
    for t in range(len(o)):
        first[t + 1] = first[t] + owned[o[t] + 1] - owned[o[t]]
    delta = np.empty(first[-1])
    psi = np.zeros(first[-1], np.int32)
    path = np.empty(len(o), np.int32)
    log_probability = np.empty(len(lengths))
    begin = 0
    for sequence in range(len(lengths)):
        last = begin + lengths[sequence] - 1
        for j in range(first[begin + 1] - first[begin]):
            entry = owned[o[begin]] + j
            delta[first[begin] + j] = log_start[states[entry]] + log_b[entry]
        for t in range(begin + 1, last + 1):
            for j in range(first[t + 1] - first[t]):
                entry = owned[o[t]] + j
                best, winner = -np.inf, 0
                for i in range(first[t] - first[t - 1]):
                    score = delta[first[t - 1] + i] + log_a[states[owned[o[t - 1]] + i], states[entry]]
                    if score > best:
                        best, winner = score, i
                delta[first[t] + j] = best + log_b[entry]
                psi[first[t] + j] = winner
        best, winner = -np.inf, 0
        for j in range(first[last + 1] - first[last]):
            score = delta[first[last] + j] + log_end[states[owned[o[last]] + j]]
            if score > best:
                best, winner = score, j
        log_probability[sequence] = best
        for t in range(last, begin - 1, -1):
            path[t] = states[owned[o[t]] + winner]
            winner = psi[first[t] + winner]
        begin = last + 1
    return first, delta, psi, path, log_probability
