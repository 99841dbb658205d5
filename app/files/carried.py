"""An exported PNG carries its scene, as a lesson in a text chunk, so that opening it brings the experiment back."""

import base64
from dataclasses import replace
from pathlib import Path
from typing import Any

from app.core.lesson import Lesson, SavedScene
from app.core.problem import Problem
from app.files.lessons import SceneTypes, lesson_bytes, parse_lesson
from widgets.language import tr

KEYWORD = "Pattern Lab scene"
_LONGEST_TEXT = 1 << 30


def carried_text(shot: SavedScene, with_data: bool) -> str:
    """Empty for a scene that needs the user's own files, unless they ask: figures get published."""
    scene = shot.scene if with_data else publishable(shot.scene)
    if scene is None:
        return ""
    carried = replace(shot, scene=scene, notes="")  # notes are the lecturer's own
    return base64.b64encode(lesson_bytes(Lesson(tabs=(carried,)))).decode()


def carried_scene(path: Path, scene_type: SceneTypes) -> SavedScene | None:
    """None for any other PNG, whose faults are then the image reader's to name."""
    from PIL import PngImagePlugin

    PngImagePlugin.MAX_TEXT_CHUNK = PngImagePlugin.MAX_TEXT_MEMORY = _LONGEST_TEXT
    try:
        with PngImagePlugin.PngImageFile(path) as image:
            text = image.info.get(KEYWORD)
    except (OSError, SyntaxError, ValueError):
        return None
    try:
        return parse_lesson(base64.b64decode(text), scene_type).in_order[0] if text else None
    except ValueError as error:
        raise Problem(tr("the scene in this picture is damaged")) from error


def publishable(scene: Any) -> Any:
    """Both sides of a comparison less the user's files; None if either needs one."""
    own = scene.published()
    if own is None or scene.versus is None:
        return own
    fork = scene.versus.published()
    return None if fork is None else own.but(versus=fork)
