"""The lesson that ships with this lab: one point a scene."""

from app.core.lesson import Point
from app.labs.density.examples import EXAMPLES
from app.labs.density.scene import Estimation


def _example(name: str) -> Estimation:
    return EXAMPLES[name].make()


COURSE = [
    Point(
        "A histogram depends on where its bins begin",
        "The same samples and the same width. Only the origin differs.",
        lambda: _example("histogram").but(bandwidth=1.0, origin=0.5, versus=_example("histogram").but(bandwidth=1.0)),
    ),
    Point(
        "Put a bump on every sample",
        "No grid is needed: the estimate is the average of the bumps.",
        lambda: _example("kernels"),
        step=0,
    ),
    Point(
        "The width matters more than the kernel",
        "Too narrow follows the noise; too wide blurs the three clusters into one.",
        lambda: _example("parzen").but(bandwidth=1.3, versus=_example("parzen").but(bandwidth=0.1)),
    ),
    Point(
        "Or fix k, and let the volume grow",
        "Move the probe from a dense cluster to an empty corner, and watch the ball.",
        lambda: _example("knn"),
    ),
    Point(
        "Ten tosses can mislead",
        "After the first few heads, maximum likelihood calls tails impossible. The prior does not.",
        lambda: _example("coins-10"),
        step=0,
    ),
    Point(
        "The right model beats flexibility",
        "The mixture wins here because the points do come from one. Try the moons.",
        lambda: _example("all"),
    ),
    Point(
        "In many dimensions nothing is near",
        "A window half as wide as the cube soon holds no sample at all.",
        lambda: _example("curse"),
        step=0,
    ),
]
