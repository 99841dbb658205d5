"""Figures as PNG, SVG, PDF and GIF, painted by the code that paints the screen. Safe on any one thread."""

import io
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRect, QSize, QSizeF
from PySide6.QtGui import QImage, QPageSize, QPaintDevice, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from app.core.figure_files import DEFAULT_SIZE, check_figure_file
from app.core.lab import Frame
from app.core.problem import Problem
from app.core.progress import watched
from app.core.projector import Projector
from app.files.disk import write_bytes
from app.files.lessons import SavedScene
from widgets.ink import Ink
from widgets.layout import arrange
from widgets.marks import Rect
from widgets.paint_explanation import paint_explanation
from widgets.paint_figure import paint_figure
from widgets.theme import EXPLANATION_WIDTH, LIGHT, Theme

# A figure is laid out on a page of at least this size, and then magnified: text, pens and markers grow together.
_PAGE = (860, 620)
MOST_GIF_FRAMES, MOST_GIF_PIXELS = 300, 400_000_000
_GIF_STEP_MS, _GIF_END_MS = 600, 2500


@dataclass(frozen=True)
class Look:
    size: tuple[int, int] = DEFAULT_SIZE
    theme: Theme = field(default=LIGHT)
    explanation: bool = False


def write_figure(path: Path, projector: Projector, shot: SavedScene, look: Look) -> None:
    check_figure_file(path, look.size)
    suffix = path.suffix.lower()
    if suffix == ".gif":
        content = _gif(projector, shot, look)
    else:
        frame = projector.slide(shot.scene, shot.step).frame
        content = {".png": _png, ".svg": _svg, ".pdf": _pdf}[suffix](frame, shot, look)
    write_bytes(path, content)


def render(frame: Frame, shot: SavedScene, look: Look) -> QImage:
    image = QImage(*look.size, QImage.Format.Format_RGB32)
    if image.isNull():
        raise Problem("there is not enough memory for a figure of that size")
    _paint(image, frame, shot, look)
    return image


def png_bytes(image: QImage) -> bytes:
    buffer = _buffer()
    image.save(buffer, "PNG", 70)  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def _paint(device: QPaintDevice, frame: Frame, shot: SavedScene, look: Look) -> None:
    side = EXPLANATION_WIDTH if look.explanation else 0
    scale = min(look.size[0] / (_PAGE[0] + side * 0.8), look.size[1] / _PAGE[1])
    width, height = look.size[0] / scale, look.size[1] / scale
    with QPainter(device) as painter:
        ink = Ink(painter, look.theme)
        painter.fillRect(QRect(0, 0, *look.size), ink.colour("paper"))
        painter.scale(scale, scale)
        paint_figure(ink, arrange(frame.figure, (width - side, height), shot.zoom))
        if look.explanation:
            ink.box(Rect(width - side, -1, width + 1, height + 1), "panel", "line")
            shrink = min(height / _explanation_height(frame, look), 1)
            painter.translate(width - side, 0)
            painter.scale(shrink, shrink)
            paint_explanation(ink, frame.explanation, side / shrink, interactive=False)


def _explanation_height(frame: Frame, look: Look) -> float:
    scrap = QImage(1, 1, QImage.Format.Format_RGB32)
    with QPainter(scrap) as painter:
        return paint_explanation(Ink(painter, look.theme), frame.explanation, EXPLANATION_WIDTH, False).height


def _buffer() -> QBuffer:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    return buffer


def _png(frame: Frame, shot: SavedScene, look: Look) -> bytes:
    return png_bytes(render(frame, shot, look))


def _svg(frame: Frame, shot: SavedScene, look: Look) -> bytes:
    buffer = _buffer()
    generator = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)  # the default profile cannot clip
    generator.setOutputDevice(buffer)
    generator.setResolution(96)
    generator.setSize(QSize(*look.size))
    generator.setViewBox(QRect(0, 0, *look.size))
    generator.setTitle("".join(letter for letter in frame.figure.title if letter.isprintable()))
    generator.setDescription("Drawn by Pattern Lab")
    _paint(generator, frame, shot, look)
    return bytes(buffer.data().data())


def _pdf(frame: Frame, shot: SavedScene, look: Look) -> bytes:
    buffer = _buffer()
    writer = QPdfWriter(buffer)
    writer.setResolution(72)  # a pixel is a point, because Qt rounds a page to whole points
    writer.setPageSize(QPageSize(QSizeF(*look.size), QPageSize.Unit.Point, "", QPageSize.SizeMatchPolicy.ExactMatch))
    writer.setPageMargins(QMarginsF())
    writer.setTitle(frame.figure.title)
    writer.setCreator("Pattern Lab")
    _paint(writer, frame, shot, look)
    return bytes(buffer.data().data())


def _gif(projector: Projector, shot: SavedScene, look: Look) -> bytes:
    from PIL import Image

    count = projector.slide(shot.scene).steps
    most = max(min(MOST_GIF_FRAMES, MOST_GIF_PIXELS // (look.size[0] * look.size[1])), 2)
    steps = np.unique(np.linspace(0, count - 1, min(count, most)).round().astype(int)).tolist()

    def pictures() -> Iterator[Image.Image]:
        for step in watched(steps, len(steps)):
            image = render(projector.slide(shot.scene, step).frame, shot, look)
            picture = Image.frombuffer("RGB", look.size, bytes(image.constBits()), "raw", "BGRX", 0, 1)
            yield picture.quantize(method=Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)

    content, frames = io.BytesIO(), pictures()
    durations = [_GIF_STEP_MS] * (len(steps) - 1) + [_GIF_END_MS]
    next(frames).save(content, "GIF", save_all=True, append_images=frames, duration=durations, loop=0, optimize=False)
    return content.getvalue()
