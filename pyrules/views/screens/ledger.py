"""Who believes what, and whether it is true."""

from attrs import frozen

from pyrules.engine.state import Campaign
from pyrules.lore.knowledge import knowledge, notes_of
from pyrules.lore.pieces import holds
from pyrules.model.bestiary import Monster
from pyrules.model.party import PARTY
from pyrules.views import outdated, stream
from pyrules.views.context import ViewContext
from pyrules.views.paging import paged
from pyrules.views.render import render
from pyrules.views.search import monsters_named


@frozen
class Tally:
    """One holder's own notes on one monster, without those that are struck out."""

    certain: int
    true: int
    false: int


def _tally(campaign: Campaign, holder: str, monster: str) -> Tally:
    struck = notes_of(campaign, holder, monster).struck
    notes = [note for note in knowledge(campaign, holder, monster).notes if note not in struck]
    heard = [holds(note, campaign.monsters[monster]) for note in notes if not note.certain]
    return Tally(len(notes) - len(heard), heard.count(True), heard.count(False))


def _come_across(campaign: Campaign) -> list[Monster]:
    monsters = (campaign.monsters[id] for id in campaign.acquaintances if id in campaign.monsters)
    return sorted(monsters, key=lambda monster: (monster.name.casefold(), monster.id))


def draw(view: ViewContext) -> str:
    campaign, words = view.campaign, view.text("q").strip()
    page = paged(
        monsters_named(campaign, words, most=100) if words else _come_across(campaign), view, size=20
    )
    holders = [PARTY, *(character.id for character in campaign.party)]
    return render(
        "ledger.html",
        view=view,
        page=page,
        party=campaign.party,
        rows=[(one, [_tally(campaign, holder, one.id) for holder in holders]) for one in page.items],
        archived=sorted(
            (one for one in campaign.characters.values() if one.archived), key=lambda one: one.name
        ),
        questions=stream.waiting_questions(view) + outdated.waiting(view),
    )
