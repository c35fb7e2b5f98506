"""Slow work as a generator, which pauses after each slice so that its caller needn't block."""

from collections.abc import Generator
from typing import TypeVar, cast

T = TypeVar("T")
Slices = Generator[None, None, T]


def finished(work: Slices[T]) -> T:
    """For a caller that has nothing else to do meanwhile."""
    while True:
        try:
            next(work)
        except StopIteration as stop:
            return cast(T, stop.value)
