"""How the tagger does on sentences that it has not counted."""

from collections import Counter

import numpy as np

from algorithms.tag_evaluation import Score
from app.core.lab import Frame
from app.core.numbers import counted, percent
from app.labs.tagger.lattice import hints
from app.labs.tagger.model import Run
from app.labs.tagger.scene import Tagging
from widgets.explanation import Explanation, Notice, Term, Worked
from widgets.figure import Figure, Row
from widgets.grid import grid_panel

_MOST_TAGS, _MOST_MISTAKES = 17, 6
_OTHER, _NONE = "other", "no path"


def frame(scene: Tagging, run: Run, step: int) -> Frame:
    found = run.evaluation
    assert found
    frequency: Counter[str] = Counter()
    for (truth, _), count in found.confusion.items():
        frequency[truth] += count
    tags = [tag for tag, _ in frequency.most_common(_MOST_TAGS)]
    table = np.zeros((len(tags), len(tags) + 2), int)
    for (truth, given), count in found.confusion.items():
        if truth in tags:
            table[tags.index(truth), tags.index(given) if given in tags else -1 if given is None else -2] += count
    used = [j for j in range(table.shape[1]) if j < len(tags) or table[:, j].any()]
    table, columns = table[:, used], [[*tags, _OTHER, _NONE][j] for j in used]
    shades = np.sqrt(table / table.sum(axis=1, keepdims=True))
    caption = "True tags down, given tags across" + (
        f": the {len(tags)} commonest of {len(frequency):,}" if len(frequency) > len(tags) else ""
    )
    panel = grid_panel(
        caption,
        tags,
        columns,
        shades,
        lambda i, j: str(table[i, j] or ""),
        names_width=min(24 + 13 * max(map(len, tags)), 130),
    )
    scores = [
        _term("Known words", found.known),
        _term("Unknown words", found.unknown),
        _term("All", found.overall, total=True),
    ]
    mistakes = [
        Term(f"{truth} taken for {given}", value=f"{n:,}")
        for (truth, given), n in found.confusion.items()
        if given not in (truth, None)
    ]
    notices = []
    if found.impossible_sentences:
        text = (
            f"{counted(found.impossible_sentences, 'sentence')} had something never seen in training, "
            "and so no path. All their words count as wrong."
        )
        notices.append(Notice(text, "Turn smoothing on", lambda scene: scene.but(smoothing=True)))
    explanation = Explanation(
        f"{percent(found.overall.accuracy or 0)} of the words are right",
        "A known word has few candidates. An unknown one has only its spelling and its neighbours to go by.",
        r"\mathrm{accuracy} = \frac{\mathrm{right}}{\mathrm{words}}",
        [
            Worked("On the test corpus", scores),
            *([Worked("The commonest mistakes", mistakes[:_MOST_MISTAKES])] if mistakes else []),
        ],
        notices,
    )
    return Frame(Figure("Which tags are taken for which?", [Row([panel])]), explanation, hints=hints(run))


def _term(name: str, score: Score, total: bool = False) -> Term:
    return Term(
        name,
        f"{score.right:,} / {score.words:,}",
        "none" if score.accuracy is None else percent(score.accuracy),
        total=total,
    )
