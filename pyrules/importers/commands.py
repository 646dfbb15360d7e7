"""Reading files, adjusting their preview, and importing it. The readers themselves load on first use."""

from importlib import import_module
from os import PathLike
from pathlib import PurePath
from typing import TYPE_CHECKING, Literal

from attrs import evolve, frozen

from pyrules import i18n
from pyrules.encounters.tables import table_faults
from pyrules.encounters.travel import EnterRegion
from pyrules.engine.command import Command, Context
from pyrules.errors import Refusal
from pyrules.i18n import _, ngettext
from pyrules.importers.fields import REPEATABLE, Field
from pyrules.importers.limits import MOST_UNPACKED, check_size
from pyrules.importers.reading import Role
from pyrules.prep.long_work import interrupted, work
from pyrules.steps import Steps, finish
from pyrules.storage.files import Upload

if TYPE_CHECKING:
    from pyrules.importers.preview import Preview
    from pyrules.importers.writing import Written

PREVIEW = "import"  # keys in `scratch`
_JOB = "import-job"
_RECEIVED = "import-files"
# Loaded one a step, since together they would hold up the page.
_READERS = (
    "pyrules.text.rows", "pyrules.content.classics", "pyrules.systems.stat_blocks", "charset_normalizer",
    "pyrules.importers.formats", "pyrules.importers.reader", "pyrules.importers.writing",
)  # fmt: skip
_PASTED = "Pasted text"  # the name that the binding gives it


@frozen
class ReceiveFiles(Command):
    """Take in large files a batch at a time, for `ReadFile`. A piece with no name carries on the last."""

    pieces: tuple[Upload, ...]
    batch: int = 0

    def run(self, context: Context) -> None:
        so_far: tuple[int, list[tuple[str, bytearray]]] = context.scratch.pop(_RECEIVED, (0, []))
        count, files = so_far if self.batch else (0, so_far[1][:0])
        if count != self.batch or not (files or (self.pieces[:1] and self.pieces[0].name)):
            raise interrupted()
        for piece in self.pieces:
            if piece.name:
                files.append((piece.name, bytearray()))
            files[-1][1].extend(piece.content())
        check_size(sum(len(data) for _name, data in files), MOST_UNPACKED)
        context.scratch[_RECEIVED] = count + 1, files


