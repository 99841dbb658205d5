"""Draws the pictures in docs/pictures again, from the real window."""

import os
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))
os.environ["QT_QPA_PLATFORM"] = "offscreen"

from PIL import Image  # noqa: E402
from PySide6.QtTest import QTest  # noqa: E402
from PySide6.QtWidgets import QApplication  # noqa: E402

from app.shell.window import Window  # noqa: E402
from tests.window.user import User  # noqa: E402
from widgets import formula  # noqa: E402
from widgets.style import apply_theme  # noqa: E402
from widgets.theme import LIGHT  # noqa: E402

# The example and the step shown for each lab; None is the last.
SHOTS = {
    "cluster": ("mixture", 27),
    "density": ("parzen", None),
    "hmm": ("urns", 10),
    "illumination": ("quadratic", 4),
    "classify": ("adaboost", 19),
    "pca": ("digits", 8),
    "tag": ("korean", None),
    "ferns": ("find", 15),
}

apply_theme(QApplication([]), LIGHT)
user = User(Window())
for key, (example, step) in SHOTS.items():
    user.window.show_lab(key)
    user.wait()
    user.choose("Example", user.page.lab.examples[example].title)
    if step is not None:
        user.page.timeline.jump(step)
    user.wait()
    while not formula.is_ready(user.page.explanation.explanation.formula):
        QTest.qWait(50)
        time.sleep(0.05)  # lets the typesetter's thread run
    QTest.qWait(900)
    path = ROOT / "docs" / "pictures" / f"{key}.png"
    user.window.grab().save(str(path))
    Image.open(path).convert("RGB").save(path, optimize=True)
