"""The lesson that ships with this lab: one point a scene."""

from app.core.lesson import Point
from app.labs.clustering.examples import EXAMPLES
from app.labs.clustering.scene import Clustering


def _example(name: str) -> Clustering:
    return EXAMPLES[name].make()


COURSE = [
    Point(
        "Assign, move, and again",
        "Each step can only lower the squared error, so the loop must end. "
        "Ask where centre 2 will go before each move.",
        lambda: _example("nine-points"),
        step=0,
    ),
    Point(
        "k-means draws straight borders",
        "Each centre owns the region nearest to it. The border cuts the tail off a tilted cluster.",
        lambda: _example("kmeans"),
    ),
    Point(
        "Converged is not the same as right",
        "Nothing changes any more, yet two centres share one cluster while another centre covers two. "
        "Press the button to escape.",
        lambda: _example("local-optimum"),
    ),
    Point(
        "So run it more than once",
        "The same points from nine starts. Keep the run with the least error.",
        lambda: _example("restarts"),
    ),
    Point(
        "A mixture can tilt, and share a point",
        "At the right each cluster has a shape of its own, and a point between two belongs to both.",
        lambda: _example("mixture").but(versus=_example("mixture").but(method="kmeans")),
    ),
    Point(
        "Likelihood can be cheated",
        "A component that shrinks onto one point makes the likelihood as large as it likes.",
        lambda: _example("collapse"),
    ),
    Point(
        "The error alone cannot choose k",
        "It always falls. The silhouette and BIC turn round.",
        lambda: _example("which-k"),
    ),
]
