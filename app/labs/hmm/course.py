"""The lesson that ships with this lab: one point a scene."""

from app.core.lesson import Point
from app.labs.hmm.examples import EXAMPLES
from app.labs.hmm.scene import Show, Urns


def _example(name: str) -> Urns:
    return EXAMPLES[name].make()


COURSE = [
    Point(
        "Walk, draw, put it back",
        "The next urn depends only on this one, and the ball only on its urn.",
        lambda: _example("drawing").but(length=4),
        step=0,
    ),
    Point(
        "We see only the balls",
        "Everything that follows is a question about what is behind the curtain.",
        lambda: _example("drawing").but(show=Show(curtain=True)),
    ),
    Point(
        "Too many paths to add",
        "81 paths for four balls, and three times as many for each ball more. The trellis gets the same sum.",
        lambda: _example("paths"),
    ),
    Point(
        "Viterbi keeps one way into each cell",
        "The others can never catch up, because what comes later does not depend on how we got here.",
        lambda: _example("urns").but(typed="R B B G"),
        step=3,
    ),
    Point(
        "The best steps are not the best path",
        "Greedy walks into a poor corner, and the likeliest states, put together, cannot even occur.",
        lambda: _example("disagree"),
    ),
    Point(
        "Hidden states can be recovered",
        "From the rolls alone, Viterbi finds most of the spells of the loaded die.",
        lambda: _example("casino"),
    ),
    Point(
        "The urns can be learned",
        "Baum-Welch counts with soft guesses. It never saw which urn a ball came from.",
        lambda: _example("learning"),
    ),
    Point(
        "A symmetric start learns nothing",
        "Twin states get twin updates for ever. Press the button to nudge them apart.",
        lambda: _example("symmetric"),
    ),
]
