"""The cards that wait for the GM's word on notes that an edit has made false."""

from itertools import islice

from markupsafe import Markup

from pyrules.lore.edits import MOST_ASKED_AT_ONCE, outdated_copies
from pyrules.lore.knowledge import subject
from pyrules.model.cards.lore import OutdatedCard
from pyrules.views.cards import card_html
from pyrules.views.context import ViewContext


def waiting(view: ViewContext, monster: str = "") -> list[Markup]:
    """For one monster or, with none given, for the first few."""
    campaign = view.campaign
    ids = (id for id in sorted(campaign.outdated) if monster in ("", id) and outdated_copies(campaign, id))
    cards = (
        OutdatedCard(campaign.outdated[id].card, subject(campaign, id))
        for id in islice(ids, MOST_ASKED_AT_ONCE)
    )
    return [Markup(card_html(campaign, card, view.viewer, view.host)) for card in cards]
