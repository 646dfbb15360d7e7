"""A grid or the bestiary as CSV or Markdown, in columns that an import reads back."""

import csv
import re
from io import StringIO

from attrs import frozen

from pyrules.encounters.grid import cell_at, range_text, shows_trail, sign_index, sign_text
from pyrules.encounters.tables import find_table, need_table, tables_from
from pyrules.engine.codec import decode
from pyrules.engine.command import Command, Context, Download
from pyrules.engine.state import Campaign
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.model.bestiary import Monster
from pyrules.model.regions import SAME_TABLE, Column, Region, Row, Table
from pyrules.prep import forms
from pyrules.prep.bestiary.search import EVERY_MONSTER, Search
from pyrules.prep.long_work import each, work
from pyrules.prep.monster_cells import cells_of
from pyrules.steps import Steps, portion
from pyrules.text.names import slug

Sheets = list[tuple[str, list[list[str]]]]  # each has a title, and its headings above its rows

_FORMULA = re.compile(r"^(?='*[=+\-@\t\r])")
_MARKUP = re.compile(r"[\\`*_\[\]<>|~&#!]")
_OF_A_ROW = ("Number", "Number in lair", "Event", "Leads to", "Draws", "Clearable")


def _grid_sheets(campaign: Campaign, start: Table) -> Sheets:
    """A table, its table for the night, and all that they lead to."""
    night = find_table(campaign, start.night) if isinstance(start, Region) else None
    tables = tables_from(campaign, start, *filter(None, [night]))
    titles: dict[str, str] = {}
    for table in tables:
        title = f"{start.name} by night" if table is night else table.name
        titles[table.id] = f"{title} ({len(titles)})" if title in titles.values() else title
    return [(titles[table.id], _grid(campaign, table, titles)) for table in tables]


def _grid(campaign: Campaign, table: Table, titles: dict[str, str]) -> list[list[str]]:
    faces = range(1, len(table.columns) + 1)
    heads = (f"{table.columns[face - 1]} {sign_index(table, face) + 1}".removesuffix(" 1") for face in faces)
    lines = [[table.dice, *heads, *_OF_A_ROW]]
    for row in table.rows:
        cells = [_cell(campaign, table, row, face) if row.group else "" for face in faces]
        numbers = (
            _one_a_line([getattr(one, name) for one in row.group]) for name in ("number", "number_in_lair")
        )
        draws = str(row.draws) if row.draws > 1 or row.table == SAME_TABLE else ""
        more = [row.event, titles.get(row.table, ""), draws, "yes" * row.clearable]
        lines.append([range_text(row.low, row.high), *cells, *numbers, *more])
    return lines


def _one_a_line(numbers: list[str]) -> str:
    return "\n".join(number or "–" for number in numbers) if any(numbers) else ""


def _cell(campaign: Campaign, table: Table, row: Row, face: int) -> str:
    """The cell as it plays. One that repeats another is written out, since a blank would be drafted anew."""
    column = table.columns[face - 1]
    if column is Column.MONSTER:
        return "\n".join(campaign.monsters.need(id).name for id in row.monsters)
    if column is Column.TRACKS and not shows_trail(cell_at(table, row, face)):
        return "None"
    return sign_text(table, row, face)


def _csv(sheets: Sheets) -> Steps[str]:
    """An apostrophe keeps a spreadsheet from running a cell. The byte-order mark gives the encoding."""
    lines = (
        sheets[0][1] if len(sheets) == 1 else [line for title, its in sheets for line in ([title], *its, [])]
    )
    text = StringIO()
    writer = csv.writer(text)
    yield from each(lambda line: writer.writerow([_FORMULA.sub("'", cell) for cell in line]), lines)
    return "\ufeff" + text.getvalue()


def _markdown(sheets: Sheets) -> Steps[str]:
    lines = []
    for title, its in sheets:
        head, *body = yield from each(lambda line: [_escaped(cell) for cell in line], its)
        rows = (f"| {' | '.join(line)} |" for line in (head, ["---"] * len(head), *body))
        lines += [f"## {_escaped(title)}", "", *rows, ""]
    return "\n".join(lines)


def _escaped(text: str) -> str:
    if text.startswith("'"):  # an import would take it for the guard on a formula
        text = _FORMULA.sub("'", text)
    return "<br>".join(_MARKUP.sub(r"\\\g<0>", text).splitlines())


_FORMATS = {"csv": ("text/csv", _csv), "md": ("text/markdown", _markdown)}


def _download(format: str, sheets: Sheets) -> Steps[Download]:
    media_type, write = forms.one_of(format, _FORMATS)
    name = re.sub(r'[\\/:*?"<>|]', " ", sheets[0][0]).strip(" .") or slug(sheets[0][0])
    return Download(f"{name}.{format}", media_type, (yield from write(sheets)))


def _offer(context: Context, download: Download) -> None:
    context.download = download


@frozen
class ExportGrid(Command):
    region: str
    format: str = "csv"

    def run(self, context: Context) -> None:
        table = need_table(context.campaign, self.region)
        work(
            context,
            f"export {context.id}",
            _download(self.format, _grid_sheets(context.campaign, table)),
            _offer,
        )


@frozen
class ExportBestiary(Command):
    """All that the search finds."""

    format: str = "csv"
    search: Search = EVERY_MONSTER

    def run(self, context: Context) -> None:
        found = sorted(
            self.search.found(context.campaign), key=lambda one: (one.name.casefold(), len(one.id), one.id)
        )
        if not found:
            raise Refusal(_("There are no monsters to export."))
        texts = [context.campaign.monsters.texts[one.id] for one in found]
        work(context, f"export {context.id}", self._file(texts), _offer)

    def _file(self, texts: list[str]) -> Steps[Download]:
        rows = yield from portion(each(lambda text: cells_of(decode(text, Monster)), texts), 0, 0.8)
        sheet = _("Bestiary"), [[*rows[0]], *([*row.values()] for row in rows)]
        return (yield from portion(_download(self.format, [sheet]), 0.8, 1))
