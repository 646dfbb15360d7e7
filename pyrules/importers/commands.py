"""Reading a file, adjusting its preview, and importing it. The readers themselves load on first use."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from attrs import frozen

from pyrules.encounters.grid import range_faults
from pyrules.encounters.travel import EnterRegion
from pyrules.engine.command import Command, Context
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.importers.fields import REPEATABLE, Field
from pyrules.importers.limits import check_size
from pyrules.importers.reading import Steps, finish
from pyrules.model.regions import Region
from pyrules.storage.files import Upload

if TYPE_CHECKING:
    from pyrules.importers.preview import Prepared, Preview

PREVIEW = "import"  # keys on the desk
_JOB = "import-job"
_STEPS_AT_ONCE = 1000
_PASTED = "Pasted text"  # the name that the binding gives it


@frozen
class ReadFile(Command):
    """Show what a file, or pasted text, would bring in. Nothing changes yet."""

    file: Upload | None = None
    text: str = ""
    name: str = ""

    def run(self, context: Context) -> None:
        from pyrules.importers.preview import open_preview

        if not self.file and not self.text.strip():
            raise Refusal(_("Choose a file, or paste some text."))
        name = self.file.name if self.file and self.file.name != _PASTED else self.name
        data = _bytes_of(self.file) if self.file else self.text
        _work(context, open_preview(context.campaign, data, name), _show)


@frozen
class MapColumn(Command):
    sheet: int
    column: int
    field: Field

    def run(self, context: Context) -> None:
        from pyrules.importers.preview import preview_of

        preview = _preview(context)
        mappings = list(preview.mappings)
        if not (0 <= self.sheet < len(mappings) and 0 <= self.column < len(mappings[self.sheet])):
            raise Refusal(_("The file has no such column."))
        # A sheet is a table or a bestiary, and most fields come from one column.
        displaced = {Field.NAME: {Field.MONSTER}, Field.MONSTER: {Field.NAME}}.get(self.field, set())
        displaced |= {self.field} - REPEATABLE
        fields = [Field.NOTHING if field in displaced else field for field in mappings[self.sheet]]
        fields[self.column] = self.field
        mappings[self.sheet] = tuple(fields)
        _work(context, preview_of(context.campaign, preview.contents, mappings, preview.name), _keep)


@frozen
class ChooseTable(Command):
    """With no `table`, all of them."""

    chosen: bool
    table: int | None = None

    def run(self, context: Context) -> None:
        preview = _preview(context)
        tables = {at for at in range(len(preview.reading.tables)) if self.table in (None, at)}
        preview.chosen = preview.chosen | tables if self.chosen else preview.chosen - tables


@frozen
class ApplyImport(Command):
    """Import the monsters and the chosen tables, as one step. `table` is the one to play first."""

    table: int | None = None

    def run(self, context: Context) -> None:
        from pyrules.importers.preview import prepare, write

        preview = _preview(context)
        reading = preview.reading
        first = [self.table] if self.table is not None and 0 <= self.table < len(reading.tables) else []
        chosen = list(dict.fromkeys((*first, *sorted(preview.chosen))))
        if not (chosen or reading.monsters or reading.characters):
            raise Refusal(_("Nothing is chosen. Tick a table, or say which column names the monsters."))

        def apply(context: Context, prepared: "Prepared") -> None:
            if prepared.based_on != context.campaign.monsters.texts:  # edited in the meantime
                prepared = finish(prepare(context.campaign, reading, context.dice))
            _arrive(context, write(context, preview, prepared, chosen), preview)
            context.scratch.pop(PREVIEW, None)

        _work(context, prepare(context.campaign, reading, context.dice), apply)


@frozen
class ContinueImport(Command):
    def run(self, context: Context) -> None:
        if _JOB not in context.scratch:
            raise Refusal(_("The import was interrupted, and nothing was changed. Choose the file again."))
        _work(context, *context.scratch[_JOB])


@frozen
class CancelImport(Command):
    def run(self, context: Context) -> None:
        context.scratch.pop(PREVIEW, None)
        context.scratch.pop(_JOB, None)


def _bytes_of(file: Upload) -> bytes:
    check_size(len(file.data) // 4 * 3 - 2)
    return file.content()


def _preview(context: Context) -> "Preview":
    if PREVIEW not in context.scratch:
        raise Refusal(_("There is no import in progress. Choose a file first."))
    preview: Preview = context.scratch[PREVIEW]
    return preview


def _work(context: Context, steps: Steps[Any], then: Callable[[Context, Any], None]) -> None:
    """Take some of the steps, and ask to be called again for the rest."""
    context.scratch.pop(_JOB, None)
    try:
        for _step in range(_STEPS_AT_ONCE):
            progress = next(steps)
    except StopIteration as done:
        then(context, done.value)
    else:
        context.scratch[_JOB] = (steps, then)
        context.again, context.progress = ContinueImport(), progress


def _keep(context: Context, preview: "Preview") -> None:
    context.scratch[PREVIEW] = preview


def _show(context: Context, preview: "Preview") -> None:
    _keep(context, preview)
    context.go = {"screen": "imports"}


def _arrive(context: Context, regions: list[Region], preview: "Preview") -> None:
    """Go where the import can be used, or must be settled."""
    reading = preview.reading
    faults = range_faults(regions[0]) if regions else []
    if faults:
        context.go = {"screen": "region", "id": regions[0].id}
    elif regions:
        if context.campaign.watch.region != regions[0].id:
            EnterRegion(regions[0].id).run(context)
        context.go = {"screen": "play"}
    else:
        context.go = {"screen": "bestiary" if reading.monsters else "party"}
    context.summary = _(
        "Imported {name}: {what}.",
        name=preview.name[:80] or _("pasted text"),
        what=reading.tally(len(regions)),
    )
    context.notice = " ".join((context.summary, *faults))
