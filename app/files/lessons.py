"""Lesson files: a zip of lesson.json and the arrays that it refers to. Nothing in one is ever run as code."""

import io
import math
import zipfile
import zlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any

import msgspec
import numpy as np

from app.core.blob import Blob
from app.core.problem import Problem
from app.core.scene import Scene
from app.files.disk import about, read_bytes, write_bytes
from widgets.marks import Rect

SUFFIX = ".lesson"
FORMAT = 1
LARGEST_UNPACKED = 4 << 30
_INDEX = "lesson.json"


@dataclass(frozen=True)
class SavedScene:
    lab: str
    scene: Scene
    step: int | None = None
    zoom: Mapping[str, Rect] = field(default_factory=dict)


class _Version(msgspec.Struct):
    format: int


class _Entry(msgspec.Struct):
    lab: str
    step: Annotated[int, msgspec.Meta(ge=0)] | None
    zoom: dict[str, Rect]
    settings: Any


class _Index(_Version):
    scenes: Annotated[list[_Entry], msgspec.Meta(min_length=1)]


def write_lesson(path: Path, scenes: Sequence[SavedScene]) -> None:
    arrays: dict[str, np.ndarray] = {}

    def refer(blob: Blob) -> str:
        arrays[name := f"{blob.digest()}.npy"] = blob.array
        return name

    entries = [_Entry(saved.lab, saved.step, dict(saved.zoom), saved.scene) for saved in scenes]
    index = msgspec.json.format(msgspec.json.encode(_Index(FORMAT, entries), enc_hook=refer))
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(_INDEX, index)
        for name, array in arrays.items():
            with archive.open(name, "w", force_zip64=True) as member:
                np.save(member, array, allow_pickle=False)
    write_bytes(path, content.getvalue())


def read_lesson(path: Path, scene_type: Callable[[str], type[Scene] | None]) -> list[SavedScene]:
    """`scene_type` gives the scene type of a lab's name, or None for a lab that does not exist."""
    with about(path):
        try:
            with zipfile.ZipFile(io.BytesIO(read_bytes(path))) as archive:
                return _read(archive, scene_type)
        except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, RuntimeError, MemoryError) as error:
            raise Problem(f"this is not a lesson, or it is damaged ({error})") from error


def _read(archive: zipfile.ZipFile, scene_type: Callable[[str], type[Scene] | None]) -> list[SavedScene]:
    if sum(member.file_size for member in archive.infolist()) > LARGEST_UNPACKED:
        raise Problem("the lesson unpacks to more than the limit of 4 GB")
    index = archive.read(_INDEX)
    if (version := msgspec.json.decode(index, type=_Version).format) > FORMAT:
        raise Problem(f"this lesson is in format {version}, from a newer Pattern Lab: update to open it")
    loaded: dict[str, Blob] = {}

    def load(_: type, name: str) -> Blob:
        if name not in loaded:
            with archive.open(name) as member:
                loaded[name] = Blob(np.lib.format.read_array(member, allow_pickle=False))
        return loaded[name]

    scenes = []
    for entry in msgspec.json.decode(index, type=_Index).scenes:
        kind = scene_type(entry.lab)
        if kind is None:
            raise Problem(f"this lesson uses a lab, {entry.lab!r}, from a newer Pattern Lab: update to open it")
        if not all(0 < side < math.inf for seen in entry.zoom.values() for side in (seen.width, seen.height)):
            raise ValueError("a zoom shows nothing")
        scenes.append(
            SavedScene(entry.lab, msgspec.convert(entry.settings, kind, dec_hook=load), entry.step, entry.zoom)
        )
    return scenes
