"""Figures as PNG, SVG, PDF and GIF, painted by the code that paints the screen. Safe on any one thread."""

import io
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRect, QSize, QSizeF
from PySide6.QtGui import QImage, QPageSize, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from app import catalog
from app.core.figure_files import EVERY_STEP, Look, check_figure_file
from app.core.fixed_axes import FixedAxes
from app.core.lab import Frame
from app.core.lesson import SavedScene
from app.core.problem import Problem
from app.core.progress import watched
from app.core.projector import Projector
from app.core.worksheet import worksheet_pages
from app.files.carried import KEYWORD, carried_text
from app.files.disk import write_bytes
from widgets.ink import Ink
from widgets.language import tr
from widgets.layout import arrange
from widgets.marks import Rect
from widgets.paint_explanation import explanation_height, paint_explanation
from widgets.paint_figure import paint_figure
from widgets.theme import EXPLANATION_WIDTH

# A figure is laid out on a page of at least this size, and then magnified: text, pens and markers grow together.
_PAGE = (860, 620)
MOST_GIF_FRAMES, MOST_GIF_PIXELS = 300, 400_000_000
MOST_NUMBERED = 1000
_A4_POINTS = (842, 595)
_GIF_STEP_MS, _GIF_END_MS = 600, 2500


def write_figure(path: Path, projector: Projector, shot: SavedScene, look: Look) -> None:
    check_figure_file(path, look.size)
    suffix = path.suffix.lower()
    if suffix == ".gif":
        write_bytes(path, _gif(projector, shot, look))
        return
    encode = {".png": _png, ".svg": _svg, ".pdf": _pdf}[suffix]
    if EVERY_STEP not in path.name:
        write_bytes(path, encode(projector.slide(shot.scene, shot.step).frame, shot, look))
        return
    count = projector.slide(shot.scene).steps
    if count > MOST_NUMBERED:
        raise Problem(
            tr(
                "{path}: this run has {count:,} steps, and the limit for numbered files is {most:,}",
                path=path,
                count=count,
                most=MOST_NUMBERED,
            )
        )
    for step, frame in enumerate(_on_fixed_axes(projector, shot, range(count))):
        target = path.with_name(path.name.replace(EVERY_STEP, f"{step:03}"))
        write_bytes(target, encode(frame, replace(shot, step=step), look))


def _on_fixed_axes(projector: Projector, shot: SavedScene, steps: Sequence[int]) -> Iterator[Frame]:
    """Each frame is made twice, since a long run's frames would not fit in memory together."""
    axes = FixedAxes(projector.slide(shot.scene, step).frame.figure for step in watched(steps))
    for step in watched(steps, len(steps)):
        frame = projector.slide(shot.scene, step).frame
        yield replace(frame, figure=axes.on(frame.figure))


def write_slides(path: Path, scenes: Sequence[SavedScene], look: Look) -> None:
    """A page for each scene, under the scene's own title."""

    def pages() -> Iterator[tuple[Frame, SavedScene]]:
        for shot in watched(scenes, len(scenes)):
            frame = Projector(catalog.load(shot.lab)).slide(shot.scene, shot.step).frame
            yield replace(frame, figure=frame.figure.under(shot.title)), shot

    write_bytes(path, pdf_bytes(path.stem, pages(), look))


def write_worksheet(path: Path, seed: int) -> None:
    pages = worksheet_pages(((key, catalog.load(key)) for key in catalog.LABS), seed)
    write_bytes(path, pdf_bytes(tr("Worksheet {seed}", seed=seed), pages, Look(_A4_POINTS, explanation=True)))


def render(frame: Frame, shot: SavedScene, look: Look) -> QImage:
    image = QImage(*look.size, QImage.Format.Format_RGB32)
    if image.isNull():
        raise Problem(tr("there is not enough memory for a figure of that size"))
    with QPainter(image) as painter:
        _paint(painter, frame, shot, look)
    return image


