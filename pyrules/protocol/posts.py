"""Cards as Foundry's chat messages."""

from collections.abc import Iterator

from attrs import frozen

from pyrules.engine.command import GM, Viewer
from pyrules.engine.journal import Journal
from pyrules.engine.record import Record
from pyrules.lore.knowledge import knowledge
from pyrules.model.cards import Card
from pyrules.model.cards.encounter import EncounterCard, Found
from pyrules.model.cards.lore import LoreCard
from pyrules.model.cards.parts import Who
from pyrules.views.cards import OpenRoll, audience, card_html, open_rolls
from pyrules.views.host import FOUNDRY
from pyrules.views.publish import rules_changed


@frozen
class Post:
    id: str
    fresh: bool  # it is a new message; otherwise an earlier one is updated
    to: tuple[str, ...] | None  # characters, or None for everyone
    html: str
    gm_html: str  # the card as the GM sees it, which never leaves GMs' clients
    rolls: tuple[OpenRoll, ...]


def _post(journal: Journal, card: Card, withdrawn: bool, fresh: bool) -> Post:
    to = audience(card)
    return Post(
        id=card.id,
        fresh=fresh,
        to=to,
        html=card_html(journal.campaign, card, Viewer(characters=to or ()), FOUNDRY, withdrawn),
        gm_html=card_html(journal.campaign, card, GM, FOUNDRY, withdrawn),
        rolls=open_rolls(card),
    )


def new_posts(journal: Journal, record: Record) -> list[Post]:
    return [_post(journal, card, record.head.id in journal.withdrawn, fresh=True) for card in record.cards]


def _offering(journal: Journal, record: Record) -> Iterator[str]:
    """The cards whose buttons depend on a character, or the ruleset, that the record changed."""
    campaign = journal.campaign
    changed = [key.partition("/")[2] for key in record.changes if key.startswith("characters/")]
    before = journal.steps[record.head.id].before
    if "settings/now" in before and rules_changed(campaign, before["settings/now"]):
        changed = list(campaign.characters)
    for card in (card for earlier in journal.records for card in earlier.cards) if changed else ():
        match card:
            case LoreCard(who=Who(id=character)) if character in changed:
                if knowledge(campaign, character, card.subject.monster).card == card.id:
                    yield card.id
            case EncounterCard(found=Found.TRACES):
                yield card.id
    if changed and campaign.watch.trail:
        yield campaign.watch.trail.card


def redrawn(journal: Journal, record: Record) -> list[Post]:
    own = {card.id for card in record.cards}
    ids = dict.fromkeys([*record.head.redrawn, *_offering(journal, record)])
    found = (journal.find_card(id) for id in ids if id not in own)
    return [_post(journal, *card, fresh=False) for card in found if card]
