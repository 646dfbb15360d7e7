"""A card's HTML for one viewer.

A template gets `told`, built only from what the audience was told, and `gm`, which is None for players.
"""

from collections.abc import Callable, Hashable
from functools import partial

from attrs import frozen

from pyrules.dice import Roll, parse
from pyrules.engine.command import Viewer
from pyrules.engine.state import Campaign
from pyrules.model.cards import Card
from pyrules.model.cards.encounter import EncounterCard
from pyrules.model.cards.lore import CandidatesCard, CheckCard, LoreCard, OutdatedCard, QuestionCard
from pyrules.views.cards import encounter, lore, outdated, table
from pyrules.views.host import Host
from pyrules.views.render import inert, render, render_kept


@frozen
class OpenRoll:
    faces: int
    results: tuple[int, ...]
    distinct: bool


def audience(card: Card) -> tuple[str, ...] | None:
    """The characters whose card this is, or None if it is everyone's. With none, it is the GM's."""
    if isinstance(card, OutdatedCard):
        return ()
    if isinstance(card, LoreCard | QuestionCard | CandidatesCard) and card.who:
        return (card.who.id,)
    return None


def may_see(viewer: Viewer, card: Card) -> bool:
    characters = audience(card)
    return characters is None or viewer.gm or any(viewer.owns(character) for character in characters)


def in_stream(campaign: Campaign, viewer: Viewer, card: Card) -> bool:
    """Whether a list of the latest cards shows it: not if the viewer has the same on other cards."""
    if isinstance(card, CheckCard) and card.repeated:
        return not all(viewer.owns(attempt.who.id) for attempt in card.attempts)
    return may_see(viewer, card) and not isinstance(card, OutdatedCard)


def is_retracted(campaign: Campaign, card: Card) -> bool:
    """Whether the GM has taken back all that it told."""
    return (
        isinstance(card, LoreCard)
        and bool(card.notes)
        and not (card.attempts or lore.standing(campaign, card))
    )


def open_rolls(card: Card) -> tuple[OpenRoll, ...]:
    """The dice that were rolled in the open, one entry for each size of die in a roll."""
    rolls: list[tuple[Roll, bool]] = []
    if isinstance(card, EncounterCard):
        rolls = [(thrown.roll, thrown.distinct) for thrown in encounter.open_dice(card)]
    elif isinstance(card, CheckCard | LoreCard) and audience(card) is None:
        rolls = [(attempt.check.roll, False) for attempt in card.attempts if attempt.check.roll]
    return tuple(
        OpenRoll(size, tuple(r for r, f in zip(roll.results, faces, strict=True) if f == size), distinct)
        for roll, distinct in rolls
        if not roll.summed
        for faces in [parse(roll.dice).faces]
        for size in dict.fromkeys(faces)
    )


def card_html(campaign: Campaign, card: Card, viewer: Viewer, host: Host, withdrawn: bool = False) -> str:
    if not may_see(viewer, card):
        return ""
    if withdrawn or is_retracted(campaign, card):
        return render("cards/withdrawn.html", id=card.id)
    name, told, secrets = _faces(campaign, card)
    # Nobody can click on the page's second screen.
    live = host.has_chat or viewer.gm or bool(viewer.characters)
    html = render_kept(
        f"cards/{name}.html", id=card.id, told=told, gm=secrets() if viewer.gm else None, host=host, live=live
    )
    return inert(html) if host.has_chat else str(html)


def _faces(campaign: Campaign, card: Card) -> tuple[str, Hashable, Callable[[], Hashable]]:
    """The template, what the audience is told, and what gives the GM's extras."""
    match card:
        case EncounterCard():
            return "encounter", encounter.told(campaign, card), partial(encounter.secrets, campaign, card)
        case CheckCard():
            return "check", lore.checks_told(campaign, card), lambda: card
        case LoreCard():
            return "lore", lore.told(campaign, card), partial(lore.secrets, campaign, card)
        case QuestionCard():
            return "question", table.question_told(campaign, card), partial(table.answers, campaign, card)
        case CandidatesCard():
            return "candidates", lore.candidates_told(card), lambda: card
        case OutdatedCard():
            return "outdated", None, partial(outdated.changes, campaign, card)
        case _:
            return "news", table.news_told(campaign, card), lambda: None
