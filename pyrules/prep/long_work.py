"""Commands that take long. Each call does a little, so that a host can show progress and stay responsive."""

from collections.abc import Callable, Sequence
from time import perf_counter
from typing import Any, TypeVar

from attrs import frozen

from pyrules.engine.command import Command, Context
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.steps import Steps

T = TypeVar("T")
Item = TypeVar("Item")

SECONDS_AT_ONCE = 0.06


def each(do: Callable[[Item], T], items: Sequence[Item]) -> Steps[list[T]]:
    """`map`, a step for each item."""
    results = []
    for at, item in enumerate(items):
        yield at / len(items)
        results.append(do(item))
    return results


def work(context: Context, job: str, steps: Steps[T], then: Callable[[Context, T], None]) -> None:
    """Take steps for a short while, and ask to be called again for the rest. Only `then` may write.

    `job` is its key in `scratch`, where it takes the place of any unfinished work.
    """
    context.scratch.pop(job, None)
    until = perf_counter() + SECONDS_AT_ONCE
    try:
        progress = next(steps)
        while perf_counter() < until:
            progress = next(steps)
    except StopIteration as done:
        then(context, done.value)
    else:
        context.scratch[job] = _Unfinished(steps, then)
        context.again, context.progress = ContinueWork(job), progress


def interrupted() -> Refusal:
    return Refusal(_("That was interrupted, and nothing was changed. Try again."))


@frozen
class _Unfinished:
    steps: Steps[Any]
    then: Callable[[Context, Any], None]


@frozen
class ContinueWork(Command):
    """A host sends it when a reply asks for it."""

    job: str

    def run(self, context: Context) -> None:
        unfinished = context.scratch.get(self.job)
        if not isinstance(unfinished, _Unfinished):
            raise interrupted()
        work(context, self.job, unfinished.steps, unfinished.then)
