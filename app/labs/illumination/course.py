"""The lesson that ships with this lab: one point a scene."""

from app.core.lesson import Point
from app.labs.illumination.examples import EXAMPLES
from app.labs.illumination.scene import Cursor, Illumination, Light

_DIM = Light(ramp=0.9, noise=1.0)


def _example(name: str) -> Illumination:
    return EXAMPLES[name].make()


COURSE = [
    Point(
        "From a failed threshold to a clean page",
        "Paper in the shade is darker than ink in the light. Fit the light, divide it out, "
        "and the same threshold works.",
        lambda: _example("quadratic"),
        step=0,
    ),
    Point(
        "Light multiplies, so divide",
        "Subtracting evens the paper, but leaves the ink in the shade faint.",
        lambda: _example("quadratic").but(
            view="wipe",
            light=_DIM,
            cursor=Cursor(wipe=0.08),
            versus=_example("quadratic").but(view="wipe", light=_DIM, correction="subtract"),
        ),
        step=0,
    ),
    Point(
        "More coefficients can be worse",
        "Forty samples cannot hold 28 coefficients still, and the surface flies off between them.",
        lambda: _example("overfit"),
    ),
    Point(
        "No polynomial has a sharp edge",
        "A cast shadow breaks the model's one assumption: that light changes slowly.",
        lambda: _example("shadow"),
    ),
    Point("A closing can follow a shadow", "It assumes only that strokes are narrow.", lambda: _example("auto")),
    Point(
        "Every method has its failure",
        "Read down a column for the backgrounds, and along a row for the thresholds.",
        lambda: _example("sheet"),
    ),
]