@frozen
class ReadFile(Command):
    """Show what some files, or pasted text, would bring in. Nothing changes yet."""

    file: Upload | None = None
    text: str = ""
    name: str = ""
    files: tuple[Upload, ...] = ()
    received: bool = False  # the files came ahead, with `ReceiveFiles`

    def run(self, context: Context) -> None:
        uploads = [*filter(None, [self.file]), *self.files]
        received = context.scratch.pop(_RECEIVED, (0, []))[1] if self.received else []
        if self.received and not received:
            raise interrupted()
        if not (uploads or self.received or self.text.strip()):
            raise Refusal(_("Choose a file, or paste some text."))
        check_size(sum(len(upload.data) for upload in uploads) // 4 * 3 - 2, MOST_UNPACKED)
        work(context, _JOB, self._read(context, uploads, received), _show)

    def _read(
        self, context: Context, uploads: list[Upload], received: list[tuple[str, bytes]]
    ) -> "Steps[Preview]":
        for module in _READERS:
            import_module(module)
            yield 0
        from pyrules.importers.files import File, is_hidden
        from pyrules.importers.preview import open_preview

        given = received or [(one.name, one.content()) for one in uploads]
        files = [
            File(self.name if name == _PASTED else name, bytes(data))
            for name, data in given
            if len(given) == 1 or not is_hidden(name)
        ] or [File(self.name, self.text)]
        yield 0
        name = files[0].name if len(files) == 1 else ngettext("{count} file", "{count} files", len(files))
        return (yield from open_preview(context.campaign, files, name, i18n.language()))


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
        work(context, _JOB, preview_of(context.campaign, preview.contents, mappings, preview.name), _keep)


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
class ImportTableAs(Command):
    """Say whether a table of the preview is a region, and whether it replaces the campaign's of that name."""

    table: int
    role: Role | None = None
    replacing: bool | None = None

    def run(self, context: Context) -> None:
        preview = _preview(context, self.table)
        if self.role:
            preview.change_table(self.table, evolve(preview.reading.tables[self.table], role=self.role))
        if self.replacing is not None and self.table in preview.namesakes:
            (preview.replacing.add if self.replacing else preview.replacing.discard)(self.table)


@frozen
class ImportRowAs(Command):
    """Turn a row of the preview into a monster, an event, or a lead to the table `target`."""

    table: int
    row: int
    kind: Literal["monster", "event", "lead"]
    target: int | None = None

    def run(self, context: Context) -> None:
        preview = _preview(context, self.table, self.target)
        if not 0 <= self.row < len(preview.reading.tables[self.table].rows):
            raise Refusal(_("The table has no such row."))
        preview.change_row(self.table, self.row, self.kind, self.target)


@frozen
class ApplyImport(Command):
    """Import the monsters and the chosen tables, as one step. `table` is the one to play first."""

    table: int | None = None

    def run(self, context: Context) -> None:
        from pyrules.importers.writing import write_import

        preview = _preview(context, self.table)
        preview.chosen |= set() if self.table is None else {self.table}
        _require_something(preview)

        def apply(context: Context, written: "Written") -> None:
            if not written.still_fits(context.campaign):
                self.run(context)
                return
            _arrive(context, preview, written)
            context.scratch.pop(PREVIEW, None)

        work(context, _JOB, write_import(context, preview, self.table), apply)


@frozen
class CancelImport(Command):
    def run(self, context: Context) -> None:
        context.scratch.pop(PREVIEW, None)
        context.scratch.pop(_JOB, None)


def import_path(context: Context, path: str | PathLike[str], language: str = "") -> None:
    """Import a file, a folder or a zip from disk in one go, as the preview would by default."""
    from pyrules.importers.faults import nothing_found
    from pyrules.importers.files import files_at
    from pyrules.importers.preview import open_preview
    from pyrules.importers.writing import write_import

    preview = finish(open_preview(context.campaign, files_at(path), PurePath(path).name, language))
    if preview.reading.empty:
        raise nothing_found(preview.contents, preview.reading)
    _arrive(context, preview, finish(write_import(context, preview, None)))


def _require_something(preview: "Preview") -> None:
    if not (preview.chosen or preview.reading.monsters or preview.reading.characters):
        raise Refusal(_("Nothing is chosen. Tick a table, or say which column names the monsters."))


def _preview(context: Context, *tables: int | None) -> "Preview":
    if PREVIEW not in context.scratch:
        raise Refusal(_("There is no import in progress. Choose a file first."))
    preview: Preview = context.scratch[PREVIEW]
    if not all(at is None or 0 <= at < len(preview.reading.tables) for at in tables):
        raise Refusal(_("The file has no such table."))
    return preview


def _keep(context: Context, preview: "Preview") -> None:
    context.scratch[PREVIEW] = preview


def _show(context: Context, preview: "Preview") -> None:
    _keep(context, preview)
    context.go = {"screen": "imports"}


def _arrive(context: Context, preview: "Preview", written: "Written") -> None:
    """Make the changes, and go where the import can be used, or must be settled."""
    campaign, reading, tables = context.campaign, preview.reading, written.tables
    campaign.overwrite(written.changes)
    region = campaign.regions.get(tables[0]) if tables else None
    faults = table_faults(campaign, region)[:5] if region else []
    if region and faults:
        context.go = {"screen": "region", "id": region.id}
    elif region:
        if campaign.watch.region != region.id:
            EnterRegion(region.id).run(context)
        context.go = {"screen": "play"}
    else:
        context.go = {"screen": "regions" if tables else "bestiary" if reading.monsters else "party"}
    name = preview.name[:80] or _("pasted text")
    context.summary = _("Imported {name}: {what}.", name=name, what=reading.tally(len(tables)))
    context.notice = " ".join((context.summary, *faults))
