"""The lesson that ships with this lab: one point a scene."""

from app.core.lesson import Point
from app.labs.classifiers.examples import EXAMPLES
from app.labs.classifiers.scene import Classification


def _example(name: str) -> Classification:
    return EXAMPLES[name].make()


COURSE = [
    Point(
        "Likelihood, prior, posterior",
        "First model each class alone. Then Bayes' rule decides.",
        lambda: _example("bayes"),
        step=0,
    ),
    Point(
        "One covariance makes the borders straight",
        "The quadratic terms cancel when the classes share their shape.",
        lambda: _example("bayes").but(covariance="shared", versus=_example("bayes")),
    ),
    Point(
        "No training error is not a good sign",
        "One neighbour remembers the noise. Fifteen make more mistakes on the training set, and fewer on new samples.",
        lambda: _example("knn").but(versus=_example("knn").but(k=1)),
    ),
    Point(
        "A tree asks one question at a time",
        "The first two splits do nearly all the work. The rest chase single samples.",
        lambda: _example("tree").but(depth=3),
        step=0,
    ),
    Point(
        "Averaging calms an unstable learner",
        "Each tree follows its own noise, and the noise partly cancels.",
        lambda: _example("averaging"),
    ),
    Point(
        "Boosting leans on its mistakes",
        "Three stumps, none of them good, together get all ten right.",
        lambda: _example("ten-points"),
        step=0,
    ),
    Point(
        "Side by side, or one after another",
        "Bagged stumps all find much the same cut. Boosted stumps are made to differ.",
        lambda: _example("adaboost").but(
            learner="stump", versus=_example("adaboost").but(method="bagging", learner="stump")
        ),
    ),
    Point(
        "Weak must still beat chance",
        "On XOR every stump is wrong half of the time, so there is nothing to boost.",
        lambda: _example("xor"),
    ),
]
