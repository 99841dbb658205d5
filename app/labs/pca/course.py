"""The lesson that ships with this lab: one point a scene."""

from app.core.lesson import Point
from app.labs.pca.examples import EXAMPLES
from app.labs.pca.scene import Analysis


def _standardised(scene: Analysis) -> Analysis:
    return scene.but(points=scene.points.but(standardise=True))


def _example(name: str) -> Analysis:
    return EXAMPLES[name].make()


COURSE = [
    Point(
        "Find the axis by hand, then by algebra",
        "Turn the grip until the residuals are shortest. The first eigenvector is that direction.",
        lambda: _example("axis"),
        step=0,
    ),
    Point(
        "PCA never sees the classes",
        "The direction of most variance is here the one that tells them apart least.",
        lambda: _example("mixed"),
        step=4,
    ),
    Point(
        "Four columns, two components",
        "Two numbers keep 98% of the variance of the iris measurements.",
        lambda: _example("iris"),
    ),
    Point(
        "Units decide the components",
        "In grams, body mass is the whole first component. Standardised, every column has its say.",
        lambda: _standardised(_example("penguins")).but(versus=_example("penguins")),
    ),
    Point(
        "A digit from a few pictures",
        "The mean first, and then one correction after another.",
        lambda: _example("digits").but(components=10),
        step=0,
    ),
]
