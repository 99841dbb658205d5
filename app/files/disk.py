"""Reading and writing whole files, with failures turned into messages."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from app.core.problem import Problem

LARGEST_FILE = 1 << 30
_ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp949", "cp1252"]


@contextmanager
def about(source: Path | str) -> Iterator[None]:
    """Put the name of the file in front of whatever goes wrong with it."""
    try:
        yield
    except OSError as error:
        raise Problem(f"{source}: {error.strerror or error}") from error
    except Problem as problem:
        raise Problem(f"{source}: {problem}") from problem


def read_bytes(path: Path) -> bytes:
    if path.stat().st_size > LARGEST_FILE:
        raise Problem("the file is larger than the limit of 1 GB")
    return path.read_bytes()


def read_text(path: Path) -> str:
    import chardet

    content = read_bytes(path)
    found = chardet.detect(content, include_encodings=_ENCODINGS, max_bytes=len(content) + 1, no_match_encoding="utf-8")
    try:
        return content.decode(found["encoding"] or "utf-8")
    except UnicodeError as error:
        raise Problem("this is not a text file in UTF-8, UTF-16, CP949 or Windows-1252") from error


def write_bytes(path: Path, content: bytes) -> None:
    """Replace the file in one move: whatever happens, it holds the old content or the new."""
    with about(path):
        target = path.resolve()
        draft = target.with_name(f".{secrets.token_hex(6)}.part")
        try:
            with draft.open("xb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
