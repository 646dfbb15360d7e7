"""A grid or the bestiary as CSV or Markdown, in columns that an import reads back."""

import csv
import re
from collections.abc import Callable, Iterable
from io import StringIO

from attrs import frozen

from pyrules.encounters.grid import cell_at, shows_trail, sign_index, sign_text, span
from pyrules.engine.command import Command, Context, Download
from pyrules.engine.state import Campaign
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.model.bestiary import Monster, Sets, slug
from pyrules.model.regions import Column, Region, Row
from pyrules.prep import forms
from pyrules.prep.bestiary.search import EVERY_MONSTER, Search

Table = list[list[str]]

_FORMULA = re.compile(r"^(?='*[=+\-@\t\r])")
_MARKUP = re.compile(r"[\\`*_\[\]<>|~&#!]")


def _flag(is_set: bool) -> str:
    return "yes" if is_set else ""


def _listed(items: Iterable[str]) -> str:
    return "\n".join(items)


def _threat(monster: Monster) -> str:
    """A decimal, since a spreadsheet would take 1/4 for a date."""
    return "" if monster.threat is None else repr(float(monster.threat)).removesuffix(".0")


_BESTIARY: dict[str, Callable[[Monster], str]] = {
    "Name": lambda monster: monster.name,
    "Threat": _threat,
    "Frequency": lambda monster: "" if "frequency" in monster.guessed else monster.frequency,
    "Famous": lambda monster: _flag(monster.famous),
    "NPC": lambda monster: _flag(monster.npc),
    "Type": lambda monster: monster.type,
    "Territory": lambda monster: monster.territory,
    "Looks": lambda monster: monster.looks,
    "Icon": lambda monster: monster.icon,
    "Facts": lambda monster: _listed(monster.facts),
    "True rumors": lambda monster: _listed(rumor.text for rumor in monster.rumors if rumor.true),
    "False rumors": lambda monster: _listed(rumor.text for rumor in monster.rumors if not rumor.true),
    "Falsehoods": lambda monster: _listed(f"{lie.piece}: {lie.text}" for lie in monster.falsehoods),
    "Parts": lambda monster: monster.parts,
    "Number": lambda monster: monster.number,
    "Number in lair": lambda monster: monster.number_in_lair,
    "Lair": lambda monster: _listed(monster.signs.lair),
    "Spoor": lambda monster: _listed(monster.signs.spoor),
    "Tracks": lambda monster: _listed(monster.signs.tracks),
    "Traces": lambda monster: _listed(monster.signs.traces),
    "Untrackable": lambda monster: _flag(monster.untrackable),
    "Clearable": lambda monster: _flag(monster.clearable),
    "Sets": lambda monster: "" if monster.sets is Sets.BY_RULE else monster.sets,
    "Traits": lambda monster: ", ".join(monster.traits),
}


def _grid_table(campaign: Campaign, region: Region) -> Table:
    faces = range(1, len(region.columns) + 1)
    heads = [
        f"{region.columns[face - 1]} {sign_index(region, face) + 1}".removesuffix(" 1") for face in faces
    ]
    table = [[region.dice, *heads, "Number", "Number in lair", "Event", "Clearable"]]
    for row in region.rows:
        cells = [_cell(campaign, region, row, face) if row.monster else "" for face in faces]
        table.append([span(row), *cells, row.number, row.number_in_lair, row.event, _flag(row.clearable)])
    return table


def _cell(campaign: Campaign, region: Region, row: Row, face: int) -> str:
    """The cell as it plays. One that repeats another is written out, since a blank would be drafted anew."""
    column = region.columns[face - 1]
    if column is Column.MONSTER:
        return campaign.monsters.need(row.monster).name
    if column is Column.TRACKS and not shows_trail(cell_at(region, row, face)):
        return "None"
    return sign_text(region, row, face)


def _csv(_title: str, table: Table) -> str:
    """An apostrophe keeps a spreadsheet from running a cell. The byte-order mark gives the encoding."""
    text = StringIO()
    csv.writer(text).writerows([_FORMULA.sub("'", cell) for cell in line] for line in table)
    return "\ufeff" + text.getvalue()


def _markdown(title: str, table: Table) -> str:
    head, *body = ([_escaped(cell) for cell in line] for line in table)
    lines = (f"| {' | '.join(line)} |" for line in (head, ["---"] * len(head), *body))
    return "\n".join([f"## {_escaped(title)}", "", *lines, ""])


def _escaped(text: str) -> str:
    if text.startswith("'"):  # an import would take it for the guard on a formula
        text = _FORMULA.sub("'", text)
    return "<br>".join(_MARKUP.sub(r"\\\g<0>", text).splitlines())


_FORMATS = {"csv": ("text/csv", _csv), "md": ("text/markdown", _markdown)}


def _download(format: str, title: str, table: Table) -> Download:
    media_type, write = forms.one_of(format, _FORMATS)
    name = re.sub(r'[\\/:*?"<>|]', " ", title).strip(" .") or slug(title)
    return Download(f"{name}.{format}", media_type, write(title, table))


@frozen
class ExportGrid(Command):
    region: str
    format: str = "csv"

    def run(self, context: Context) -> None:
        region = context.campaign.regions.need(self.region)
        context.download = _download(self.format, region.name, _grid_table(context.campaign, region))


@frozen
class ExportBestiary(Command):
    """All that the search finds."""

    format: str = "csv"
    search: Search = EVERY_MONSTER

    def run(self, context: Context) -> None:
        monsters = [context.campaign.monsters[entry.id] for entry in self.search.found(context.campaign)]
        if not monsters:
            raise Refusal(_("There are no monsters to export."))
        lines = ([str(cell(monster)) for cell in _BESTIARY.values()] for monster in monsters)
        context.download = _download(self.format, _("Bestiary"), [list(_BESTIARY), *lines])
