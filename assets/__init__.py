"""Fonts and samples that ship with Pattern Lab. CREDITS.md says where each comes from."""

from importlib.resources import files
from pathlib import Path


def asset(name: str) -> Path:
    return Path(str(files(__name__).joinpath(name)))
