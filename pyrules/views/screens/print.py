"""Sheets for paper or, with none named, the list of them."""

from collections.abc import Callable
from textwrap import wrap

from attrs import frozen

from pyrules.campaign.state import Campaign
from pyrules.encounters.grid import sign_text, span
from pyrules.lore.knowledge import knowledge, label, notes_of
from pyrules.lore.lies import unnamed
from pyrules.model.bestiary import Monster
from pyrules.model.party import PARTY
from pyrules.model.regions import Region, Row
from pyrules.views.guard import guard_grid
from pyrules.views.guide import entries, traces_read
from pyrules.views.look import Look
from pyrules.views.notes import Line, lines, portrait
from pyrules.views.render import render

# In points: what a grid has of a sheet on its side, be it A4 or Letter.
SHEET_WIDTH, SHEET_HEIGHT = 740, 470
TYPE_SIZES = (11, 10, 9, 8.5, 8, 7.5, 7, 6.5, 6, 5.5, 5, 4.5)
SMALLEST_WITH_LOOKS = 7


@frozen
class SheetRow:
    span: str
    row: Row
    monster: Monster | None
    signs: list[str]  # by column

    def texts(self, looks: bool) -> list[str]:
        """About as long as what is printed in each column."""
        monster = self.monster
        first = f"{monster.name} 1d6, Uncommon, Famous. {monster.looks if looks else ''}" if monster else ""
        return [first, *(f"{sign} (1d6) cleared" for sign in self.signs[1:2]), *self.signs[2:]]


@frozen
class Slip:
    to: str
    about: str
    drawing: str
    lines: tuple[Line, ...]


def _region(look: Look) -> Region:
    return look.campaign.regions.need(look.text("region", look.campaign.watch.region))


def _height(rows: list[list[str]], size: float) -> float:
    """Roughly how many points tall a grid of these texts is, set in type of this size."""
    letters = (SHEET_WIDTH - 4 * size) / len(rows[0]) / (0.42 * size) - 2  # on one line of a cell
    return sum(
        (1.1 * max(1, *(len(wrap(text, max(1, int(letters)))) for text in row)) + 0.5) * size + 1
        for row in rows
    )


def _type_size(rows: list[list[str]]) -> float:
    """The largest size at which the rows fit one sheet, or else the smallest that can be read."""
    return next(
        (size for size in TYPE_SIZES if not rows or _height(rows, size) <= SHEET_HEIGHT), TYPE_SIZES[-1]
    )


def _grid(look: Look) -> str:
    region = _region(look)
    faces = range(1, len(region.columns) + 1)
    rows = [
        SheetRow(
            span(row),
            row,
            look.campaign.monsters.get(row.monster),
            [sign_text(region, row, f) for f in faces],
        )
        for row in sorted(region.rows, key=lambda row: row.low)
    ]
    looks = _type_size([one.texts(looks=True) for one in rows]) >= SMALLEST_WITH_LOOKS
    size = _type_size([one.texts(looks) for one in rows])
    return render("print/grid.html", look=look, region=region, rows=rows, size=size, looks=looks)


def _guard(look: Look) -> str:
    grid = guard_grid(look.campaign, _region(look), blank=look.text("sheet") == "blank")
    texts = [[cell.text + cell.label if cell else "" for cell in row.cells] for row in grid.rows]
    return render("print/guard.html", look=look, grid=grid, size=_type_size(texts))


def _heard(campaign: Campaign, holder: str, monster: str) -> tuple[Line, ...]:
    standing = notes_of(campaign, holder, monster).standing
    own = knowledge(campaign, holder, monster).notes
    return lines(campaign, (note for note in own if not note.certain and note in standing))


def _slips(look: Look) -> str:
    """What each character has heard, to hand over unseen."""
    campaign = look.campaign
    slips = [
        Slip(character.name, label(campaign, monster), portrait(campaign, monster), heard)
        for character in campaign.party
        for monster in sorted(campaign.acquaintances, key=lambda id: label(campaign, id))
        if (heard := _heard(campaign, character.id, monster))
    ]
    return render("print/slips.html", look=look, slips=slips)


def _gossip(look: Look) -> str:
    """A region's rumors, to draw from a hat, and the GM's key. Their order tells nothing."""
    campaign, region = look.campaign, _region(look)
    monsters = [
        campaign.monsters[id] for id in {row.monster for row in region.rows} if id in campaign.monsters
    ]
    rumors = [(unnamed(rumor.text, one), rumor.true, one) for one in monsters for rumor in one.rumors]
    rumors.sort(key=lambda rumor: (rumor[0], rumor[2].looks))
    return render("print/gossip.html", look=look, region=region.name, rumors=rumors)


def _guide(look: Look) -> str:
    campaign, holder = look.campaign, look.text("character", PARTY)
    owner = "" if holder == PARTY else campaign.characters.need(holder).name
    read = traces_read(campaign, holder)
    return render("print/guide.html", look=look, owner=owner, entries=entries(campaign, holder), read=read)


def _menu(look: Look) -> str:
    campaign = look.campaign
    regions = sorted(campaign.regions.values(), key=lambda region: region.name.casefold())
    region = campaign.regions.get(look.text("region", campaign.watch.region)) or next(iter(regions), None)
    return render("print/menu.html", look=look, regions=regions, region=region)


SHEETS: dict[str, Callable[[Look], str]] = {
    "grid": _grid,
    "guard": _guard,
    "blank": _guard,
    "slips": _slips,
    "gossip": _gossip,
    "guide": _guide,
}


def draw(look: Look) -> str:
    return SHEETS.get(look.text("sheet"), _menu)(look)
