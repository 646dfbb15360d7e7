"""Sheets for paper or, with none named, the list of them."""

from collections.abc import Callable
from textwrap import wrap

from attrs import frozen

from pyrules.encounters.grid import sign_text, span
from pyrules.engine.state import Campaign
from pyrules.lore.knowledge import knowledge, label, notes_of
from pyrules.lore.lies import unnamed
from pyrules.model.bestiary import Monster
from pyrules.model.party import PARTY
from pyrules.model.regions import Region, Row
from pyrules.views.context import ViewContext
from pyrules.views.guard import guard_grid
from pyrules.views.guide import entries, traces_read
from pyrules.views.notes import ShownNote, lines, portrait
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
    lines: tuple[ShownNote, ...]


def _region(view: ViewContext) -> Region:
    return view.campaign.regions.need(view.text("region", view.campaign.watch.region))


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


def _grid(view: ViewContext) -> str:
    region = _region(view)
    faces = range(1, len(region.columns) + 1)
    rows = [
        SheetRow(
            span(row),
            row,
            view.campaign.monsters.get(row.monster),
            [sign_text(region, row, f) for f in faces],
        )
        for row in sorted(region.rows, key=lambda row: row.low)
    ]
    looks = _type_size([one.texts(looks=True) for one in rows]) >= SMALLEST_WITH_LOOKS
    size = _type_size([one.texts(looks) for one in rows])
    return render("print/grid.html", view=view, region=region, rows=rows, size=size, looks=looks)


def _guard(view: ViewContext) -> str:
    grid = guard_grid(view.campaign, _region(view), blank=view.text("sheet") == "blank")
    texts = [[cell.text + cell.label if cell else "" for cell in row.cells] for row in grid.rows]
    return render("print/guard.html", view=view, grid=grid, size=_type_size(texts))


def _heard(campaign: Campaign, holder: str, monster: str) -> tuple[ShownNote, ...]:
    standing = notes_of(campaign, holder, monster).standing
    own = knowledge(campaign, holder, monster).notes
    return lines(campaign, (note for note in own if not note.certain and note in standing))


def _slips(view: ViewContext) -> str:
    """What each character has heard, to hand over unseen."""
    campaign = view.campaign
    slips = [
        Slip(character.name, label(campaign, monster), portrait(campaign, monster), heard)
        for character in campaign.party
        for monster in sorted(campaign.acquaintances, key=lambda id: label(campaign, id))
        if (heard := _heard(campaign, character.id, monster))
    ]
    return render("print/slips.html", view=view, slips=slips)


def _gossip(view: ViewContext) -> str:
    """A region's rumors, to draw from a hat, and the GM's key. Their order tells nothing."""
    campaign, region = view.campaign, _region(view)
    monsters = [
        campaign.monsters[id] for id in {row.monster for row in region.rows} if id in campaign.monsters
    ]
    rumors = [(unnamed(rumor.text, one), rumor.true, one) for one in monsters for rumor in one.rumors]
    rumors.sort(key=lambda rumor: (rumor[0], rumor[2].looks))
    return render("print/gossip.html", view=view, region=region.name, rumors=rumors)


def _guide(view: ViewContext) -> str:
    campaign, holder = view.campaign, view.text("character", PARTY)
    owner = "" if holder == PARTY else campaign.characters.need(holder).name
    read = traces_read(campaign, holder)
    return render("print/guide.html", view=view, owner=owner, entries=entries(campaign, holder), read=read)


def _menu(view: ViewContext) -> str:
    campaign = view.campaign
    regions = sorted(campaign.regions.values(), key=lambda region: region.name.casefold())
    region = campaign.regions.get(view.text("region", campaign.watch.region)) or next(iter(regions), None)
    return render("print/menu.html", view=view, regions=regions, region=region)


SHEETS: dict[str, Callable[[ViewContext], str]] = {
    "grid": _grid,
    "guard": _guard,
    "blank": _guard,
    "slips": _slips,
    "gossip": _gossip,
    "guide": _guide,
}


def draw(view: ViewContext) -> str:
    return SHEETS.get(view.text("sheet"), _menu)(view)
