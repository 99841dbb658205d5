"""Which states gave the observations? By Viterbi, greedily, or one time at a time."""

import functools
import math
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from algorithms import hmm
from algorithms.arrays import log
from app.core.lab import Frame
from app.core.numbers import fixed, from_log, number, percent, sub
from app.labs.hmm.board import HINT, Board, filled_up_to
from app.labs.hmm.model import Run
from app.labs.hmm.scene import Urns
from widgets.explanation import Explanation, Notice, Term, Worked
from widgets.figure import Key
from widgets.theme import Colour
from widgets.trellis import Edge, Route

_TITLE = "Which urns most likely gave these balls?"
_RECURSION = r"\delta_t(j) = \max_i \, \delta_{t-1}(i) \, a_{ij} \cdot b_j(o_t)"
_GREEDY = r"q_t = \operatorname{argmax}_j \, a_{q_{t-1} j} \, b_j(o_t)"
GAMMA = r"\gamma_t(i) = \frac{\alpha_t(i) \, \beta_t(i)}{P(O)}"
_STYLES: dict[str, tuple[Colour, float]] = {
    "Viterbi": ("accent", 0),
    "Greedy": (1, 6),
    "Posterior": (3, -6),
    "True states": (2, 11),
    "Your path": ("ink", -11),
}


class Said(NamedTuple):
    headline: str
    text: str
    formula: str
    terms: list[Term]


def frame(scene: Urns, run: Run, step: int) -> Frame:
    board = Board(scene, run)
    return {"viterbi": _viterbi_frame, "greedy": _greedy_frame, "posterior": _posterior_frame}[scene.decoder](
        board, step
    )


def gamma_terms(board: Board, trellis: hmm.Trellis, t: int, chosen: int) -> list[Term]:
    alpha, beta, gamma = trellis.alpha.logs(t), trellis.beta.logs(t), trellis.gamma(np.array([t]))[0]
    terms = [
        Term(
            name,
            f"{from_log(alpha[j], board.digits)} × {from_log(beta[j], board.digits)}",
            fixed(gamma[j], board.digits),
            chosen=j == chosen,
        )
        for j, name in enumerate(board.names)
    ]
    return [
        *board.leading(terms, gamma + (np.arange(board.n) == chosen)),
        Term("P(O), which divides each", value=from_log(trellis.log_likelihood, board.digits), total=True),
    ]


def _viterbi_frame(board: Board, step: int) -> Frame:
    run, delta, psi, lattice = board.run, board.trellis.log_delta, board.trellis.psi, board.trellis.viterbi
    position, last, possible = run.position(step), run.length - 1, lattice.log_probability[0] > -np.inf
    filled, traced = filled_up_to(position, board.n), step - run.filling_steps
    known_from = max(last - traced, 0) if traced >= 0 and possible else run.length
    done = step == len(run) - 1
    cell = board.clicked(filled)
    if cell is None and traced < 0:
        cell = position.t, int(delta[position.t].argmax()) if position.state is None else position.state
    said = _cell(board, *cell) if cell else _summary(board, "Viterbi") if done else _backtrack(board, known_from)
    mesh = board.mesh()

    def edges(t: int) -> list[Edge]:
        alive = [j for j in range(board.n) if board.scene.show.pointers and filled(t, j) and delta[t, j] > -np.inf]
        found = [*mesh, *(Edge(int(psi[t, j]), j, "kept") for j in alive)]
        if cell and t == cell[0]:
            j, sources = cell[1], np.flatnonzero(board.model.transition[:, cell[1]]).tolist()
            found += [Edge(i, j, "chosen" if i == psi[t, j] and delta[t, j] > -np.inf else "dropped") for i in sources]
        return found

    def lit(t: int, j: int) -> bool:
        return (t, j) == cell if cell else t >= known_from and lattice.path[t] == j

    routes = [] if done or cell else [Route(lattice.path[known_from:], "accent", known_from, 3.5)]
    moves = {(i, cell[1]) for i in range(board.n)} if cell and cell[0] else set()
    current = cell[0] if cell else None if done else known_from
    phase = "best path" if done else "backtracking" if traced >= 0 else "recursion" if position.t else "start"
    return _assemble(
        board,
        said,
        done,
        phase,
        (delta.__getitem__, filled, edges, lit, current),
        routes,
        cell[1] if cell else None,
        moves,
        position.t,
    )


