"""A card's HTML for one viewer.

A template gets `told`, built only from what the audience was told, and `gm`, which is None for players.
"""

from collections.abc import Hashable

from attrs import frozen

from pyrules.dice import Roll, parse
from pyrules.engine.command import Viewer
from pyrules.engine.state import Campaign
from pyrules.model.cards import Card
from pyrules.model.cards.encounter import EncounterCard
from pyrules.model.cards.lore import CandidatesCard, CheckCard, LoreCard, QuestionCard
from pyrules.views.cards import encounter, lore, table
from pyrules.views.host import Host
from pyrules.views.render import inert, render, render_kept


@frozen
class OpenRoll:
    faces: int
    results: tuple[int, ...]
    distinct: bool


def audience(card: Card) -> tuple[str, ...] | None:
    """The characters whose card this is, or None if it is everyone's."""
    if isinstance(card, LoreCard | QuestionCard | CandidatesCard) and card.who:
        return (card.who.id,)
    return None


def may_see(viewer: Viewer, card: Card) -> bool:
    characters = audience(card)
    return characters is None or any(viewer.owns(character) for character in characters)


def open_rolls(card: Card) -> tuple[OpenRoll, ...]:
    """The dice that were rolled in the open, one entry for each size of die in a roll."""
    rolls: list[tuple[Roll, bool]] = []
    if isinstance(card, EncounterCard):
        rolls = [(thrown.roll, thrown.distinct) for thrown in encounter.open_dice(card)]
    elif isinstance(card, CheckCard) and card.check.roll:
        rolls = [(card.check.roll, False)]
    return tuple(
        OpenRoll(size, tuple(r for r, f in zip(roll.results, faces, strict=True) if f == size), distinct)
        for roll, distinct in rolls
        for faces in [parse(roll.dice).faces]
        for size in dict.fromkeys(faces)
    )


def card_html(campaign: Campaign, card: Card, viewer: Viewer, host: Host, withdrawn: bool = False) -> str:
    if not may_see(viewer, card):
        return ""
    if withdrawn:
        return render("cards/withdrawn.html", id=card.id)
    name, told, gm = _faces(campaign, card)
    # Nobody can click on the page's second screen.
    live = host.has_chat or viewer.gm or bool(viewer.characters)
    html = render_kept(
        f"cards/{name}.html", id=card.id, told=told, gm=gm if viewer.gm else None, host=host, live=live
    )
    return inert(html) if host.has_chat else str(html)


def _faces(campaign: Campaign, card: Card) -> tuple[str, Hashable, Hashable]:
    """The template, what the audience is told, and the GM's extras."""
    match card:
        case EncounterCard():
            return "encounter", encounter.told(campaign, card), encounter.secrets(campaign, card)
        case CheckCard():
            return "check", lore.check_told(card), card
        case LoreCard():
            return "lore", lore.told(campaign, card), lore.secrets(campaign, card)
        case QuestionCard():
            return "question", table.question_told(campaign, card), card.subject
        case CandidatesCard():
            return "candidates", table.Candidates(card.who.name, card.trace, card.candidates), card
        case _:
            return "news", table.news_told(campaign, card), None
