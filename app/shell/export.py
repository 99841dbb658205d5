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
from app.core.lab import Frame
from app.core.lesson import SavedScene
from app.core.problem import Problem
from app.core.progress import watched
from app.core.projector import Projector
from app.core.worksheet import worksheet_pages
from app.files.carried import KEYWORD, carried_text
from app.files.disk import write_bytes
from widgets.ink import Ink
from widgets.layout import SIDE, TITLE_HEIGHT, arrange
from widgets.marks import Rect
from widgets.paint_explanation import explanation_height, paint_explanation
from widgets.paint_figure import paint_figure
from widgets.theme import EXPLANATION_WIDTH, TITLE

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
    files = {path: shot}
    if EVERY_STEP in path.name:
        count = projector.slide(shot.scene).steps
        if count > MOST_NUMBERED:
            raise Problem(
                f"{path}: this run has {count:,} steps, and the limit for numbered files is {MOST_NUMBERED:,}"
            )
        files = {
            path.with_name(path.name.replace(EVERY_STEP, f"{step:03}")): replace(shot, step=step)
            for step in range(count)
        }
    for target, each in watched(files.items(), len(files)):
        frame = projector.slide(each.scene, each.step).frame
        write_bytes(target, {".png": _png, ".svg": _svg, ".pdf": _pdf}[suffix](frame, each, look))


def write_slides(path: Path, scenes: Sequence[SavedScene], look: Look) -> None:
    """A page for each scene, under the scene's own title."""

    def pages() -> Iterator[tuple[Frame, SavedScene]]:
        for shot in watched(scenes, len(scenes)):
            frame = Projector(catalog.load(shot.lab)).slide(shot.scene, shot.step).frame
            titled = shot.title and not frame.figure.beside
            yield replace(frame, figure=replace(frame.figure, title=shot.title)) if titled else frame, shot

    write_bytes(path, pdf_bytes(path.stem, pages(), look))


def write_worksheet(path: Path, seed: int) -> None:
    pages = worksheet_pages(((key, catalog.load(key)) for key in catalog.LABS), seed)
    write_bytes(path, pdf_bytes(f"Worksheet {seed}", pages, Look(_A4_POINTS, explanation=True)))


def render(frame: Frame, shot: SavedScene, look: Look) -> QImage:
    image = QImage(*look.size, QImage.Format.Format_RGB32)
    if image.isNull():
        raise Problem("there is not enough memory for a figure of that size")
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
    # Each half of a comparison needs its own title, so the scene's goes above both.
    band = TITLE_HEIGHT if frame.figure.beside and shot.title else 0
    if band:
        ink.text(SIDE, 29, shot.title, "ink", TITLE, bold=True, room=width - side - 2 * SIDE)
    painter.translate(0, band)
    paint_figure(ink, arrange(frame.figure, (width - side, height - band), shot.zoom))
    painter.translate(0, -band)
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
    generator.setDescription("Drawn by Pattern Lab")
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
        for step in watched(steps, len(steps)):
            image = render(projector.slide(shot.scene, step).frame, shot, look)
            picture = Image.frombuffer("RGB", look.size, bytes(image.constBits()), "raw", "BGRX", 0, 1)
            yield picture.quantize(method=Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)

    content, frames = io.BytesIO(), pictures()
    durations = [_GIF_STEP_MS] * (len(steps) - 1) + [_GIF_END_MS]
    next(frames).save(content, "GIF", save_all=True, append_images=frames, duration=durations, loop=0, optimize=False)
    return content.getvalue()
