"""The options of a command: those that every command has, and one for each setting of its lab."""

import argparse
import re
from pathlib import Path
from typing import Any, NoReturn

from app.core.figure_files import DEFAULT_SIZE, EVERY_STEP, FORMATS
from app.core.lab import Lab
from app.core.problem import Problem
from app.core.settings import Setting, settings_of
from widgets.theme import THEMES


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Problem(f"{message} (see {self.prog} --help)")


def add_figure_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("figures")
    group.add_argument(
        "--figure",
        type=Path,
        action="append",
        default=[],
        metavar="FILE",
        help=f"write the figure: {', '.join(FORMATS)}; {EVERY_STEP} in its name writes every step; may be repeated",
    )
    group.add_argument("--size", type=_size, default=DEFAULT_SIZE, metavar="WxH", help="in pixels (default 1600x1000)")
    group.add_argument("--step", type=int, metavar="N", help="the step to draw, from 0 (default: the last)")
    group.add_argument("--explanation", action="store_true", help="put the explanation beside the figure")
    group.add_argument(
        "--with-data", action="store_true", help="let a PNG carry your imported data, so that it reopens"
    )
    group.add_argument("--theme", choices=THEMES, default="light")
    group.add_argument("--save", type=Path, metavar="FILE.lesson", help="save the scene")


def add_lab_options(parser: argparse.ArgumentParser, lab: Lab[Any, Any]) -> None:
    lab.add_arguments(parser)
    parser.add_argument(
        "--example", choices=lab.examples, metavar="NAME", help="start from one of: " + ", ".join(lab.examples)
    )
    group = parser.add_argument_group("settings")
    by_name = {setting.name: setting for setting in _offered(lab)}
    for name, setting in by_name.items():
        flag, text = (
            "--" + name.replace("_", "-"),
            f"{setting.meta.title}. {setting.meta.description}".replace("%", "%%"),
        )
        if setting.kind is bool:
            group.add_argument(flag, action=argparse.BooleanOptionalAction, help=text)
        else:
            kind = {int: "N", float: "X", str: "TEXT"}[setting.kind]
            choices = list(setting.options) or None
            group.add_argument(flag, type=setting.kind, choices=choices, metavar=None if choices else kind, help=text)
    if "seed" not in by_name:
        group.add_argument("--seed", type=int, metavar="N", help="changes nothing: this lab draws no random numbers")


def with_options(lab: Lab[Any, Any], arguments: argparse.Namespace, scene: Any) -> Any:
    """Settings of one name, such as the seeds of the points and of the start, share an option."""
    for setting in _offered(lab):
        if (value := getattr(arguments, setting.name)) is not None:
            try:
                scene = setting.set(scene, value)
            except Problem as problem:
                raise Problem(f"--{setting.name.replace('_', '-')}: {problem}") from problem
    return scene


def _offered(lab: Lab[Any, Any]) -> list[Setting]:
    kind: Any = lab.scene
    return [setting for path, setting in settings_of(kind).items() if not path.startswith("cursor.")]


def _size(text: str) -> tuple[int, int]:
    if match := re.fullmatch(r"(\d{1,9})[xX×](\d{1,9})", text):
        return int(match[1]), int(match[2])
    raise argparse.ArgumentTypeError(f"{text!r} is not a size such as 1920x1080")
