"""Lets long work say how far it is, and be cancelled, without knowing who is watching."""

from collections.abc import Iterable, Iterator
from contextvars import ContextVar
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")


class Cancelled(Exception):
    pass


@dataclass
class Progress:
    share: float | None = None
    cancelled: bool = False


watcher: ContextVar[Progress | None] = ContextVar("watcher", default=None)


def checkpoint(share: float | None = None) -> None:
    progress = watcher.get()
    if progress is None:
        return
    if progress.cancelled:
        raise Cancelled
    if share is not None:
        progress.share = share


def watched(items: Iterable[T], count: int = 0) -> Iterator[T]:
    """The same items, with a checkpoint before each."""
    for index, item in enumerate(items):
        checkpoint(index / count if count else None)
        yield item


def collected(items: Iterable[T]) -> list[T]:
    return list(watched(items))
