"""The formats and sizes in which a figure can be written."""

from pathlib import Path

from app.core.problem import Problem

FORMATS = {".png": "PNG image", ".svg": "SVG drawing", ".pdf": "PDF document", ".gif": "GIF of the whole run"}
DEFAULT_SIZE = (1600, 1000)
SHORTEST_SIDE, LONGEST_SIDE = 16, 16_000


def check_figure_file(path: Path, size: tuple[int, int]) -> None:
    if path.suffix.lower() not in FORMATS:
        raise Problem(f"{path}: a figure's name must end in one of {', '.join(FORMATS)}")
    if not all(SHORTEST_SIDE <= side <= LONGEST_SIDE for side in size):
        raise Problem(f"{path}: each side of a figure must be from {SHORTEST_SIDE} to {LONGEST_SIDE:,} pixels")