def _cell(board: Board, t: int, j: int) -> Said:
    delta, name = board.trellis.log_delta, board.cell_name("δ", t, j)
    if t == 0:
        terms = [
            Term(
                f"{name} =",
                board.chance(board.model.start[j]) + board.emission(j, 0),
                board.value(delta[0, j]),
                total=True,
            )
        ]
        return Said(
            f"Start in {board.names[j]}",
            "The chance of starting here, times the chance of the first observation.",
            r"\delta_1(j) = \pi_j \, b_j(o_1)",
            terms,
        )
    moves, winner = board.model.transition[:, j], int(board.trellis.psi[t, j])
    ways = delta[t - 1] + log(moves)
    terms = [
        Term(
            source,
            board.value(delta[t - 1, i]) + board.factor(moves[i]),
            board.value(ways[i]),
            chosen=i == winner and delta[t, j] > -np.inf,
        )
        for i, source in enumerate(board.names)
    ]
    terms = [
        *board.leading(terms, ways),
        Term(f"{name} =", board.value(ways[winner]) + board.emission(j, t), board.value(delta[t, j]), total=True),
    ]
    if delta[t, j] == -np.inf:
        return Said(
            f"No way into {board.names[j]} at t = {t + 1}",
            "Every path through this cell has probability 0.",
            _RECURSION,
            terms,
        )
    tie = " It is a tie, which goes to the first." if (np.abs(ways - ways[winner]) < 1e-11).sum() > 1 else ""
    text = f"comes from {board.names[winner]}.{tie} The others are dropped: no later observation can rescue them."
    return Said(f"The best way into {board.names[j]} at t = {t + 1}", text, _RECURSION, terms)


def _backtrack(board: Board, t: int) -> Said:
    path, model, delta = board.trellis.viterbi.path, board.model, board.trellis.log_delta
    if t < board.run.length - 1:
        terms = [Term(f"q{sub(t + 1)} =", board.cell_name("ψ", t + 1, path[t + 1]), board.names[path[t]], total=True)]
        text = (
            "Nothing is computed now. The stored pointer says where the best path came from, "
            "even if another cell here is larger."
        )
        return Said(f"Back to {board.names[path[t]]} at t = {t + 1}", text, r"q_t = \psi_{t+1}(q_{t+1})", terms)
    ends = delta[t] + log(model.last)
    terms = [
        Term(
            name,
            "" if model.end is None else board.value(delta[t, j]) + board.factor(model.end[j]),
            board.value(ends[j]),
            chosen=j == path[t],
        )
        for j, name in enumerate(board.names)
    ]
    formula = r"q_T = \operatorname{argmax}_i \, \delta_T(i)" + ("" if model.end is None else r" \, a_{i,\mathrm{end}}")
    return Said(
        f"The best path ends in {board.names[path[t]]}",
        "The largest number in the last column is that path's probability.",
        formula,
        board.leading(terms, ends),
    )


def _greedy_frame(board: Board, step: int) -> Frame:
    path, model, now, done = (
        board.trellis.greedy_path,
        board.model,
        board.run.position(step).t,
        step >= board.run.filling_steps,
    )
    rows, previous = np.vstack([model.transition, model.start]), _shifted(board.trellis)

    def logs(times: Any) -> np.ndarray:
        return log(rows[previous[times]] * model.emission.T[board.trellis.symbols[times]])

    cell = board.clicked(lambda t, _: t <= now)
    t, said = cell[0] if cell else now, _summary(board, "Greedy") if done and not cell else None
    if said is None:
        terms = [
            Term(
                name,
                board.chance(rows[previous[t], j]) + board.emission(j, t),
                board.value(logs(t)[j]),
                chosen=j == path[t],
            )
            for j, name in enumerate(board.names)
        ]
        text = "It takes the best next step and never looks back, so an early choice can lead into a dead end."
        said = Said(f"Greedy picks {board.names[path[t]]} at t = {t + 1}", text, _GREEDY, board.leading(terms, logs(t)))
    return _walked(board, said, done and not cell, logs, path, t, None)


