"""The lesson that ships with this lab: one point a scene."""

from app.core.lesson import Point
from app.labs.ferns.examples import EXAMPLES
from app.labs.ferns.scene import Search, Staging

_EDGE_ON = ((380.0, 120.0), (430.0, 180.0), (425.0, 480.0), (375.0, 540.0))


def _example(name: str) -> Search:
    return EXAMPLES[name].make()


COURSE = [
    Point(
        "Matching is classification",
        "Each keypoint is a class, warps supply the samples, and naive Bayes does the rest.",
        lambda: _example("find"),
        step=0,
    ),
    Point(
        "Most matches may be wrong",
        "Wrong matches agree on nothing, so RANSAC needs only enough right ones.",
        lambda: _example("hard"),
        step=14,
    ),
    Point(
        "Never believe a count of zero",
        "With few views, nearly every class is vetoed by some index that it happened not to see.",
        lambda: _example("no-prior"),
    ),
    Point(
        "More ferns help, if the prior is there",
        "Without it, each fern more is one more chance of a veto.",
        lambda: _example("rates"),
    ),
    Point(
        "Some views are too steep",
        "No training view was squeezed this much, and the ferns say so rather than guess.",
        lambda: _example("find").but(staging=Staging(_EDGE_ON)),
    ),
]
