"""Long work as a generator, so that a host can show progress between its steps."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")
Steps = Generator[float, None, T]  # yields how far along it is, from 0 to 1


def finish(steps: Steps[T]) -> T:
    """Do the work in one go."""
    while True:
        try:
            next(steps)
        except StopIteration as done:
            result: T = done.value
            return result


def portion(steps: Steps[T], start: float, end: float) -> Steps[T]:
    """The same steps, as one part of a longer job."""
    while True:
        try:
            yield start + (end - start) * next(steps)
        except StopIteration as done:
            result: T = done.value
            return result
