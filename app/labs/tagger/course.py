"""The lesson that ships with this lab: one point a scene."""

from app.core.lesson import Point
from app.labs.tagger.examples import EXAMPLES
from app.labs.tagger.scene import Tagging


def _example(name: str) -> Tagging:
    return EXAMPLES[name].make()


COURSE = [
    Point(
        "Tags are states, and words are balls",
        "The same trellis as for the urns, with only each word's few candidates.",
        lambda: _example("english"),
        step=0,
    ),
    Point(
        "One word, two analyses",
        "나는 is first a pronoun with its particle, and then the verb to fly. Only the neighbours differ.",
        lambda: _example("korean"),
    ),
    Point(
        "An unknown word still has an ending",
        "None of these three words is in the corpus.",
        lambda: _example("unknown"),
    ),
    Point(
        "One zero ruins a sentence",
        "Every word is known, but one pair of tags was never seen side by side.",
        lambda: _example("sparse").but(smoothing=True, versus=_example("sparse")),
    ),
    Point(
        "One tag of memory is not always enough",
        "The model knows nothing of fruit flies. It sees only which tag follows which.",
        lambda: _example("flies"),
    ),
    Point(
        "Unknown words cause the errors",
        "They are few, yet they make most of the mistakes.",
        lambda: _example("accuracy"),
    ),
]
