"""Reading and writing whole files, with failures turned into messages."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from app.core.problem import Problem

LARGEST_FILE = 1 << 30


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
    from charset_normalizer import from_bytes

    match = from_bytes(read_bytes(path), cp_isolation=["utf_8", "utf_16", "cp949", "cp1252"]).best()
    if match is None:
        raise Problem("this is not a text file in UTF-8, UTF-16, CP949 or Windows-1252")
    return str(match)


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