@functools.lru_cache(1)
def _shifted(trellis: hmm.Trellis) -> np.ndarray:
    return np.append(-1, trellis.greedy_path[:-1])


def _posterior_frame(board: Board, step: int) -> Frame:
    trellis, now, done = board.trellis, board.run.position(step).t, step >= board.run.filling_steps
    path, cell = trellis.posterior_path, board.clicked(lambda t, _: t <= now)
    t = cell[0] if cell else now
    if trellis.log_likelihood == -np.inf or (done and not cell):
        said = _summary(board, "Posterior")
    else:
        text = "γ weighs every path through a cell, using the observations both before and after it."
        said = Said(
            f"{board.names[path[t]]} is likeliest at t = {t + 1}",
            text,
            GAMMA,
            gamma_terms(board, trellis, t, cell[1] if cell else path[t]),
        )
    return _walked(
        board,
        said,
        done and not cell,
        lambda times: log(trellis.gamma(times)),
        path,
        t,
        lambda value: fixed(math.exp(value), board.digits),
    )


def _walked(
    board: Board,
    said: Said,
    done: bool,
    logs: Callable[[Any], np.ndarray],
    path: np.ndarray,
    t: int,
    write: Callable[[float], str] | None,
) -> Frame:
    """A decoder that settles one column a step."""
    reached, mesh, name = board.run.length - 1 if done else t, board.mesh(), board.scene.decoder.title()
    possible = board.trellis.log_likelihood > -np.inf
    routes = [] if done or not possible else [Route(path[: t + 1], _STYLES[name][0])]
    table = (
        logs,
        lambda at, j: (at <= reached) & (j >= 0),
        lambda _: mesh,
        lambda at, j: possible and at <= reached and path[at] == j,
        None if done else t,
    )
    return _assemble(
        board,
        said,
        done,
        "path" if done else "choosing",
        table,
        routes,
        None if done else int(path[t]),
        set(),
        reached if possible else board.run.length,
        write,
    )


def _paths(board: Board) -> dict[str, np.ndarray]:
    """The finished paths to show."""
    trellis, scene = board.trellis, board.scene
    if trellis.log_likelihood == -np.inf:
        return {}
    makers = {
        "Viterbi": lambda: trellis.viterbi.path,
        "Greedy": lambda: trellis.greedy_path,
        "Posterior": lambda: trellis.posterior_path,
    }
    found = {name: make() for name, make in makers.items() if scene.show.rivals or name.lower() == scene.decoder}
    return found | ({"True states": board.run.truth} if board.run.truth is not None and scene.show.truth else {})


def _own_path(board: Board) -> np.ndarray:
    """As far as the user's choices reach without a gap."""
    chosen = [*board.scene.cursor.path[: board.run.length], -1] if board.scene.cursor.tool == "path" else [-1]
    return np.array(chosen[: next(t for t, state in enumerate(chosen) if not 0 <= state < board.n)], int)


@functools.lru_cache(8)
def _log_joint(trellis: hmm.Trellis, name: str) -> float:
    return (
        float(trellis.viterbi.log_probability[0])
        if name == "Viterbi"
        else trellis.log_joint(getattr(trellis, f"{name.lower()}_path"))
    )


