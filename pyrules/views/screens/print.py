"""Sheets for paper or, with none named, the list of them."""

from collections.abc import Callable

from attrs import frozen
from markupsafe import escape

from pyrules.encounters.tables import rows_of
from pyrules.engine.state import Campaign
from pyrules.i18n import _
from pyrules.lore.knowledge import knowledge, label, notes_of
from pyrules.lore.lies import unnamed
from pyrules.model.party import PARTY
from pyrules.model.regions import Region
from pyrules.views.context import ViewContext
from pyrules.views.guide import title, whole
from pyrules.views.notes import ShownNote, lines, portrait
from pyrules.views.regions.sheets import gm_sheet, guard_sheet
from pyrules.views.render import render
from pyrules.views.steps import Steps, counted, framed


@frozen
class Slip:
    to: str
    about: str
    drawing: str
    lines: tuple[ShownNote, ...]


def _region(view: ViewContext) -> Region:
    return view.campaign.regions.need(view.text("region", view.campaign.watch.region))


def _grid(view: ViewContext) -> str:
    return gm_sheet(view, _region(view))


def _guard(view: ViewContext) -> str:
    return guard_sheet(view, _region(view), blank=view.text("sheet") == "blank")


def _heard(campaign: Campaign, holder: str, monster: str) -> tuple[ShownNote, ...]:
    own = knowledge(campaign, holder, monster).notes
    standing = notes_of(campaign, holder, monster).standing if own else ()
    return lines(campaign, (note for note in own if not note.certain and note in standing))


def _slips_of_party(campaign: Campaign) -> Steps:
    slips = []
    pairs = [(character, monster) for character in campaign.party for monster in campaign.acquaintances]
    for done, (character, monster) in counted(pairs, end=0.5):
        yield done
        if heard := _heard(campaign, character.id, monster):
            slips.append(Slip(character.name, label(campaign, monster), portrait(campaign, monster), heard))
    for done, slip in counted(sorted(slips, key=lambda slip: (slip.to, slip.about)), start=0.5):
        yield done
        yield render("print/slip.html", slip=slip)
    if not slips:
        yield f"<p>{escape(_('Nobody has heard a rumor yet.'))}</p>"


def _slips(view: ViewContext) -> Steps:
    """What each character has heard, to hand over unseen."""
    return framed("print/slips.html", _slips_of_party(view.campaign), view=view)


def _gossip(view: ViewContext) -> str:
    """A region's rumors, to draw from a hat, and the GM's key. Their order tells nothing."""
    campaign, region = view.campaign, _region(view)
    ids = {id for _key, row in rows_of(campaign, region) for id in row.monsters}
    monsters = [campaign.monsters[id] for id in ids if id in campaign.monsters]
    rumors = [(unnamed(rumor.text, one), rumor.true, one) for one in monsters for rumor in one.rumors]
    rumors.sort(key=lambda rumor: (rumor[0], rumor[2].looks))
    return render("print/gossip.html", view=view, region=region.name, rumors=rumors)


def _guide(view: ViewContext) -> Steps:
    campaign, holder = view.campaign, view.text("character", PARTY)
    return framed("print/guide.html", whole(campaign, holder), view=view, title=title(campaign, holder))


def _menu(view: ViewContext) -> str:
    campaign = view.campaign
    regions = sorted(campaign.regions.values(), key=lambda region: region.name.casefold())
    region = campaign.regions.get(view.text("region", campaign.watch.region)) or next(iter(regions), None)
    return render("print/menu.html", view=view, regions=regions, region=region)


SHEETS: dict[str, Callable[[ViewContext], str | Steps]] = {
    "grid": _grid,
    "guard": _guard,
    "blank": _guard,
    "slips": _slips,
    "gossip": _gossip,
    "guide": _guide,
}


def draw(view: ViewContext) -> str | Steps:
    return SHEETS.get(view.text("sheet"), _menu)(view)
