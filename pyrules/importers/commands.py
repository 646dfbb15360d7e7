"""Reading a file, adjusting its preview, and importing it. The readers themselves load on first use."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from attrs import frozen

from pyrules.campaign.command import Command, Play
from pyrules.campaign.files import Upload
from pyrules.encounters.grid import range_faults
from pyrules.encounters.travel import EnterRegion
from pyrules.errors import Refusal
from pyrules.importers.fields import REPEATABLE, Field
from pyrules.importers.limits import check_size
from pyrules.importers.reading import Steps, finish
from pyrules.model.regions import Region
from pyrules.words import _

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

    def run(self, play: Play) -> None:
        from pyrules.importers.preview import open_preview

        if not self.file and not self.text.strip():
            raise Refusal(_("Choose a file, or paste some text."))
        name = self.file.name if self.file and self.file.name != _PASTED else self.name
        data = _bytes_of(self.file) if self.file else self.text
        _work(play, open_preview(play.campaign, data, name), _show)


@frozen
class MapColumn(Command):
    sheet: int
    column: int
    field: Field

    def run(self, play: Play) -> None:
        from pyrules.importers.preview import preview_of

        preview = _preview(play)
        mappings = list(preview.mappings)
        if not (0 <= self.sheet < len(mappings) and 0 <= self.column < len(mappings[self.sheet])):
            raise Refusal(_("The file has no such column."))
        # A sheet is a table or a bestiary, and most fields come from one column.
        displaced = {Field.NAME: {Field.MONSTER}, Field.MONSTER: {Field.NAME}}.get(self.field, set())
        displaced |= {self.field} - REPEATABLE
        fields = [Field.NOTHING if field in displaced else field for field in mappings[self.sheet]]
        fields[self.column] = self.field
        mappings[self.sheet] = tuple(fields)
        _work(play, preview_of(play.campaign, preview.contents, mappings, preview.name), _keep)


@frozen
class ChooseTable(Command):
    """With no `table`, all of them."""

    chosen: bool
    table: int | None = None

    def run(self, play: Play) -> None:
        preview = _preview(play)
        tables = {at for at in range(len(preview.reading.tables)) if self.table in (None, at)}
        preview.chosen = preview.chosen | tables if self.chosen else preview.chosen - tables


@frozen
class ApplyImport(Command):
    """Import the monsters and the chosen tables, as one step. `table` is the one to play first."""

    table: int | None = None

    def run(self, play: Play) -> None:
        from pyrules.importers.preview import prepare, write

        preview = _preview(play)
        reading = preview.reading
        first = [self.table] if self.table is not None and 0 <= self.table < len(reading.tables) else []
        chosen = list(dict.fromkeys((*first, *sorted(preview.chosen))))
        if not (chosen or reading.monsters or reading.characters):
            raise Refusal(_("Nothing is chosen. Tick a table, or say which column names the monsters."))

        def apply(play: Play, prepared: "Prepared") -> None:
            if prepared.based_on != play.campaign.monsters.texts:  # edited in the meantime
                prepared = finish(prepare(play.campaign, reading, play.dice))
            _arrive(play, write(play, preview, prepared, chosen), preview)
            play.desk.pop(PREVIEW, None)

        _work(play, prepare(play.campaign, reading, play.dice), apply)


@frozen
class ContinueImport(Command):
    def run(self, play: Play) -> None:
        if _JOB not in play.desk:
            raise Refusal(_("The import was interrupted, and nothing was changed. Choose the file again."))
        _work(play, *play.desk[_JOB])


@frozen
class CancelImport(Command):
    def run(self, play: Play) -> None:
        play.desk.pop(PREVIEW, None)
        play.desk.pop(_JOB, None)


def _bytes_of(file: Upload) -> bytes:
    check_size(len(file.data) // 4 * 3 - 2)
    return file.content()


def _preview(play: Play) -> "Preview":
    if PREVIEW not in play.desk:
        raise Refusal(_("There is no import in progress. Choose a file first."))
    preview: Preview = play.desk[PREVIEW]
    return preview


def _work(play: Play, steps: Steps[Any], then: Callable[[Play, Any], None]) -> None:
    """Take some of the steps, and ask to be called again for the rest."""
    play.desk.pop(_JOB, None)
    try:
        for _step in range(_STEPS_AT_ONCE):
            progress = next(steps)
    except StopIteration as done:
        then(play, done.value)
    else:
        play.desk[_JOB] = (steps, then)
        play.again, play.progress = ContinueImport(), progress


def _keep(play: Play, preview: "Preview") -> None:
    play.desk[PREVIEW] = preview


def _show(play: Play, preview: "Preview") -> None:
    _keep(play, preview)
    play.go = {"screen": "imports"}


def _arrive(play: Play, regions: list[Region], preview: "Preview") -> None:
    """Go where the import can be used, or must be settled."""
    reading = preview.reading
    faults = range_faults(regions[0]) if regions else []
    if faults:
        play.go = {"screen": "region", "id": regions[0].id}
    elif regions:
        if play.campaign.watch.region != regions[0].id:
            EnterRegion(regions[0].id).run(play)
        play.go = {"screen": "play"}
    else:
        play.go = {"screen": "bestiary" if reading.monsters else "party"}
    play.summary = _(
        "Imported {name}: {what}.",
        name=preview.name[:80] or _("pasted text"),
        what=reading.tally(len(regions)),
    )
    play.notice = " ".join((play.summary, *faults))