def png_bytes(image: QImage) -> bytes:
    buffer = _buffer()
    image.save(buffer, "PNG", 70)  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def _paint(painter: QPainter, frame: Frame, shot: SavedScene, look: Look) -> None:
    side = EXPLANATION_WIDTH if look.explanation else 0
    scale = min(look.size[0] / (_PAGE[0] * (1.2 if frame.figure.beside else 1) + side * 0.8), look.size[1] / _PAGE[1])
    width, height = look.size[0] / scale, look.size[1] / scale
    painter.save()
    ink = Ink(painter, look.theme)
    painter.fillRect(QRect(0, 0, *look.size), ink.colour("paper"))
    painter.scale(scale, scale)
    paint_figure(ink, arrange(frame.figure, (width - side, height), shot.zoom))
    if look.explanation:
        ink.box(Rect(width - side, -1, width + 1, height + 1), "panel", "line")
        shrink = min(height / explanation_height(frame.explanation, side, interactive=False), 1)
        painter.translate(width - side, 0)
        painter.scale(shrink, shrink)
        paint_explanation(ink, frame.explanation, side / shrink, interactive=False)
    painter.restore()


def _buffer() -> QBuffer:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    return buffer


def _png(frame: Frame, shot: SavedScene, look: Look) -> bytes:
    image = render(frame, shot, look)
    # A zoom left over from other data is named after their file.
    shown = frame.figure.zooms
    zoom = {name: seen for name, seen in shot.zoom.items() if name in shown}
    if text := carried_text(replace(shot, zoom=zoom), look.with_data):
        image.setText(KEYWORD, text)
    return png_bytes(image)


def _svg(frame: Frame, shot: SavedScene, look: Look) -> bytes:
    buffer = _buffer()
    generator = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)  # the default profile cannot clip
    generator.setOutputDevice(buffer)
    generator.setResolution(96)
    generator.setSize(QSize(*look.size))
    generator.setViewBox(QRect(0, 0, *look.size))
    generator.setTitle("".join(letter for letter in frame.figure.title if letter.isprintable()))
    generator.setDescription(tr("Drawn by Pattern Lab"))
    with QPainter(generator) as painter:
        _paint(painter, frame, shot, look)
    return bytes(buffer.data().data())


def _pdf(frame: Frame, shot: SavedScene, look: Look) -> bytes:
    return pdf_bytes(frame.figure.title, [(frame, shot)], look)


def pdf_bytes(title: str, pages: Iterable[tuple[Frame, SavedScene]], look: Look) -> bytes:
    buffer = _buffer()
    writer = QPdfWriter(buffer)
    writer.setResolution(72)  # a pixel is a point, because Qt rounds a page to whole points
    writer.setPageSize(QPageSize(QSizeF(*look.size), QPageSize.Unit.Point, "", QPageSize.SizeMatchPolicy.ExactMatch))
    writer.setPageMargins(QMarginsF())
    writer.setTitle(title)
    writer.setCreator("Pattern Lab")
    with QPainter(writer) as painter:
        for number, (frame, shot) in enumerate(pages):
            if number:
                writer.newPage()
            _paint(painter, frame, shot, look)
    return bytes(buffer.data().data())


def _gif(projector: Projector, shot: SavedScene, look: Look) -> bytes:
    from PIL import Image

    count = projector.slide(shot.scene).steps
    most = max(min(MOST_GIF_FRAMES, MOST_GIF_PIXELS // (look.size[0] * look.size[1])), 2)
    steps = np.unique(np.linspace(0, count - 1, min(count, most)).round().astype(int)).tolist()

    def pictures() -> Iterator[Image.Image]:
        for frame in _on_fixed_axes(projector, shot, steps):
            image = render(frame, shot, look)
            picture = Image.frombuffer("RGB", look.size, bytes(image.constBits()), "raw", "BGRX", 0, 1)
            yield picture.quantize(method=Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)

    content, frames = io.BytesIO(), pictures()
    durations = [_GIF_STEP_MS] * (len(steps) - 1) + [_GIF_END_MS]
    next(frames).save(content, "GIF", save_all=True, append_images=frames, duration=durations, loop=0, optimize=False)
    return content.getvalue()
