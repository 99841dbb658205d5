"""The formats and sizes in which a figure can be written."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from app.core.problem import Problem
from widgets.theme import LIGHT, Theme

FORMATS = {".png": "PNG image", ".svg": "SVG drawing", ".pdf": "PDF document", ".gif": "GIF of the whole run"}
EVERY_STEP = "{step}"  # in a name, stands for the number of each step
DEFAULT_SIZE = (1600, 1000)
SHORTEST_SIDE, LONGEST_SIDE = 16, 16_000


@dataclass(frozen=True)
class Look:
    size: tuple[int, int] = DEFAULT_SIZE
    theme: Theme = LIGHT
    explanation: bool = False
    with_data: bool = False  # a PNG may carry the user's own files


def check_figure_file(path: Path, size: tuple[int, int], formats: Collection[str] = FORMATS) -> None:
    if path.suffix.lower() not in formats:
        raise Problem(f"{path}: a figure's name must end in one of {', '.join(formats)}")
    if not all(SHORTEST_SIDE <= side <= LONGEST_SIDE for side in size):
        raise Problem(f"{path}: each side of a figure must be from {SHORTEST_SIDE} to {LONGEST_SIDE:,} pixels")
