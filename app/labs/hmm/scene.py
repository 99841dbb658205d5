"""The settings of the HMM lab."""

from typing import Annotated, Literal, Self

from msgspec import Meta

from app.core.scene import Scene, Value
from app.core.settings import Digits, RandomSeed, choice, described, ranged
from app.files.sequences import MOST_SYMBOLS
from app.labs.hmm.machine import Machine

LONGEST_OWN_PATH = 200
_LONGEST_TYPED = 200  # longer observations have come from a file
Index = Annotated[int, Meta(ge=0)]

THREE_URNS = Machine(
    states=("Urn 1", "Urn 2", "Urn 3"),
    symbols=("R", "B", "G"),
    start=(0.5, 0.3, 0.2),
    transition=((0.6, 0.3, 0.1), (0.2, 0.5, 0.3), (0.3, 0.2, 0.5)),
    emission=((4 / 6, 1 / 6, 1 / 6), (1 / 6, 3 / 6, 2 / 6), (1 / 6, 2 / 6, 3 / 6)),
)


class Show(Value, frozen=True):
    urns: Annotated[bool, described("The urns", "The model, above the trellis.")] = True
    curtain: Annotated[bool, described("Curtain", "Hide the urns: an observer sees only the balls.")] = False
    pointers: Annotated[bool, described("Back pointers", "ψ: where the best path into each cell comes from.")] = True
    rivals: Annotated[
        bool, described("The other decoders", "Lay the Viterbi, greedy and posterior paths over each other.")
    ] = False
    truth: Annotated[bool, described("True states", "The urns that the simulation really visited.")] = True
    logs: Annotated[bool, described("Log probabilities", "Natural logarithms, as a program would keep them.")] = False
    digits: Digits = 3


class Cursor(Value, frozen=True):
    tool: Annotated[
        Literal["inspect", "path"],
        choice(
            "Tool",
            "A click on a cell shows its arithmetic, or puts it on a path of your own.",
            {"inspect": "Inspect", "path": "Try a path"},
        ),
    ] = "inspect"
    cell: tuple[Index, Index] | None = None  # time and state
    entry: tuple[Literal["start", "transition", "emission"], Index, Index] | None = None  # of a learned table
    path: Annotated[tuple[int, ...], Meta(max_length=LONGEST_OWN_PATH)] = ()  # −1 where no cell is chosen
    ball: Index = 0  # the colour that a click drops into an urn


class Urns(Scene, frozen=True):
    machine: Machine = THREE_URNS
    question: Annotated[
        Literal["simulate", "score", "decode", "learn"],
        choice(
            "Question",
            "Draw balls; how likely are they; which urns gave them; what is in the urns?",
            {"simulate": "Simulate", "score": "Score", "decode": "Decode", "learn": "Learn"},
        ),
    ] = "decode"
    scorer: Annotated[
        Literal["forward", "backward", "paths"],
        choice(
            "Scorer",
            "Three ways to the same P(O).",
            {"forward": "Forward", "backward": "Backward", "paths": "All paths"},
        ),
    ] = "forward"
    decoder: Annotated[
        Literal["viterbi", "greedy", "posterior"],
        choice(
            "Decoder",
            "The best whole path; the best next step each time; or the likeliest state at each time.",
            {"viterbi": "Viterbi", "greedy": "Greedy", "posterior": "Posterior"},
        ),
    ] = "viterbi"
    learner: Annotated[
        Literal["baum-welch", "counting"],
        choice(
            "Learner",
            "With the states hidden, or with them known.",
            {"baum-welch": "Baum-Welch", "counting": "Counting"},
        ),
    ] = "baum-welch"
    source: Annotated[
        Literal["typed", "simulated"],
        choice(
            "Source",
            "Your own, or drawn from the model, whose true states are then known.",
            {"typed": "Typed", "simulated": "Simulated"},
        ),
    ] = "typed"
    typed: Annotated[str, described("Observations", "Symbols separated by spaces or commas, one sequence a line.")] = (
        "R B B G G R B"
    )
    length: Annotated[
        int, ranged("Length T", "Balls in each simulated sequence.", 1, MOST_SYMBOLS, slider=(1, 1e5), log=True)
    ] = 8
    sequences: Annotated[
        int, ranged("Sequences", "How many sequences are simulated.", 1, 1000, slider=(1, 100), log=True)
    ] = 1
    sequence: Annotated[int, ranged("Sequence shown", "Which one the trellis shows.", 1, MOST_SYMBOLS)] = 1
    seed: RandomSeed = 2
    guess: Annotated[
        Literal["random", "model", "symmetric"],
        choice(
            "Start",
            "The model that Baum-Welch starts from.",
            {"random": "Random", "model": "This model", "symmetric": "All alike"},
        ),
    ] = "random"
    guess_seed: Annotated[int, ranged("Start seed", "The same seed gives the same random start.", 0, 2**32 - 1)] = 0
    nudge: Annotated[bool, described("Nudge the start", "Change every starting probability a little, at random.")] = (
        False
    )
    restarts: Annotated[int, ranged("Restarts", "Try this many random starts, and follow the best.", 1, 20)] = 1
    iterations: Annotated[
        int, ranged("Iteration limit", "The most M steps.", 0, 10_000, slider=(1, 1000), log=True)
    ] = 200
    tolerance: Annotated[
        float,
        ranged(
            "Tolerance",
            "Stop when the log-likelihood gains less than this a symbol; 0 never stops early.",
            0,
            1,
            slider=(1e-10, 0.01),
            log=True,
        ),
    ] = 1e-6
    show: Show = Show()
    versus: "Urns | None" = None
    cursor: Cursor = Cursor()

    @property
    def simulated(self) -> bool:
        return self.source == "simulated" or self.question == "simulate"

    def published(self) -> Self | None:
        if len(self.typed) <= _LONGEST_TYPED:
            return self
        return self.but(typed="") if self.simulated else None
