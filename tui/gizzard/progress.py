"""Lets long work say how far it is, without knowing who is listening."""

from collections.abc import Callable, Iterator, Sequence
from contextvars import Context, ContextVar
from typing import TypeVar

T = TypeVar("T")


class Cancelled(Exception):
    """No refusal, which an amendment would take as a reason to void an entry."""


listener: ContextVar[Callable[[str, float], None] | None] = ContextVar("listener", default=None)


def report(label: str, fraction: float) -> None:
    """The listener may raise Cancelled, so report only where stopping leaves nothing half done."""
    if listen := listener.get():
        listen(label, fraction)


def tracked(label: str, items: Sequence[T]) -> Iterator[T]:
    stride = min(64, len(items) // 100 + 1)
    for index, item in enumerate(items):
        if index and not index % stride:
            report(label, index / len(items))
        yield item


def uncancelled(work: Callable[[], T]) -> T:
    """Out of the listener's hearing, for work whose caller does not expect it to stop."""
    return Context().run(work)