def _summary(board: Board, name: str) -> Said:
    paths, total = _paths(board), board.trellis.log_likelihood
    if not paths:
        return Said("There is no path", "", "", [])
    logs = {
        each: board.trellis.log_joint(path) if each == "True states" else _log_joint(board.trellis, each)
        for each, path in paths.items()
    }
    truth = paths.get("True states")
    terms = [
        Term(
            each,
            "" if truth is None or path is truth else f"{percent(float(np.mean(path == truth)))} right",
            board.value(logs[each]),
            colour=_STYLES[each][0],
            chosen=each == name,
        )
        for each, path in paths.items()
    ]
    terms.append(Term("All paths together, P(O)", value=board.value(total), total=True))
    terms.append(Term(f"{name}'s share of that", value=from_log(logs[name] - total, board.digits), total=True))
    route = " → ".join(board.names[state] for state in paths[name][:10]) + (" → …" if board.run.length > 10 else "")
    formula = r"P^* = \max_Q \, P(O, Q) \;\leq\; \sum_Q P(O, Q)" if name == "Viterbi" else ""
    return Said("The best path" if name == "Viterbi" else f"The {name.lower()} path", route, formula, terms)


def _assemble(
    board: Board,
    said: Said,
    done: bool,
    phase: str,
    table: tuple[Any, ...],
    routes: list[Route],
    state: int | None,
    moves: set[tuple[int, int]],
    reached: int,
    write: Callable[[float], str] | None = None,
) -> Frame:
    paths, own = _paths(board) if done else {}, _own_path(board)
    blocks = [Worked("P(O, path)" if done and state is None else "Worked out", said.terms)] if said.terms else []
    notices = board.impossibility(reached)
    name = board.scene.decoder.title()
    if name in paths and _log_joint(board.trellis, name) == -np.inf:
        notices.append(
            Notice(
                "This path cannot occur: one of its steps has probability 0.",
                "Use Viterbi",
                lambda scene: scene.but(decoder="viterbi"),
            )
        )
    if board.scene.cursor.tool == "path":
        blocks.insert(0, _own_terms(board, own))
        paths = paths | ({"Your path": own} if len(own) else {})
    for each, path in reversed(paths.items()):
        colour, lift = _STYLES[each]
        routes = [
            *routes,
            Route(
                path,
                colour,
                0,
                3.5 if each == name else 2.4,
                each in ("True states", "Your path"),
                lift if len(paths) > 1 else 0,
            ),
        ]
    keys = (
        [Key(each, _STYLES[each][0], "dashed" if each in ("True states", "Your path") else "line") for each in paths]
        if len(paths) > 1
        else []
    )
    logs, filled, edges, lit, current = table
    chosen = board.scene.cursor.path
    if board.scene.cursor.tool == "path":
        lit = lambda t, j: t < len(chosen) and chosen[t] == j  # noqa: E731
    trellis = board.table(logs, filled, edges, lit, current, routes, write)
    title = _TITLE if board.names[0].startswith("Urn") else "Which states most likely gave these observations?"
    return board.frame(
        title,
        trellis,
        Explanation(said.headline, said.text, said.formula, blocks, notices, HINT),
        phase,
        state,
        moves,
        keys,
    )


def _own_terms(board: Board, own: np.ndarray) -> Worked:
    if not len(own):
        return Worked("Your path", [Term("Click one cell in each column, from t = 1")])
    factors, mine = np.exp(board.trellis.log_factors(own)), board.trellis.log_joint(own)
    terms = [
        Term(
            f"t = {t + 1}",
            number(factors[t, 0], board.digits) + " × " + board.emission(own[t], t)[3:].removeprefix("ln "),
            number(factors[t].prod(), board.digits),
        )
        for t in range(len(own))
    ][-4:]
    whole, best = len(own) == board.run.length, float(board.trellis.viterbi.log_probability[0])
    terms.append(Term("Your path" if whole else "So far", value=board.value(mine), total=True))
    if whole and best > -np.inf:
        terms.append(Term("Against the best path", value=percent(math.exp(mine - best)), total=True))
    return Worked("Your path", terms)
